"""A clock runs only while the buttons are there, and the page owns up to what it did."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.bell.support import drop, weight
from tests.browser.kit import run, sleep, wake
from tests.browser.network import intercept
from tests.browser.support import assert_accessible
from tests.browser.tournament.support import (
    first_table,
    hall_of,
    peek,
    play,
    press,
    run_out,
    sit,
)
from tests.entrants import hold
from tests.players import ok

PLAIN_CARGO = {"cargo": "2c 4 3m 5 1h 3 4b 2 5"}
ENTRIES = "return [...kit.ledger().entries.values()]"
# Stretches every pause of a scene, as a phone far too slow for it would.
SLOW = """const wait = setTimeout;
    window.setTimeout = (work, ms) =>
        wait(work, /\\.hold /.test(new Error().stack) ? 600_000 : ms)"""


def test_the_clock_stands_full_until_it_starts(timed, new_phone):
    own, _ = first_table(*hold(timed, 4, clock=15))
    phone = new_phone()
    phone.clock.install(time=0)
    phone.clock.pause_at(3600)
    sit(phone, own)
    expect(phone.get_by_role("timer")).to_have_text("15")
    phone.clock.run_for(9000)
    expect(phone.get_by_role("timer")).to_have_text("15")
    phone.clock.run_for(4000)
    expect(phone.get_by_role("timer")).to_have_text("12")


def test_a_dive_is_cut_short_when_the_clock_starts(timed, clock, new_phone):
    own, other = first_table(*hold(timed, 4, clock=600, options=PLAIN_CARGO))
    clock.advance(seconds=10)
    phone = new_phone()
    phone.add_init_script(SLOW)
    sit(phone, own)
    play(other)
    drop(phone, "4")
    expect(phone.locator(".is-diving")).to_be_attached()
    expect(phone.locator(".is-diving")).to_have_count(0)
    expect(weight(phone, 5)).to_be_enabled()


def test_a_million_scene_is_cut_short_when_the_clock_starts(timed, clock, new_phone):
    seats = first_table(*hold(timed, 3, "million", clock=600))
    clock.advance(seconds=10)
    first = next(seat for seat in seats if seat.view()["legal"])
    second = next(seat for seat in seats if seat.view()["seat"] == first.view()["seat"] + 1)
    phone = new_phone()
    phone.add_init_script(SLOW)
    with phone.expect_response("**/events*"):
        sit(phone, second)
    play(first)
    assert second.view()["legal"]
    expect(phone.locator(".dock .buzzer:enabled")).to_be_visible()


def test_a_drop_that_came_too_late_is_told_as_that(timed, clock, new_phone):
    own, _ = first_table(*hold(timed, 4, clock=600))
    phone = new_phone()
    sit(phone, own)
    intercept(phone, re.compile(r"/api/tables/\w+(/events)?\?"), lambda _: None)
    sleep(phone)
    run_out(clock, own)
    wake(phone)
    with phone.expect_response("**/actions*") as refusal:
        drop(phone, "1")
    assert refusal.value.status == 409
    expect(phone.locator(".toast")).to_have_text(["Time ran out, so a CPU made that move for you."])


def test_a_win_counts_though_the_clock_dropped_the_last_weight(timed, clock, new_phone):
    own, other = first_table(*hold(timed, 4, clock=15, options=PLAIN_CARGO))
    for mine, theirs in zip("23456789", "12345678", strict=True):
        for seat, drop_ in sorted([(own, mine), (other, theirs)], key=reads_a_chart):
            ok(seat.send(seat.view()["turn"], drop_))
    while not peek(own)["over"]:
        run_out(clock, own)
    phone = new_phone()
    sit(phone, own)
    expect(phone.locator(".result-title.is-won")).to_be_visible()
    assert [entry["outcome"] for entry in run(phone, ENTRIES)] == ["win"]
    links = phone.locator(".result-actions").locator("..").locator("a, button")
    expect(links).to_have_text(["Back to the tournament", "Review the game"])


def reads_a_chart(move):
    return not move[0].view()["legal"]


@pytest.mark.parametrize("game", ["bell", "million"])
def test_an_untouched_page_stays_away_until_its_owner_is_back(timed, clock, new_phone, game):
    host, players = hold(timed, 4, game, clock=15)
    own, *others = first_table(host, players)
    phone = new_phone()
    phone.add_init_script("localStorage.setItem('yomiai:setting:million.auto', 'true')")
    phone.clock.install()
    with phone.expect_response("**/events*"):
        sit(phone, own)
    phone.clock.fast_forward(16_000)
    while not (view := peek(own))["seats"][view["seat"]]["away"]:
        waiting = [seat for seat in others if seat.view()["legal"]]
        if waiting:
            play(waiting[0])
        else:
            run_out(clock, own)
    expect(phone.get_by_role("button", name="I’m back")).to_be_visible()

    sleep(phone)
    with phone.expect_response("**/events*"):
        wake(phone)
    phone.mouse.move(100, 100)
    with phone.expect_response(re.compile(r"/api/tables/\w+\?")):
        phone.clock.fast_forward(16_000)
    assert players[0].view()["you"]["status"] == "away"

    press(phone, "I’m back")
    expect(phone.get_by_text("the seat is yours again")).to_be_visible()
    assert players[0].view()["you"]["status"] == "in"


@pytest.mark.parametrize("game", ["bell", "million"])
def test_a_game_that_nobody_played_has_no_winner(timed, new_phone, game):
    options = {"rates": [10**6]} if game == "million" else {}
    host, players = hold(timed, 4, game, options=options)
    own, *_ = first_table(host, players)
    ok(host.end_round(1))
    phone = new_phone()
    sit(phone, own)
    expect(phone.get_by_role("heading", name="No winner")).to_be_visible()
    expect(phone.get_by_text("Player 0 made no move, and so cannot win.")).to_be_visible()
    expect(phone.locator(f"main a[href$='/{game}']")).to_have_count(0)
    assert_accessible(phone)
    phone.goto(f"{hall_of(host)}#seat={own.token}")
    expect(phone.get_by_role("heading", name="Not this time")).to_be_visible()
    ok(host.ask("POST", "/end"))
    expect(phone.get_by_role("heading", name="The tournament is over")).to_be_visible()
    expect(phone.locator(".podium, .rank[data-rank]")).to_have_count(0)
