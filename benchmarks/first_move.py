"""From asking for a page to the first move: python -m benchmarks.first_move [--against CHECKOUT]

On the slow profile of benchmarks.pages: a first visit, a repeat visit, and a first visit over
HTTP/2 behind nginx.
"""

import argparse
import sys
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median
from time import time

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.machine import undisturbed
from benchmarks.pages import phone
from tests.browser.support import launch
from tests.nginx import nginx
from tests.servers import Served

WEIGHT = "button.slot[aria-disabled=false]"
ROLL = ".table .buzzer.roll"
OTHER = "the other checkout's first visit"
ROUTES = (
    ("/bell", ".start-play:enabled", WEIGHT),
    ("/daily", ".launch button.primary", WEIGHT),
    ("/million", ".setup-go button:enabled", ROLL),
    ("/", ".game-bell .primary", WEIGHT),
    ("/", ".game-million .primary", ROLL),
)
"""A first page, what to tap there, and the control that shows the game to be playable."""

# In the page, so that the driver's own round trips are not timed.
TAP_AND_WAIT = """([tap, playable]) => {
  let tapped = location.hash === "#play";
  const look = () => {
    if (document.querySelector(playable)) return requestAnimationFrame(() => at = Date.now());
    const painted = performance.getEntriesByName("first-contentful-paint").length;
    const button = painted && !tapped && document.querySelector(tap);
    if (button) { tapped = true; button.click(); }
    requestAnimationFrame(look);
  };
  look();
}"""


def until_playable(page: Page, address: str, *, again: bool) -> float:
    if again:
        until_playable(page, address, again=False)
        page.wait_for_load_state("networkidle")
        page.evaluate("localStorage.clear()")
        page.goto("about:blank")
    began = time()
    page.goto(address, wait_until="commit")
    return float(page.wait_for_function("() => window.at", polling=250).json_value()) / 1000 - began


def visit(browser: Browser, url: str, route: tuple[str, str, str], *, again: bool = False) -> float:
    with phone(browser, url, slow=True) as page:
        # A new Chromium window is busy loading its own interface at first.
        page.wait_for_timeout(1000)
        page.add_init_script(f"({TAP_AND_WAIT})({list(route[1:])})")
        return until_playable(page, url + route[0], again=again)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--first-only", action="store_true", help="no repeat or HTTP/2 visits")
    parser.add_argument("--against", type=Path, help="another checkout, with its own .venv")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        browser = stack.enter_context(launch(stack.enter_context(sync_playwright())))

        def serve(name: str, python: Path, *arguments: str) -> str:
            served = Served(folder / f"{name}.db", *arguments, command=(python, "-m", "yomiai"))
            return str(stack.enter_context(served).url)

        this = serve("this", Path(sys.executable))
        behind = serve("behind", Path(sys.executable), "--root-path", "/games")
        secure = stack.enter_context(nginx(folder, behind, http2=True)) + "/games"
        visits = {
            "first visit": partial(visit, browser, this),
            "repeat visit": partial(visit, browser, this, again=True),
            "HTTP/2": partial(visit, browser, secure),
        }
        if options.first_only:
            del visits["repeat visit"], visits["HTTP/2"]
        if options.against:
            other = serve("other", options.against.absolute() / ".venv/bin/python")
            visits[OTHER] = partial(visit, browser, other)
        # Each server makes the day's puzzle once, and that is not a visitor's usual wait.
        for each in visits.values():
            each(ROUTES[1])
        for route in ROUTES:
            times: dict[str, list[float]] = {name: [] for name in visits}
            for run in range(options.runs):
                for name in sorted(visits, reverse=bool(run % 2)):
                    times[name].append(undisturbed(partial(visits[name], route)))
            print(f"{route[0]}, then {route[1]}")
            for name, each_time in times.items():
                spread = f"{min(each_time):.2f} to {max(each_time):.2f}"
                print(f"  {name}: {median(each_time):.2f} s ({spread})", flush=True)
            if options.against:
                pairs = zip(times["first visit"], times[OTHER], strict=True)
                ratios = [this / other for this, other in pairs]
                spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
                print(f"  first visit / the other's: {median(ratios):.2f} ({spread})", flush=True)


if __name__ == "__main__":
    main()
