"""Nothing that was acknowledged is lost, and nothing that was refused is kept."""

import operator
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from random import Random

import httpx
import pytest
from sqlalchemy import Engine, event
from starlette.testclient import TestClient

from tests.players import CARGO, Player, ask, friends, new_token, ok, problem, sit
from tests.servers import Served, in_thread, make_app, refusing_entries, wait_until
from yomiai.games.bell.notation import format_play, replay
from yomiai.tables.store.database import connect, locate, writing
from yomiai.tables.store.listener import Listener
from yomiai.web.http import event_stream


def patiently(request):
    """Repeats a request until the server answers it, as the page does."""

    def answered():
        try:
            response = request()
        except httpx.TransportError:
            return None
        return response if response.status_code != 503 else None

    return wait_until(answered)


@pytest.mark.slow
def test_every_acknowledged_action_survives_twenty_kills(database):
    acknowledged, faults, done = [], [], threading.Event()

    def play(http, rng):
        while not done.is_set():
            token = new_token()
            made = ok(patiently(lambda t=token: ask(http, "you", "cpu:easy", token=t)))
            player, view = Player(http, made["id"], token), made["view"]
            while not view["over"]:
                turn, action = view["turn"], rng.choice(view["legal"])
                view = ok(patiently(lambda p=player, t=turn, a=action: p.send(t, a)))
                acknowledged.append((player, turn, action, view["record"]))

    def guarded(*arguments):
        try:
            play(*arguments)
        except Exception as fault:
            faults.append(fault)

    with Served(database) as server, httpx.Client(base_url=server.url, timeout=30) as http:
        threads = [threading.Thread(target=guarded, args=(http, Random(n))) for n in range(3)]
        for thread in threads:
            thread.start()
        rng = Random(0)
        for _ in range(20):
            enough = len(acknowledged) + 5
            wait_until(lambda enough=enough: faults or len(acknowledged) >= enough)
            time.sleep(rng.random() / 50)
            server.kill()
            server.start()
        done.set()
        for thread in threads:
            thread.join()
        assert not faults
        server.kill()
        server.start()
        records = {p: p.view()["record"] for p in {player for player, *_ in acknowledged}}
    for player, turn, action, record in acknowledged:
        assert records[player].startswith(record)
        assert format_play(replay(records[player]).dives[turn].plays[0]) == action


def test_a_locked_database_gives_503_and_play_resumes(any_database):
    with TestClient(make_app(any_database)) as client:
        player = sit(client, "you", "cpu:easy")
        before = player.view()
        engine = connect(locate(any_database))
        with engine.connect() as other, writing(other):
            if engine.name != "sqlite":
                other.exec_driver_sql("LOCK entries IN SHARE MODE")
            refused = player.send(0, "5")
            assert problem(refused) == (503, "store_unavailable")
            assert refused.headers["Retry-After"]
            assert player.view() == before
        engine.dispose()
        assert ok(player.send(0, "6"))["dives"][0]["plays"][0] == "6"


def test_a_full_database_gives_503_and_play_resumes(database):
    pages = [10**6]

    def limit_size(db):
        db.connection.driver_connection.execute(f"PRAGMA max_page_count = {pages[0]}")

    with TestClient(make_app(database)) as client:
        player = sit(client, "you", "you", game="million", later_laps="same", rates=[2])
        event.listen(Engine, "begin", limit_size)
        try:
            pages[0] = 1
            while True:
                before = player.view()
                answer = player.send(before["turn"], before["legal"][0], seat=before["seat"])
                if answer.status_code != 200:
                    break
            assert problem(answer) == (503, "store_unavailable")
            assert player.view() == before
            pages[0] = 10**6
            assert player.play()["turn"] == before["turn"] + 1
        finally:
            event.remove(Engine, "begin", limit_size)


def test_health_fails_while_writes_do(client, database):
    with refusing_entries(database):
        assert problem(client.get("/healthz")) == (503, "store_unavailable")
    assert client.get("/healthz").status_code == 200
    with closing(sqlite3.connect(database)) as stored:
        assert stored.execute("SELECT count(*) FROM tables").fetchone() == (0,)


