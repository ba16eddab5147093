"""The rival as a player meets it."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.bell.support import CARGO, SMALL, drop, finish_dive, overflow, start
from tests.browser.network import first_held, intercept
from tests.browser.support import assert_accessible
from yomiai.games.bell.cpu import arena
from yomiai.games.bell.deal import deal
from yomiai.games.bell.notation import format_record

COMPILE_MS = 400_000
LATE = f"{CARGO} | 4:3 3:4 1:6 2:9 5:1 6:7"


def entries(count):
    rng, players = Random(1), (arena.player("plunger"), arena.player("easy"))
    for number in range(count):
        ended = arena.play_game(deal(rng), players, rng)
        yield {
            **{"version": 1, "id": f"g{number}", "game": "bell", "at": 1000 + number, "seat": 0},
            **{"against": "easy", "outcome": "win", "scores": ended.scores},
            "review": {"record": format_record(ended), "readings": ""},
        }


def remember(page, games):
    page.goto("/robots.txt")
    for game in games:
        page.evaluate("g => localStorage['yomiai:game:' + g.id] = JSON.stringify(g)", game)


def histories(page):
    sent = []

    def note(request):
        body = json.loads(request.post_data or "{}")
        if (history := body.get("options", body).get("history")) is not None:
            sent.append([game["record"] for game in history])

    page.on("request", note)
    return sent


def until_sealed(page):
    page.locator("button.slot[aria-disabled=false]").first.wait_for(timeout=COMPILE_MS)


def test_it_says_what_it_expected_and_the_result_and_the_records_count_its_reads(new_page):
    page = new_page(viewport=SMALL)
    remember(page, entries(6))
    start(page, cargo=CARGO, level="rival")
    for number, play in enumerate("987654321", 1):
        until_sealed(page)
        if page.locator(".shortcut").is_visible():
            page.locator(".shortcut").click()
            break
        drop(page, play)
        finish_dive(page, number)
        if number == 1:
            expect(page.locator(".rival-speech")).to_contain_text("I expected 9")
            expect(page.locator(".announcer")).to_contain_text("Satori expected 9, and was right.")
            assert overflow(page) == [0, 0]
            assert_accessible(page)
    expect(page.locator(".seal")).to_have_text("Checked: the CPU did not peek")
    expect(page.locator(".rival-result")).to_contain_text("Blind guessing would get")
    guesses = page.locator(".rival-guesses li").count()
    expect(page.locator(".rival-result")).to_contain_text(f"on {guesses} of {guesses} dives")
    expect(page.get_by_role("button", name="New deal")).to_be_in_viewport()
    assert_accessible(page)
    page.get_by_role("button", name="Share this").click()
    assert "/bell?level=rival" in page.locator(".share-text").input_value()
    page.keyboard.press("Escape")

    sent = histories(page)
    page.get_by_role("button", name="Same cargo again").click()
    expect(page.locator(".rival-speech")).to_contain_text("My guess is sealed")
    assert len(sent[-1]) == 7

    page.goto("/records")
    expect(page.locator("[data-against=rival]")).to_contain_text("1 lost")
    expect(page.locator(".rival-records")).to_contain_text("Read 100% of the time")
    page.locator(".rival-records summary").click()
    page.get_by_role("button", name="Your tells").click()
    expect(page.locator(".rival-tells")).to_contain_text("you drop your heaviest")
    assert_accessible(page)


def test_only_sound_games_of_ones_own_are_sent_until_it_is_told_to_forget(page):
    games = list(entries(7))
    games[1] |= {"against": "shared", "outcome": None}
    games[2]["review"]["record"] = "nonsense"
    games[3]["review"]["record"] = f"{CARGO} |{' 1:1' * 9}"
    games[4]["against"] = "friend"
    remember(page, games)
    sent = histories(page)
    page.goto("/bell?level=rival")
    page.get_by_role("button", name="Your tells").click()
    expect(page.get_by_role("dialog")).to_contain_text("Finish 1 more game,")
    assert sent[-1] == [games[n]["review"]["record"] for n in (0, 4, 5, 6)]

    page.get_by_role("button", name="Forget me").click()
    page.keyboard.press("Escape")
    expect(page.locator(".start-rival")).to_contain_text("I am Satori")
    assert_accessible(page)
    page.get_by_role("button", name="Play the CPU").click()
    expect(page.locator(".far")).to_contain_text("Satori")
    assert sent[-1] == []
    assert page.evaluate("Object.keys(localStorage).filter(k => k.includes(':game:')).length") == 7


@pytest.mark.parametrize("by", ["button", "setting"])
def test_forgotten_games_stay_forgotten_through_export_and_import(page, new_page, by):
    remember(page, entries(6))
    if by == "setting":  # as the first releases stored it
        page.evaluate("localStorage['yomiai:setting:bell_rival_forgotten'] = '1005'")
    page.goto("/records")
    page.locator(".rival-records summary").click()
    page.get_by_role("button", name="Your tells").click()
    if by == "button":
        expect(page.locator(".rival-tells")).to_contain_text("(last 6 games)")
        expect(page.locator(".rival-tells")).to_contain_text("more such dives are not counted")
        page.get_by_role("button", name="Forget me").click()
    expect(page.get_by_role("button", name="Forget me")).to_be_disabled()
    page.keyboard.press("Escape")
    with page.expect_download() as download:
        page.locator("#export").click()

    other = new_page()
    sent = histories(other)
    other.goto("/records")
    other.locator("#file").set_input_files(download.value.path())
    expect(other.locator("#total")).to_contain_text("6 games")
    other.locator(".rival-records summary").click()
    other.get_by_role("button", name="Your tells").click()
    expect(other.get_by_role("dialog")).to_contain_text("Finish 5 more games")
    assert sent == [[]]


def test_tells_that_arrive_after_forget_me_are_not_shown(page):
    remember(page, entries(5))
    held = []
    page.route("**/api/bell/tells", lambda route: held.append(route))
    page.goto("/bell?level=rival")
    page.get_by_role("button", name="Your tells").click()
    asked = first_held(page, held)
    page.get_by_role("button", name="Forget me").click()
    with page.expect_request_finished(lambda request: request.url.endswith("/tells")):
        asked.fulfill(json={"games": 5, "games_needed": 0, "tells": []})
    page.evaluate("fetch('/healthz')")  # a round trip, in which the page reads that answer
    expect(page.get_by_role("dialog")).to_contain_text("Have we met?")


def test_a_forecast_changed_after_the_drop_is_called_out(page):
    def forge(route):
        view = route.fetch().json()
        view["dives"][-1]["guess"] |= {"forecast": "7@100", "play": "7", "percent": 100}
        route.fulfill(json=view)

    start(page, record=LATE, level="rival")
    until_sealed(page)
    intercept(page, "**/actions*", forge)
    drop(page, "7")
    expect(page.get_by_role("alert")).to_contain_text("What it says it expected is not what was")
