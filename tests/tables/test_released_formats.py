"""What a released server stored must open in every later one. Never regenerate these files."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from starlette.testclient import TestClient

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
