"""An entrant is called to their table from any page, and nobody else pays for it."""

import pytest
from playwright.sync_api import expect

from tests.browser.kit import Player
from tests.browser.support import assert_accessible
from tests.browser.tournament.support import enter, press
from tests.entrants import hold
from tests.players import ok
from tests.servers import wait_until

REVIEW = "/bell/review?record=2c 4b 3m 5 1h 3 4 2 5 | 4:3"
BRIEF_STREAM = "**/events?brief=true"


@pytest.mark.parametrize("path", ["/bell/rules", REVIEW, "/", "another game"])
def test_the_round_finds_an_entrant_on_any_page(http, server, new_phone, path):
    host, players = hold(http, 4)
    phone = new_phone()
    enter(phone, players[0])
    if path == "another game":
        path = Player(server).create("million", ["you", "cpu:easy"]).seat_link
    with phone.expect_response(BRIEF_STREAM):
        phone.goto(path)
    ok(host.pair(1))
    expect(phone).to_have_url(f"{server.url}/t/{players[0].view()['table']}")
    expect(phone.locator(".hand-drop")).to_be_visible()


def test_a_tab_from_before_joining_calls_too_and_lets_the_player_stay(http, new_phone):
    host, players = hold(http, 4)
    guide = new_phone()
    guide.goto("/bell/rules")

    hall = guide.context.new_page()
    with guide.expect_response(BRIEF_STREAM):
        enter(hall, players[0])
    hall.close()
    guide.evaluate("window.setInterval = () => 0")
    ok(host.pair(1))
    expect(guide.get_by_role("dialog", name="Round 1 has begun")).to_be_visible()
    assert_accessible(guide)
    press(guide, "Stay")
    press(guide, "Go to table")
    expect(guide.locator(".bell-table")).to_be_visible()

    # Reading the rules in the middle of the game is allowed, with a way back.
    guide.goto("/bell/rules")
    expect(guide.locator(".way-back")).to_contain_text("Your round 1 game is on")
    expect(guide.get_by_role("dialog")).to_have_count(0)


def test_a_lost_server_is_no_news_on_a_solo_page_and_no_page_leaves_for_it(http, new_phone):
    host, players = hold(http, 4)
    phone = new_phone()
    enter(phone, players[0])
    failed = []
    phone.route("**/api/tournaments/**", lambda route: (failed.append(1), route.abort()))
    phone.goto("/records")
    wait_until(lambda: phone.evaluate("true") and len(failed) > 2, 30)
    assert phone.locator(".notice-line").count() == 0

    phone.route("**/healthz", lambda route: route.abort())
    phone.unroute("**/api/tournaments/**")
    ok(host.pair(1))
    press(phone, "Go to table")
    expect(phone.get_by_text("Cannot reach the server")).to_be_visible()
    assert phone.url.endswith("/records")
    phone.unroute("**/healthz")
    expect(phone.locator(".bell-table")).to_be_visible()


def test_pages_stop_listening_once_the_tournament_is_over(http, new_phone):
    host, players = hold(http, 4, rounds=1)
    phone = new_phone()
    enter(phone, players[0])
    phone.goto("/robots.txt")
    ok(host.pair(1))
    ok(host.end_round(1))
    phone.goto("/records")
    phone.wait_for_function("() => !Object.keys(localStorage).some(key => /entered/.test(key))")
    fetched = []
    phone.on("request", lambda request: fetched.append(request.url))
    phone.reload(wait_until="networkidle")
    assert not [url for url in fetched if "/tournament" in url]


def test_a_phone_does_not_fetch_the_whole_room_to_check_on_it(http, new_phone):
    _, players = hold(http, 4)
    phone = new_phone()
    phone.clock.install()
    with phone.expect_response("**/events"):
        enter(phone, players[0])
    asked = []
    phone.on("request", lambda request: asked.append(request.url))
    with phone.expect_response("**?brief=true"):
        phone.clock.fast_forward(31_000)
    phone.evaluate("fetch('/robots.txt').then(response => response.text())")
    assert not [url for url in asked if url.endswith(players[0].id)]
