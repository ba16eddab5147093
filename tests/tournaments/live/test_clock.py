"""A clock counts only time in which the player could act."""

import signal
import time

import httpx
import pytest
from starlette.testclient import TestClient

from tests.entrants import hold
from tests.players import CARGO, ok, problem
from tests.servers import Served, make_app, refusing_entries

CHART_LAST = "2c 4 4b 5 1h 3 2 3m 5"


def first_table(http, game="bell", people=4, clock=15, **options):
    """The host, and the first table's players and seats."""
    host, players = hold(http, people, game, clock=clock, options=options)
    seated = [players[n] for n in ok(host.pair(1))["tables"][0]["players"]]
    return host, seated, [player.table() for player in seated]


def time_out(clock, seat):
    clock.advance(seconds=seat.view(idle=True)["tournament"]["seconds_left"] + 2)
    return seat.view(idle=True)


def test_it_begins_afresh_after_a_restart(database, clock):
    with TestClient(make_app(database, clock)) as client:
        _, _, (seat, _) = first_table(client)
        clock.advance(seconds=16)
        assert seat.view()["tournament"]["seconds_left"] == 9
    clock.advance(minutes=5)
    with TestClient(make_app(database, clock)) as client:
        view = ok(seat.via(client).send(0, "1"))
        assert (view["choice"], view["tournament"]["by_cpu"]) == ("1", [])
        assert view["tournament"]["seconds_left"] == 15
        assert time_out(clock, seat.via(client))["tournament"]["by_cpu"] == [[0, 1]]


def test_it_begins_afresh_after_the_database_fails(client, database, clock):
    _, _, (seat, _) = first_table(client)
    with refusing_entries(database):
        clock.advance(seconds=16)
        assert problem(seat.send(0, "1")) == (503, "store_unavailable")
        clock.advance(minutes=5)
    view = ok(seat.send(0, "1"))
    assert (view["choice"], view["tournament"]["by_cpu"]) == ("1", [])


@pytest.mark.slow
def test_it_begins_afresh_after_the_machine_sleeps(database):
    with Served(database) as server, httpx.Client(base_url=server.url, timeout=60) as http:
        _, _, (seat, _) = first_table(http, clock=600)
        before = seat.view()
        server.process.send_signal(signal.SIGSTOP)
        time.sleep(4)
        server.process.send_signal(signal.SIGCONT)
        assert seat.view()["version"] > before["version"]


def test_it_waits_for_every_animation_that_a_seat_has_still_to_see(client, clock):
    _, _, seats = first_table(client, "million", 6)
    clock.advance(seconds=10)
    waits = {}
    while len(waits) < 6:
        seat = next(seat for seat in seats if seat.view()["legal"])
        view = seat.view()
        timing = view["tournament"]
        assert timing["seconds_left"] - timing["starts_in"] == pytest.approx(15)
        waits.setdefault(view["seat"], timing["starts_in"])
        seat.play()
    assert waits[0] == 0
    assert waits[5] > waits[1] > 2


def test_a_forced_last_weight_is_still_the_players_game(client, clock):
    _, _, (slow, other) = first_table(client, cargo=CARGO)
    for weight in "12345678":
        slow.play(weight)
        other.play(weight)
    other.play("9")
    view = time_out(clock, slow)
    assert (view["over"], view["seats"][0]["cpu_last"]) == (True, False)


def test_three_time_outs_running_make_a_player_away_until_they_are_back(client, clock):
    host, (gone, _), (slow, other) = first_table(client, cargo=CHART_LAST)
    for misses in (True, True, False, True, True, True):
        assert host.row(gone)["status"] == "in"
        other.play()
        time_out(clock, slow) if misses else slow.play()
    assert host.row(gone)["status"] == gone.view()["you"]["status"] == "away"
    assert other.play()["turn"] == 7

    assert ok(gone.ask("POST", f"/players/{gone.number}/back"))["you"]["status"] == "in"
    assert not other.view()["seats"][0]["away"]


def test_a_long_clock_is_not_cut_short_by_two_quiet_minutes(client, clock):
    _, _, (_, other) = first_table(client, clock=600)
    other.play()
    clock.advance(minutes=5)
    assert problem(other.post("/seats/0/stand-in")) == (409, "not_away")
