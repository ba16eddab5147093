"""Leaving, resigning, declining and moving a seat, and who counts as away."""

import json
import re
from collections import ChainMap
from random import Random

import pytest
from starlette.testclient import TestClient

from tests.players import CARGO, Player, finish, friends, new_token, ok, problem, sit
from tests.servers import make_app, refusing_entries
from yomiai.games.bell.game import SalvageBell
from yomiai.tables.core import opening
from yomiai.tables.core.owed import owed
from yomiai.tables.core.seats import Seat
from yomiai.tables.core.table import Table

both_games = pytest.mark.parametrize("game", ["bell", "million"])


def delete(player, tail):
    return player.http.delete(player.path + tail, headers=player.headers)


def each(player, field):
    return [seat[field] for seat in player.view()["seats"]]


def test_a_guest_leaves_and_only_the_host_frees_a_seat(client):
    host = sit(client, "you", "open", "open", "open", game="million")
    first, second = host.invite(), host.invite()
    assert (host.view()["may_free"], first.view()["may_free"]) == ([0, 1, 2], [1])
    assert problem(delete(first, "/seats/2")) == (403, "not_host")
    assert ok(delete(first, "/seats/1")) == ok(delete(first, "/seats/1"))
    ok(delete(host, "/seats/2"))
    assert each(host, "kind") == ["person", "open", "open", "open"]
    assert second.get().json()["details"] == {"why": "freed"}


def test_a_host_who_leaves_is_followed_by_a_guest(client):
    host = sit(client, "you", "open", "open", game="million")
    guest = host.invite()
    ok(delete(host, "/seats/0"))
    assert ok(guest.post("/start", {"fill": "cpu:easy"}))["host"]


def test_a_seat_can_be_freed_until_its_owner_has_played(client):
    host, _ = friends(client, cargo=CARGO)
    host.play("1")
    assert not ok(delete(host, "/seats/1"))["started"]
    host.invite().play("2")
    assert problem(delete(host, "/seats/1")) == (409, "seat_in_play")
    assert host.play("3")["dives"][0]["plays"] == ["3", "2"]


def test_a_guest_can_start_once_the_host_is_gone(client, clock):
    host = sit(client, "you", "open", "open", game="million")
    guest = host.invite()
    clock.advance(minutes=2)
    host.view()
    clock.advance(minutes=2)
    assert problem(guest.post("/start", {"fill": "close"})) == (403, "not_host")
    clock.advance(minutes=1)
    assert guest.view()["may_start"]
    assert ok(guest.post("/start", {"fill": "close"}))["started"]


@both_games
def test_resigning_ends_a_game_of_two(client, game):
    host, guest = friends(client, game=game)
    host.play()
    view = ok(host.post("/resign"))
    assert (view["over"], view["winner"], view["series"]["wins"]) == (True, 1, [0, 1])
    assert ok(host.post("/resign")) == view
    assert guest.view()["legal"] == []
    assert problem(guest.post("/resign")) == (409, "game_over")
    assert ok(guest.post("/rematch"))["view"]["series"]["wins"] == [0, 1]
    assert problem(sit(client, "you", "cpu:easy").post("/resign")) == (409, "not_online")


def test_a_larger_table_plays_on_without_those_who_resign(client):
    host = sit(client, "you", "open", "open", game="million", rates=[1_000_000])
    guests = host.invite(), host.invite()
    assert not ok(host.post("/resign"))["over"]
    end = finish(*guests)
    assert end["winner"] != 0
    assert end["seats"][0]["cpu_moves"] > 0


def test_a_rematch_waits_for_an_answer_and_can_be_declined(client):
    host, guest = friends(client)
    ok(host.post("/resign"))
    assert problem(delete(guest, "/rematch")) == (409, "no_rematch")
    following = Player(client, ok(host.post("/rematch"))["id"], host.token)
    assert each(following, "expected") == [False, True]
    assert ok(delete(guest, "/rematch")) == ok(delete(guest, "/rematch"))
    assert each(host, "declined") == [False, True]
    assert each(following, "kind") == ["person", "open"]
    assert following.view()["series"]["wins"] == [0, 0]


def test_a_page_that_polls_by_itself_is_no_sign_of_life(client, clock):
    host, guest = friends(client, cargo=CARGO)
    for _ in range(5):
        clock.advance(seconds=30)
        guest.view(idle=True)
    assert each(host, "away") == [False, True]
    ok(host.post("/seats/1/stand-in"))
    assert guest.view(idle=True)["seats"][1]["stand_in"]
    assert (each(guest, "cpu_moves"), each(guest, "cpu_last")) == ([0, 1], [False, True])
    host.play("1")
    guest.play()
    assert (each(guest, "cpu_moves"), each(guest, "cpu_last")) == ([0, 1], [False, False])


