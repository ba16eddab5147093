"""A crash or a race loses nothing, and pairs nobody twice."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random

import httpx
import pytest
from starlette.testclient import TestClient

from tests.entrants import Member, hold, play_round
from tests.players import ok, problem
from tests.servers import Served, make_app, wait_until
from yomiai.tables.core.errors import TableError
from yomiai.tables.store.logs import LogStore


def count_tables(database):
    with closing(sqlite3.connect(database)) as db:
        return db.execute("SELECT count(*) FROM tables").fetchone()[0]


def test_a_round_cut_off_among_its_tables_is_finished_by_the_next_read(database, monkeypatch):
    create, calls = LogStore.create, iter(range(100))

    async def only_two(self, *arguments, **more):
        if next(calls) >= 2:
            raise TableError("store_unavailable")
        return await create(self, *arguments, **more)

    with TestClient(make_app(database)) as client, monkeypatch.context() as patch:
        host, players = hold(client, 8)
        patch.setattr(LogStore, "create", only_two)
        assert problem(host.pair(1)) == (503, "store_unavailable")
    assert count_tables(database) == 2

    with TestClient(make_app(database)) as client:
        assert all(player.via(client).table().view()["legal"] for player in players)
        assert ok(host.via(client).pair(1))["round"] == 1
    assert count_tables(database) == 4


@pytest.mark.slow
def test_kills_while_rounds_are_paired_and_ended(database):
    with Served(database) as server, httpx.Client(base_url=server.url, timeout=60) as http:
        host, players = hold(http, 11)

        def killed_during(step, seconds):
            killer = threading.Timer(seconds, server.kill)
            killer.start()
            answered = None
            with suppress(httpx.TransportError):
                answered = ok(step())
            killer.join()
            server.start()
            view = ok(step())
            assert answered in (None, view)
            return view

        pairs = []
        for number, seconds in ((1, 0.01), (2, 0.04), (3, 0.3)):
            view = killed_during(lambda n=number: host.pair(n), seconds)
            pairs += [frozenset(table["players"]) for table in view["tables"]]
            assert all(player.table().view()["legal"] for player in players)
            view = killed_during(lambda n=number: host.end_round(n), seconds)
    assert view["over"]
    assert len(set(pairs)) == len(pairs) == count_tables(database) == 18


def test_two_processes_on_postgresql_run_one_tournament(postgres):
    database = postgres.new_database()
    with (
        Served(database) as one,
        Served(database) as two,
        httpx.Client(base_url=one.url, timeout=30) as first,
        httpx.Client(base_url=two.url, timeout=30) as second,
        ThreadPoolExecutor(6) as pool,
    ):
        host, _ = hold(first, 0, rounds=2)
        hosts = [host, host.via(second)] * 3
        players = list(pool.map(Member.admit, hosts, "ABCDEF"))
        assert sorted(player.number for player in players) == list(range(6))

        for number in (1, 2):
            with players[1].stream() as views:
                next(views)
                asked = hosts if number == 1 else hosts[:1]
                paired = list(pool.map(lambda each, n=number: ok(each.pair(n)), asked))
                assert all(view == paired[0] for view in paired)
                told = next(view for view in views if view["round"] == number)
            assert told["table"] == players[1].via(first).view()["table"]
            play_round(players, Random(number))
            assert hosts[0].view() == hosts[1].view()
            assert sum(row["points"] for row in host.view()["standings"]) == 3 * number
        assert host.view()["over"]


def test_a_result_is_logged_with_nobody_looking(client, database):
    host, players = hold(client, 4)
    ok(host.pair(1))
    ok(players[0].table().post("/resign"))
    query = "SELECT count(*) FROM tournament_entries WHERE kind = 'results'"
    with closing(sqlite3.connect(database)) as db:
        assert wait_until(lambda: db.execute(query).fetchone()[0]) == 1
