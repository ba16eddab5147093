import json

from playwright.sync_api import expect

from tests.browser.kit import Player

SMALL = {"width": 360, "height": 640}
# Whoever wins a battle at this rate breaks the goal, so a game is a few battles long.
SUDDEN_DEATH = {"rates": [1000], "start": 100, "goal": 100, "penalty": 1}
# Whoever gets a battle ahead breaks the goal.
SHORT = {"rates": [100], "goal": 100, "penalty": 50}
NAMES = ["<b>Ai", "Ben", "Chie"]
CALM = {"reduced_motion": "reduce"}
CHOICE = ".dock .buzzer:enabled"

# Cuts every scene short as it begins, and keeps what a screen reader would have been told.
HURRY = """
window.heard = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.matches?.(".announcer")) heard.push(...[...addedNodes].map((n) => n.textContent));
  }
}).observe(document, { childList: true, subtree: true });
setInterval(() => document.querySelector(".skip-ahead")?.click(), 25);
"""

# The likeliest choice ends a game soonest.
LIKELIEST = """() => {
  const odds = (button) => Number(/Wins (\\d)/.exec(button.textContent)?.[1] ?? 0);
  return [...document.querySelectorAll(".dock .buzzer")].sort((a, b) => odds(b) - odds(a))[0];
}"""


def open_set_up(new_page, settings=None, **options):
    page = new_page(viewport=SMALL, **options)
    page.add_init_script(HURRY)
    for name, value in (settings or {}).items():
        stored = json.dumps(json.dumps(value))
        page.add_init_script(f"localStorage.setItem('yomiai:setting:{name}', {stored})")
    page.goto("/million")
    expect(page.locator(".lineup li")).not_to_have_count(0)
    return page


def sudden_death(*kinds):
    return {
        "million.rules": "own",
        "million.own_rules": SUDDEN_DEATH,
        "million.lineup": [{"kind": kind, "name": "", "piece": "fox"} for kind in kinds],
    }


def start(page):
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_url("**/t/*")


def view_of(page):
    return page.request.get(page.url.replace("/t/", "/api/tables/")).json()


def next_choice(page):
    """The action of the first button on offer, or None once the result is up."""
    found = page.locator(f"{CHOICE}, .result").first
    return found.get_attribute("data-action")


def assert_fits(page):
    assert page.evaluate(
        """() => { const { scrollWidth, scrollHeight } = document.documentElement;
                   return scrollWidth <= innerWidth && scrollHeight <= innerHeight; }"""
    )


def finish(me):
    """Everyone calls high and stays, whatever the dice."""
    view = me.view()
    while not view["over"]:
        action = "stay" if "stay" in view["legal"] else view["legal"][0]
        view = me.call(f"/{me.id}/actions", {"turn": view["turn"], "action": action})
    return view


def shared_game(server):
    table = {"names": NAMES, "options": SHORT}
    me = Player(server).create("million", ["you"] * len(NAMES), **table)
    return me, finish(me)