def test_a_stopped_server_makes_nobody_look_away(database, clock):
    with TestClient(make_app(database, clock)) as client:
        host, _ = friends(client)
    clock.advance(minutes=10)
    with TestClient(make_app(database, clock)) as client:
        assert each(host.via(client), "away") == [False, False]
        clock.advance(minutes=2)
        assert each(host.via(client), "away") == [False, True]


def test_a_failing_database_makes_nobody_look_away(client, clock, database):
    host, guest = friends(client)
    clock.advance(seconds=100)
    with refusing_entries(database):
        assert problem(guest.send(0, "1")) == (503, "store_unavailable")
    clock.advance(seconds=100)
    assert each(host, "away") == [False, False]


def test_names_and_pieces_are_told_apart(client):
    host = sit(client, "you", "open", "open", game="million")
    host.invite(name="Umi", piece="cat")
    host.invite(name="umi", piece="cat")
    assert each(host, "name") == [None, "Umi", "umi 2"]
    assert each(host, "piece") == [None, "cat", None]


def test_a_seat_handed_over_is_closed_to_the_old_token(client):
    host, old = friends(client)
    new = Player(client, host.id, new_token())
    assert problem(old.post("/hand-over", {"token": "short"})) == (422, "weak_token")
    assert problem(old.post("/hand-over", {"token": host.token})) == (409, "token_in_use")
    for _ in range(2):
        assert ok(old.post("/hand-over", {"token": new.token})) == new.view()
    assert (problem(old.get()), old.get().json()["details"]) == (
        (401, "bad_token"),
        {"why": "moved"},
    )


@pytest.mark.parametrize("own_moves", [0, 1])
def test_the_running_score_gives_no_win_to_a_stand_in(client, clock, own_moves):
    host, guest = friends(client, cargo=CARGO)
    host.play("1")
    if own_moves:
        guest.play("9")
    clock.advance(minutes=3)
    assert host.view()["unmoved"] == ([] if own_moves else [1])
    ok(host.post("/seats/1/stand-in"))
    finish(host)
    view = guest.view()
    assert (view["absent"], view["winner"], view["series"]["wins"]) == ([1], 0, [1, 0])


def test_a_table_stored_before_that_rule_keeps_its_winner():
    asked = opening.first_of_series("", "bell", [Seat("you", "a", invited=True)] * 2, {})
    setup = opening.settled(SalvageBell(), asked._replace(options={"cargo": CARGO}), Random(0), 0)

    def ending(stored_as):
        table = Table.of(setup._replace(format=stored_as), {"bell": SalvageBell()})
        table, dice = table.after(table.entry("stand_in", 0, 1)), Random(1)
        while not table.over:
            weakest = min(table.game.view(table.state, 0)["legal"], default="")
            table = table.after(owed(table, dice, 0) or table.entry("move", 0, 0, weakest))
        return table.winner

    assert [ending(1), ending(2)] == [1, 0]


@both_games
def test_a_friend_whose_page_has_closed_is_out_until_it_opens(client, clock, game):
    host, guest = friends(client, game=game)
    clock.advance(seconds=100)
    assert ok(host.post("/step-out")) == ok(host.post("/step-out"))
    host.view(idle=True)
    assert (each(guest, "out"), each(guest, "away")) == ([True, False], [False, False])
    assert each(host, "out") == [False, False]
    assert problem(Player(client, host.id, new_token()).post("/step-out")) == (401, "bad_token")


@pytest.mark.parametrize(("silence", "out"), [(30, False), (90, True)])
def test_a_guest_is_told_at_once_of_a_host_who_has_long_been_silent(client, clock, silence, out):
    host = sit(client, "you", "open")
    clock.advance(seconds=silence)
    assert each(host.invite(), "out") == [out, False]


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_nobody_among_friends_can_take_a_name_that_a_page_gives_a_cpu(client, lang):
    blocks = re.findall(r'class="page-data"[^>]*>(.*?)</', client.get(f"/?lang={lang}").text, re.S)
    words = ChainMap(*(json.loads(block).get("strings", {}) for block in blocks))
    levels = [words[f"common.level.{level}"] for level in ("easy", "normal", "hard")]
    names = [words["common.seat.cpu"].format(which=n, level=x) for x in levels for n in ("", 2)]
    host = sit(client, "you", "open")
    for name in [*names, words["common.seat.stand_in"].format(name="Aki")]:
        table = {"game": "bell", "seats": ["you", "open"], "names": [name]}
        assert problem(client.post("/api/tables", json=table)) == (422, "name_reserved")
        assert problem(client.post(f"{host.path}/seats", json={"name": name}))[1] == "name_reserved"
    assert each(host.invite(name="CPU hunter"), "name") == [None, "CPU hunter"]
