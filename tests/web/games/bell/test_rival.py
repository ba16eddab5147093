"""The rival at a table: real workers, and the history that a person sends."""

import json
import sqlite3
from hashlib import sha256
from random import Random

import pytest

from tests.players import CARGO, Player, ask, ok, problem, sit
from tests.servers import wait_until
from yomiai.games.bell.cpu import arena
from yomiai.games.bell.deal import deal
from yomiai.games.bell.notation import format_record

COMPILE_SECONDS = 400


def history(captain, games):
    rng, players = Random(1), (arena.player("easy"), arena.player(captain))
    ended = (arena.play_game(deal(rng), players, rng) for _ in range(games))
    return [{"record": format_record(position), "side": 1} for position in ended]


def ready(player):
    return wait_until(lambda: (v := player.view())["thinking"] is None and v, COMPILE_SECONDS)


@pytest.mark.slow
def test_it_reads_a_habit_under_seal_and_shows_and_stores_no_history(client, database):
    games = history("plunger", 50)
    player = sit(client, "you", "cpu:rival", cargo=CARGO, history=games)
    told = []
    while not (view := ready(player))["over"]:
        sealed = view["sides"][1]
        told += [view, Player(client, player.id).view(after=0)]
        dive = player.play(str(view["sides"][0]["rack"][-1]))["dives"][-1]
        salt, choice = dive["opened"][1]["salt"], dive["opened"][1]["choice"]
        assert sha256(f"{salt}:{choice}".encode()).hexdigest() == sealed["seal"]
        assert dive["plays"][1] in choice
        if dive["dive"] < 9 and not view["decided"]:
            forecast = dive["guess"]["forecast"]
            assert sha256(f"{salt}:{forecast}".encode()).hexdigest() == sealed["forecast_seal"]
            assert salt not in json.dumps(told)
    assert view["reads"]["right"] == view["reads"]["dives"] > 4 * view["reads"]["blind"]
    assert view["winner"] == 1

    stored = "".join(sqlite3.connect(database).iterdump())
    for text in (json.dumps(told), stored):
        assert not any(game["record"].partition(" |")[0] in text for game in games)
    assert not any(word in json.dumps(told) for word in ("memory", "budget", "history"))
    again = ok(player.post("/rematch"))["id"]
    options = sqlite3.connect(database).execute("select * from tables where id = ?", [again])
    assert "memory" not in str(options.fetchone())


def test_a_mistake_raises_the_budget_that_the_next_dive_is_given(client):
    player = sit(client, "cpu:rival", "you", record=f"{CARGO} | 4:6 7:3 2:5 8:4")
    ready(player)
    player.play("1+2")
    ready(player)
    tables = client.app.state.services.tables
    table = client.portal.call(tables.find, player.id)
    assert table.game.cpu_view(table.state, 0)["budget"] == table.state.budget >= 1000


GOOD = history("climber", 1)[0]


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        ({**GOOD, "record": CARGO}, "not_over"),
        ({**GOOD, "record": f"{CARGO} | 4:6 4:1"}, "weight_spent"),
        ({**GOOD, "record": 7}, "bad_game"),
        ({**GOOD, "side": True}, "bad_game"),
        ({**GOOD, "side": 2}, "bad_game"),
        ({**GOOD, "name": "me"}, "bad_game"),
        (None, "bad_game"),
    ],
)
def test_a_bad_game_is_named(host, game, cause):
    refused = ask(host, "you", "cpu:rival", history=[GOOD, GOOD, game])
    assert problem(refused) == (422, "bad_history")
    assert "game 3" in refused.json()["detail"]
    assert refused.json()["details"].items() >= {"game": 3, "cause": cause}.items()


def test_a_history_is_a_short_list_for_the_rival_alone(host):
    for bad in ([GOOD] * 51, "games", {}):
        assert problem(ask(host, "you", "cpu:rival", history=bad)) == (422, "bad_history_list")
    assert problem(ask(host, "you", "cpu:easy", history=[GOOD])) == (422, "bad_option")


def test_playing_on_keeps_the_earlier_readings(host):
    record = f"{CARGO} | 4:6 7:3 9:5 2:1"
    view = sit(host, "you", "cpu:easy", record=record, readings="4:1,8").view()
    assert (view["readings"], view["dives"][3]["shown"]) == ("4:1,8", [1, 8])
    assert problem(ask(host, "you", "you", readings="4:1,8")) == (422, "bad_option")
    refused = ask(host, "you", "you", record=record, readings="4:2,8")
    assert problem(refused) == (422, "impossible_reading")


def test_tells_are_found_in_a_history_that_is_checked_alike(host):
    found = ok(host.post("/api/bell/tells", json={"history": history("plunger", 6)}))
    assert (found["games"], found["tells"][0]["does"]) == (6, "heaviest")
    refused = host.post("/api/bell/tells", json={"history": [GOOD, {}]})
    assert (problem(refused), refused.json()["details"]["game"]) == ((422, "bad_history"), 2)


def test_one_game_gives_a_first_impression_when_asked(host):
    body = {"history": history("plunger", 1), "impression_of": 1}
    found = ok(host.post("/api/bell/tells", json=body))
    assert (found["games_needed"], found["impression"][0]["does"]) == (4, "heaviest")
    refused = host.post("/api/bell/tells", json={**body, "impression_of": 2})
    assert problem(refused) == (422, "bad_request")