def test_a_frozen_postgresql_gives_503_and_play_resumes(postgres, caplog):
    with TestClient(make_app(postgres.new_database())) as client:
        player = sit(client, "you", "cpu:easy")
        before = player.view()
        with postgres.frozen(), ThreadPoolExecutor(8) as pool:
            requests = [partial(player.send, 0, "5")] * 5
            requests += [player.get, player.get, partial(client.get, "/healthz")]
            answers = {problem(answer) for answer in pool.map(operator.call, requests)}
        assert answers == {(503, "store_unavailable")}
        assert "the database failed" in caplog.text
        assert ok(patiently(player.get)) == before
        assert ok(patiently(lambda: player.send(0, "6")))["dives"][0]["plays"][0] == "6"


def test_a_move_that_a_crash_left_owing_is_made_on_the_next_read(database):
    with TestClient(make_app(database)) as client:
        player = sit(client, "you", "cpu:easy")
    with sqlite3.connect(database) as stored:
        stored.execute("DELETE FROM entries")
    with TestClient(make_app(database)) as client:
        assert player.via(client).view()["sides"][1]["seal"]


def test_two_apps_in_one_process_read_each_others_moves(client, database, clock):
    host, guest = friends(client, cargo=CARGO)
    with TestClient(make_app(database, clock)) as other:
        guest.via(other).play("6")
    assert host.view()["sides"][1]["chosen"]


def test_a_table_expires_a_week_after_its_last_action(client, clock):
    token = new_token()
    player = sit(client, "you", "cpu:easy", token=token)
    clock.advance(days=6)
    player.play()
    clock.advance(days=6)
    assert player.view()["turn"] == 1
    clock.advance(days=1, seconds=1)
    assert problem(player.get()) == (404, "unknown_table")
    assert client.get(f"/t/{player.id}").status_code == 404
    assert sit(client, "you", "cpu:easy", token=token).view()["turn"] == 0


def test_a_table_in_a_newer_format_is_not_misread(database):
    with TestClient(make_app(database)) as client:
        player = sit(client, "you", "cpu:easy")
    with sqlite3.connect(database) as stored:
        stored.execute("UPDATE tables SET format = format + 1")
    with TestClient(make_app(database)) as client:
        assert problem(player.via(client).get()) == (503, "newer_format")


def test_one_game_crosses_two_processes_and_a_database_restart(postgres):
    database = postgres.new_database()
    with (
        Served(database) as one,
        Served(database) as two,
        httpx.Client(base_url=one.url, timeout=30) as first,
        httpx.Client(base_url=two.url, timeout=30) as second,
    ):
        host, guest = friends(first, cargo=CARGO)
        guest = guest.via(second)
        with host.stream() as host_sees, guest.stream() as guest_sees:
            for turn in range(9):
                weight = str(turn + 1)
                if turn == 4:
                    postgres.stop()
                    assert problem(host.send(turn, "9")) == (503, "store_unavailable")
                    assert second.get("/healthz").status_code == 503
                    postgres.start()
                ok(host.send(turn, weight))
                next(
                    view
                    for view in guest_sees
                    if view["sides"][0]["chosen"] and view["turn"] == turn
                )
                ok(guest.send(turn, weight))
                latest = next(view for view in host_sees if view["turn"] == turn + 1)
        assert latest["record"] == guest.view()["record"]
        assert latest["over"]
        assert second.get("/healthz").status_code == 200


def test_a_stream_catches_up_at_its_heartbeat_when_no_word_comes(postgres, monkeypatch):
    monkeypatch.setattr(Listener, "subscribe", lambda *_: None)
    monkeypatch.setattr(event_stream, "HEARTBEAT_SECONDS", 0.1)
    database = postgres.new_database()
    with (
        in_thread(make_app(database)) as one,
        httpx.Client(base_url=one.url, timeout=30) as first,
        TestClient(make_app(database)) as second,
    ):
        host, guest = friends(first, cargo=CARGO)
        with host.stream() as views:
            next(views)
            guest.via(second).play("6")
            assert next(views)["sides"][1]["chosen"]


def test_several_workers_share_a_port(postgres):
    with Served(postgres.new_database(), "--workers", "2") as server:
        # A connection for each request, so that either worker may get it.
        limits = httpx.Limits(max_keepalive_connections=0)
        with httpx.Client(base_url=server.url, timeout=60, limits=limits) as http:
            player = sit(http, "you", "cpu:normal")
            assert [player.play()["turn"] for _ in range(9)] == list(range(1, 10))
