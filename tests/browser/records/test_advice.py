"""Records on a phone: moving them without files, and being told where they live."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.kit import PLAIN_HTTP, Player, run, sleep, until, wake
from tests.browser.records.test_records import GAMES, VERSION_1, file_of, import_file, stored
from tests.browser.support import assert_accessible

LINE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 Safari Line/14.9.0"
INSTALLED = """const match = matchMedia;
    window.matchMedia = (query) => match(query.includes("standalone") ? "all" : query)"""
NOTE = {"game": "bell", "id": "study:one", "at": 5, "said": "錘"}


def paste(page, text):
    page.get_by_role("button", name="Paste text").click()
    page.get_by_role("textbox").fill(text)
    page.get_by_role("button", name="Add to my records").click()


def test_records_and_notes_move_by_copy_and_paste(page, new_page):
    page.add_init_script(PLAIN_HTTP)
    page.goto("/records")
    import_file(page, VERSION_1.encode())
    run(page, "kit.saveNote(arg)", NOTE)
    page.get_by_role("button", name="Copy as text").click()
    expect(page.get_by_role("dialog")).to_contain_text("holds 17 games")
    assert_accessible(page)
    text = page.get_by_role("textbox").input_value()

    other = new_page(viewport={"width": 375, "height": 553})
    other.goto("/records")
    paste(other, text[:-20])
    expect(other.get_by_role("alert")).to_contain_text("cut short")
    other.keyboard.press("Escape")
    paste(other, text)
    expect(other.get_by_text("Added 17 games")).to_be_in_viewport()
    assert stored(other) == stored(page)


def test_of_two_notes_the_later_is_kept(page):
    page.goto("/records")
    for at in (5, 9, 7):
        content = {**json.loads(file_of([])), "notes": [{**NOTE, "at": at}]}
        import_file(page, json.dumps(content).encode())
    assert run(page, "return kit.notes('bell')") == [{**NOTE, "at": 9}]


def test_the_share_sheet_gets_a_file_and_a_cancelled_one_claims_nothing(page):
    page.add_init_script("""navigator.canShare = () => true;
        navigator.share = async ({files}) => {
            if (window.cancel) throw new DOMException("", "AbortError");
            window.sent = await files[0].text();
        }""")
    page.goto("/records")
    import_file(page, file_of(GAMES[8:10]))
    page.evaluate("window.cancel = true")
    page.get_by_role("button", name="Send or save").click()
    expect(page.locator("#report")).not_to_contain_text("handed")
    page.evaluate("window.cancel = false")
    page.get_by_role("button", name="Send or save").click()
    expect(page.locator("#report")).to_contain_text("2 games were handed")
    assert json.loads(page.evaluate("sent"))["games"] == GAMES[8:10]


@pytest.mark.parametrize(
    ("options", "script", "games", "advice"),
    [
        ({"user_agent": LINE}, "", GAMES[8:9], "an app’s own browser"),
        ({}, INSTALLED, [], "keeps its own records"),
        ({}, "", GAMES, "worth keeping"),
    ],
)
def test_advice_on_keeping_records_is_given_once(new_page, options, script, games, advice):
    page = new_page(**options)
    page.add_init_script(f"{script};navigator.storage.persist = () => {{ window.asked = true }}")
    page.goto("/records")
    import_file(page, file_of(games))
    assert page.evaluate("Boolean(window.asked)") == bool(games)
    page.goto("/")
    expect(page.locator(".advice")).to_contain_text(advice)
    assert_accessible(page)
    page.reload(wait_until="networkidle")
    expect(page.locator(".advice")).to_have_count(0)


def test_a_first_visit_gets_no_advice_even_inside_line(new_page):
    page = new_page(user_agent=LINE)
    page.goto("/", wait_until="networkidle")
    expect(page.locator(".advice")).to_have_count(0)


def test_a_shared_game_names_its_winner(page):
    page.goto("/records")
    shared = {**GAMES[8], "game": "million", "against": "shared", "outcome": None}
    old = {**shared, "id": "old", "scores": [1, 9, 3], "at": 1}
    import_file(page, file_of([old, {**old, "id": "new", "winner": "<b>Ai", "at": 2}]))
    expect(page.locator(".line .whom")).to_contain_text(["<b>Ai won", "Player 2 won"])


def test_every_way_of_sharing_leaves_lines_browser(page):
    page.goto("/records")
    script = """const panel = kit.sharePanel({text: "Hi", url: "https://example.org/a?b=1+2#c"});
        return [panel.firstChild.value, ...[...panel.querySelectorAll("a")].map(
            (a) => [a.pathname, new URL(a).searchParams.get("text")])]"""
    text = "Hi\nhttps://example.org/a?b=1+2&openExternalBrowser=1#c"
    assert run(page, script) == [text, ["/intent/tweet", text], ["/R/share", text]]


def test_the_screen_stays_awake_while_a_game_is_on_it(page, server):
    page.add_init_script("""window.locks = 0;
        navigator.wakeLock.request = async () => {
            locks++;
            return {addEventListener() {}, release() { locks-- }};
        }""")
    page.goto(Player(server).create("million", ["you", "you"]).seat_link + ".")
    expect(page.locator(".buzzer")).to_be_visible()
    until(page, "locks === 1")
    sleep(page)
    until(page, "locks === 0")
    wake(page)
    until(page, "locks === 1")


def test_a_browser_that_is_too_old_gets_a_notice_and_no_table(page):
    def as_if_old(route):
        styles = re.sub(r"container-type: ?size\)", "container-type: no)", route.fetch().text())
        route.fulfill(body=styles, content_type="text/css")

    page.goto("/million")
    expect(page.locator(".too-old")).to_be_hidden()
    page.route("**/base.css", as_if_old)
    page.reload()
    expect(page.locator(".too-old")).to_contain_text("iOS 16")
    expect(page.locator("main")).to_be_hidden()
    page.goto("/million/rules")
    expect(page.locator("main")).to_be_visible()
