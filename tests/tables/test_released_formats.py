"""What a released server stored must open in every later one. Never regenerate these files."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from starlette.testclient import TestClient

from tests.entrants import Member, play_round, sheet
from tests.players import Player
from tests.servers import make_app

STORED = Path(__file__).with_name("format-1.sql")


def holds(now, then):
    """Later releases may add fields to a view, and nothing else."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_every_table_of_format_1_opens_as_it_was_and_plays_on(database, clock):
    with closing(sqlite3.connect(database)) as stored:
        stored.executescript(STORED.read_text(encoding="utf-8"))
    clock.now = datetime(2026, 3, 1, 0, 4, tzinfo=UTC)
    lines = STORED.with_suffix(".jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 6
    with TestClient(make_app(database, clock)) as client:
        for table in map(json.loads, lines):
            player = Player(client, table["id"], table["token"])
            view = player.view()
            assert holds(view, table["view"]), view
            if view["legal"]:
                assert player.play()["version"] > view["version"]


def test_a_tournament_of_database_0002_keeps_its_points_and_plays_on(database, clock):
    dump = STORED.with_name("format-2.sql")
    with closing(sqlite3.connect(database)) as stored:
        stored.executescript(dump.read_text(encoding="utf-8"))
    clock.now = datetime(2026, 12, 28, 0, 1, tzinfo=UTC)
    then, *tables = map(json.loads, dump.with_suffix(".jsonl").read_text("utf-8").splitlines())

    def points(view):
        return {row["name"]: row["points"] for row in view["standings"]}

    with TestClient(make_app(database, clock)) as client:
        host = Member(client, then["id"], then["token"])
        assert points(host.view()) == points(then["view"])
        assert holds(host.view()["tables"], then["view"]["tables"])
        assert [row["Round 2 how it ended"] for row in sheet(host)].count("Resigned") == 1
        for table in tables:
            # Its clock begins afresh, as after any restart.
            del table["view"]["version"]
            table["view"].get("tournament", {}).pop("seconds_left", None)
            assert holds(Player(client, table["id"], table["token"]).view(), table["view"])
        play_round([Member(client, host.id, table["token"]) for table in tables[:5]], Random(0))
        assert host.view()["over"]
