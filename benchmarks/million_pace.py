"""How long a Million Game against three CPUs lasts on the page: python -m benchmarks.million_pace

Auto-roll and fast are on, and nothing is skipped. The player takes 1.5 s over each choice, and
makes the likeliest call. The games run side by side, since they mostly wait.
"""

from statistics import median

from tests.browser.support import PHONE, site_in_chromium

GAMES = 10
AT_ONCE = 5

PLAYER = """
for (const name of ["fast", "million.auto"]) localStorage.setItem(`yomiai:setting:${name}`, "true");
const odds = (button) => Number(/Wins (\\d)/.exec(button.textContent)?.[1] ?? 2);
let thinking = false;
setInterval(() => {
  if (document.querySelector(".result")) window.seconds ??= performance.now() / 1000;
  const [best] = [...document.querySelectorAll(".dock .buzzer")].sort((a, b) => odds(b) - odds(a));
  if (!best || thinking) return;
  thinking = true;
  setTimeout(() => { best.click(); thinking = false; }, 1500);
}, 100);
"""


def main() -> None:
    minutes: list[float] = []
    with site_in_chromium() as (server, browser):
        while len(minutes) < GAMES:
            # The calm version keeps every pause, and spares the machine five shows at once.
            pages = [
                browser.new_page(viewport=PHONE, locale="en", reduced_motion="reduce")
                for _ in range(AT_ONCE)
            ]
            for page in pages:
                page.add_init_script(PLAYER)
                page.goto(f"{server.url}/million#play")
            for page in pages:
                ended = page.wait_for_function("() => window.seconds", polling=1000, timeout=0)
                minutes.append(ended.json_value() / 60)
                page.close()
    print(f"median {median(minutes):.1f} minutes, from {min(minutes):.1f} to {max(minutes):.1f}")


if __name__ == "__main__":
    main()
