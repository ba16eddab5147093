"""The HTTP contract."""

import sqlite3
from hashlib import sha256

import pytest
from starlette.testclient import TestClient

from tests.players import (
    CARGO,
    FIRST_READS,
    SECOND_READS,
    Player,
    ask,
    finish,
    new_token,
    ok,
    problem,
    sit,
)
from tests.servers import make_app
from yomiai.games.bell.notation import replay


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_whole_game_against_a_cpu(host, level):
    end = finish(sit(host, "you", f"cpu:{level}"))
    position = replay(end["record"])
    assert (end["scores"], end["winner"]) == (list(position.scores), position.winner)
    assert (end["legal"], end["waiting_for"], end["turn"]) == ([], [], 9)


def test_a_whole_million_game_among_six(host):
    seats = ["cpu:hard", "you", "cpu:easy", "you", "cpu:normal", "cpu:hard"]
    end = finish(sit(host, *seats, game="million", rates=[10000, 100000, 500000]))
    assert end["scores"][end["winner"]] == max(end["scores"])


def test_each_seal_opens_to_what_the_cpu_played(host):
    player = sit(host, "you", "cpu:normal")
    salts = set()
    while not (before := player.view())["over"]:
        dive = player.play()["dives"][-1]
        salt, choice = dive["opened"][1]["salt"], dive["opened"][1]["choice"]
        assert sha256(f"{salt}:{choice}".encode()).hexdigest() == before["sides"][1]["seal"]
        assert len(salt) == 32
        salts.add(salt)
        if dive["reader"] != 1:
            assert choice == dive["plays"][1]
    assert len(salts) == 9


@pytest.mark.parametrize("record", [CARGO, FIRST_READS, SECOND_READS])
def test_the_cpu_plays_the_same_whatever_the_player_drops(client, database, tmp_path, record):
    """One stored table is copied, and each copy gets a different drop."""
    player = sit(client, "you", "cpu:normal", record=record)
    legal, fixed = player.view()["legal"], set()
    for number, action in enumerate([*legal[:6], legal[-1]]):
        copy = tmp_path / f"copy{number}.db"
        with sqlite3.connect(database) as source, sqlite3.connect(copy) as target:
            source.backup(target)
        with TestClient(make_app(copy)) as other:
            dive = player.via(other).play(action)["dives"][-1]
        choice = dive["opened"][1]["choice"]
        fixed.add(choice)
        if dive["reader"] == 1:
            table = dict(row.split("=") for row in choice.split())
            assert table[",".join(map(str, dive["shown"]))] == dive["plays"][1]
        else:
            assert choice == dive["plays"][1]
    assert len(fixed) == 1


def test_a_restart_resumes_the_same_seal_and_reading(database):
    with TestClient(make_app(database)) as first:
        player = sit(first, "you", "cpu:normal", record=FIRST_READS)
        before = player.view(after=0)
    with TestClient(make_app(database)) as second:
        assert player.via(second).view(after=0) == before
    assert len(before["reading"]) == 2
    assert before["practice"]


def test_a_repeat_changes_nothing_however_old(host):
    player = sit(host, "you", "cpu:easy", cargo=CARGO)
    player.play("8+9")
    now = player.play("-")
    assert ok(player.send(0, "９＋８")) == now


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        ({"turn": 1, "action": "1"}, (422, "weight_spent")),
        ({"turn": 1, "action": "dance"}, (422, "bad_play")),
        ({"turn": 1, "action": "2,3=4 2,4=5"}, (422, "bad_play")),
        ({"turn": 0, "action": "2"}, (409, "already_acted")),
        ({"turn": 5, "action": "2"}, (409, "stale_turn")),
        ({"turn": 1, "action": "2", "seat": 1}, (403, "not_your_seat")),
        ({"turn": True, "action": "2"}, (422, "bad_request")),
        ({"action": "2"}, (422, "bad_request")),
        ({"turn": 1, "action": "2" * 20_000}, (413, "body_too_large")),
    ],
)
def test_a_bad_action_leaves_the_table_unchanged(host, body, refusal):
    player = sit(host, "you", "cpu:easy", cargo=CARGO)
    before = player.play("1")
    assert problem(player.post("/actions", body)) == refusal
    assert player.view() == before


