"""The night's colours: when they show, and that every screen can be read in them."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.bell.support import after, drop, finish_dive, start
from tests.browser.million.support import shared_game
from tests.browser.study.support import store_games
from tests.browser.support import assert_accessible
from tests.ranked import marked_games

GROUND = "getComputedStyle(document.body).backgroundColor"
DAY, NIGHT = "rgb(247, 239, 220)", "rgb(10, 24, 38)"


def screens(page, server):
    """Visits each screen in turn, and yields its name."""
    start(page, record=after(8), level="easy")
    yield "table"
    drop(page, "8")
    finish_dive(page, 9)
    expect(page.locator(".result-title")).to_be_visible()
    yield "result"
    record = urlencode({"record": after(9)})
    for address, ready in (
        ("/", "main"),
        ("/bell", ".start-play"),
        ("/daily", ".example p"),
        (f"/bell/review?{record}", "button.story"),
        (f"/bell/board?{record}&dive=5", ".heat"),
        ("/bell/puzzles?seed=1", ".hand"),
        ("/bell/study", ".portholes"),
        ("/records", "main"),
        ("/bell/rules", "main"),
        ("/bell/tips", "main"),
        ("/faq", "main"),
        ("/million", "main"),
        ("/million/rules", "main"),
        ("/million#play", ".buzzer"),
        ("/tournaments", "main"),
        ("/nowhere", "main"),
    ):
        page.goto(address)
        expect(page.locator(ready).first).to_be_visible(timeout=180_000)
        yield address
    page.goto(shared_game(server)[0].seat_link)
    expect(page.locator(".luck table").first).to_be_visible(timeout=180_000)
    yield "million result"
    store_games(page, marked_games("normal"))
    for address, rank in (("/bell/study", "#rank h2"), ("/", "main"), ("/records", "main")):
        page.goto(address)
        expect(page.locator(rank)).to_contain_text(re.compile("[0-9] kyu"))
        yield f"ranked {address}"
    start(page, "friend")
    yield "lobby"


def test_every_screen_can_be_read_at_night(new_page, server):
    page = new_page(color_scheme="dark")
    for _ in screens(page, server):
        assert_accessible(page)


def test_it_follows_the_phone_until_switched_and_is_set_before_any_module_runs(new_page):
    page = new_page(color_scheme="dark")
    page.goto("/faq")
    assert page.evaluate(GROUND) == NIGHT
    page.get_by_role("switch", name="Night colours").uncheck()
    assert page.evaluate(GROUND) == DAY

    page.route("**/kit.js", lambda route: route.abort())
    page.reload()
    assert page.evaluate(GROUND) == DAY
    page.unroute("**/kit.js")

    page.reload()
    page.get_by_role("switch", name="Night colours").check()
    page.emulate_media(color_scheme="light")
    expect(page.get_by_role("switch", name="Night colours")).not_to_be_checked()
