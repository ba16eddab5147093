"""Nothing that a seat receives depends on what the other side has sealed."""

import json
from random import Random

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.players import Player, friends
from tests.servers import in_thread, make_app
from yomiai.games.bell.chart import reader
from yomiai.games.bell.deal import deal
from yomiai.games.bell.notation import format_play, format_record
from yomiai.games.bell.rules import start
from yomiai.tables.core.log import Setup
from yomiai.tables.core.table import Table
from yomiai.tables.core.view import view
from yomiai.web.games.bell import SITE


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    app = make_app(tmp_path_factory.mktemp("secrecy") / "yomiai.db")
    with in_thread(app) as server, httpx.Client(base_url=server.url, timeout=30) as http:
        yield http


@st.composite
def secrets(draw):
    """A position, a side that may choose first in it, and two different plays of that side."""
    rng, with_chart = Random(draw(st.integers(0, 2**32))), draw(st.booleans())
    while True:
        position = start(deal(rng))
        for _ in range(rng.randrange(8)):
            position = position.dive(*(rng.choice(position.legal(side)[:12]) for side in (0, 1)))
        reads = reader(position)
        side = rng.randrange(2) if reads is None else 1 - reads
        if (reads is not None) == with_chart and len(position.legal(side)) > 1:
            return position, side, [format_play(p) for p in rng.sample(position.legal(side), 2)]


def received(player, turn):
    """Views, events and errors, as the player's requests get them."""
    with player.stream(after=0) as views:
        streamed = next(views)
    answers = [
        player.get(after=0),
        player.get(seat=0),
        player.get(seat=1),
        player.send(turn, "0"),
        player.send(turn, "1+1"),
        player.send(turn + 1, "1"),
        player.post("/seats/0/stand-in"),
        player.post("/rematch"),
        player.post("/seats"),
    ]
    everything = [streamed, *([answer.status_code, answer.json()] for answer in answers)]
    return json.dumps(everything).replace(player.id, "ID")


def without(keys, text):
    return json.loads(text, object_hook=lambda o: {k: v for k, v in o.items() if k not in keys})


@settings(max_examples=30)
@given(secrets())
@pytest.mark.slow
def test_a_seat_and_a_watcher_receive_the_same_whatever_is_sealed(http, case):
    position, side, plays = case
    other_side, watchers = [], []
    for play in plays:
        players = friends(http, record=format_record(position))
        turn = players[side].play(play)["turn"]
        other_side.append(without({"reading", "token"}, received(players[1 - side], turn)))
        watchers.append(received(Player(http, players[0].id), turn))
        assert '"reading"' not in received(players[side], turn) + watchers[-1]
    assert other_side[0] == other_side[1]
    assert watchers[0] == watchers[1]


@given(secrets())
def test_only_the_seal_differs_when_a_cpu_has_chosen(case):
    position, side, plays = case
    options = {"record": format_record(position), "practice": True, "daily": None}
    seats = [
        {"player": "cpu:normal"} if n == side else {"player": "you", "holder": "me"} for n in (0, 1)
    ]
    table = Table.of(
        Setup("id", "bell", options, seats, {"wins": [0, 0], "draws": 0}, 0), {"bell": SITE.game}
    )
    sealed = [table.after(table.entry("move", 0, side, play, "salt")) for play in plays]
    for holder in ("me", None):
        first, second = (json.dumps(view(each, holder, after=0)) for each in sealed)
        assert first != second
        assert without({"seal"}, first) == without({"seal"}, second)