@pytest.mark.parametrize("body", [b"{", b"\xff\xfe{", b"[" * 15_000, b'{"turn": 1e999'])
def test_broken_json(host, body):
    player = sit(host, "you", "cpu:easy")
    headers = {**player.headers, "Content-Type": "application/json"}
    answer = host.post(f"{player.path}/actions", content=body, headers=headers)
    assert problem(answer) == (400, "bad_json")


def test_a_large_body_is_refused_without_a_length_too(host):
    chunks = (b" " * 1000 for _ in range(17))
    assert problem(host.post("/api/tables", content=chunks)) == (413, "body_too_large")


def test_tokens(host):
    player = sit(host, "you", "cpu:easy")
    before = player.view()
    stranger, watcher = Player(host, player.id, new_token()), Player(host, player.id)
    assert problem(stranger.get()) == problem(stranger.send(0, "1")) == (401, "bad_token")
    assert problem(watcher.send(0, "1")) == problem(watcher.get(seat=0)) == (401, "token_required")
    assert (watcher.view()["seat"], watcher.view()["legal"]) == (None, [])
    assert player.view() == before


def test_the_store_never_holds_a_token(client, database):
    host = sit(client, "you", "open")
    guest = host.invite()
    with sqlite3.connect(database) as stored:
        everything = "".join(stored.iterdump())
    assert host.id in everything
    assert host.token not in everything
    assert guest.token not in everything


@pytest.mark.parametrize("table", ["nothing", "a" * 20, "%00"])
def test_an_unknown_table(host, table):
    assert problem(host.get(f"/api/tables/{table}")) == (404, "unknown_table")


def test_a_repeated_creation_gives_the_same_table(host):
    token = new_token()
    first = ok(ask(host, "you", "cpu:normal", token=token))
    assert ok(ask(host, "you", "cpu:normal", token=token)) == first
    assert ok(ask(host, "you", "cpu:easy", token=token))["id"] != first["id"]


@pytest.mark.parametrize("token", ["short", "a1" * 12])
def test_a_weak_token_is_refused(host, token):
    assert problem(ask(host, "you", "cpu:easy", token=token)) == (422, "weak_token")


@pytest.mark.parametrize(
    ("seats", "more", "code"),
    [
        (["you"], {}, "bad_seats"),
        (["cpu:easy", "cpu:hard"], {}, "bad_seats"),
        (["you", "cpu:genius"], {}, "bad_request"),
        (["you", "you"], {"game": "chess"}, "unknown_game"),
        (["you", "captain"], {}, "bad_option"),
        (["you", "cpu:easy"], {"daily": "today"}, "bad_option"),
        (["you", "captain"], {"daily": "2999-01-01"}, "future_date"),
        (["you", "you"], {"cargo": "1 2 3"}, "deal_count"),
        (["you", "you"], {"cargo": 5}, "bad_option"),
        (["you", "you"], {"cargo": CARGO, "record": CARGO}, "bad_option"),
        (["you", "you"], {"record": f"{CARGO} | 1:1 1:2"}, "weight_spent"),
    ],
)
def test_a_bad_table_is_refused(host, seats, more, code):
    assert problem(ask(host, *seats, **more)) == (422, code)


def test_one_token_holds_both_seats_of_a_shared_device(host):
    device = sit(host, "you", "you", cargo=CARGO)
    handed_over = ok(device.send(0, "5", seat=0))
    assert (handed_over["seat"], handed_over["choice"], handed_over["turn"]) == (1, None, 0)
    assert device.view(seat=0)["choice"] == "5"
    assert ok(device.send(0, "5", seat=0)) == handed_over
    assert ok(device.send(0, "5", seat=1))["record"] == f"{CARGO} | 5:5"


def test_events_since_a_version(host):
    device = sit(host, "you", "you", cargo=CARGO)
    device.play("4")
    since = device.play("6")["version"]
    device.play("7")
    device.play("3")
    events = device.view(after=since)["events"]
    assert [(event["type"], event["version"] - since, event["scores"]) for event in events] == [
        ("chosen", 1, [0, 2]),
        ("chosen", 2, [4, 2]),
        ("dive", 2, [4, 2]),
    ]
    assert "events" not in device.view()


def test_a_daily_table_is_played_by_its_captain(host):
    end = finish(sit(host, "you", "captain", daily="2026-01-01"))
    assert end["daily"]["margin"] == end["scores"][0] - end["scores"][1] <= end["daily"]["best"]
    assert not end["daily"]["on_its_day"]
