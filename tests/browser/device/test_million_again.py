import re

from playwright.sync_api import expect

from tests.browser.device.support import ASK, keep
from tests.browser.kit import run
from tests.browser.million.support import CALM, NAMES, shared_game

FINISH = f"""{ASK}
const {{id, token}} = history.state;
let view = await ask("GET", `tables/${{id}}`, null, token);
while (!view.over) {{
    const action = view.legal.includes("stay") ? "stay" : view.legal[0];
    view = await ask("POST", `tables/${{id}}/actions`, {{turn: view.turn, action}}, token);
}}
return view"""


def test_after_keeping_the_next_game_is_the_devices_and_the_running_score_goes_on(new_page, server):
    me, view = shared_game(server)
    page = new_page(**CALM)
    keep(page)
    page.goto(me.seat_link)
    winners = [NAMES[view["winner"]]]
    for first in NAMES[1:]:
        page.get_by_role("button", name="Play again").press("Enter")
        expect(page.locator(".status")).to_contain_text(first)
        expect(page).to_have_url(re.compile(r"/t/million\?id=0"))
        ended = run(page, FINISH)
        assert ended["rules"] == view["rules"]
        winners.append(ended["seats"][ended["winner"]]["name"])
        page.reload()
    for name in NAMES:
        row = page.locator(".ranking li", has_text=name)
        expect(row.locator(".wins-so-far")).to_contain_text(f"{winners.count(name)} win")
