"""What a researcher holds in a variable: it prints readably, and crosses to another process."""

import multiprocessing
import pickle
from random import Random
from xml.etree import ElementTree

import pytest

from yomiai.games.bell import notation as bell
from yomiai.games.bell.solver import HardPlayer, Solution, solve
from yomiai.games.errors import BadOption, BadRecord, BotError, GameError, IllegalAction
from yomiai.games.intervals import interval
from yomiai.games.million import notation as million
from yomiai.games.million.house import STANDARD
from yomiai.tables.core.errors import TableError
from yomiai.tables.store.database import DatabaseError, locate
from yomiai.web.settings import Settings
from yomiai.workers.allowance import OverLimit

BELL = bell.replay("2c 4 3m 5 1h 3 4b 2 5 | 4:6 7:3")
MILLION = million.replay("2 | 3 5 4 3 5 high")


def copied(value):
    return pickle.loads(pickle.dumps(value))


def test_a_bad_record_comes_back_from_a_pool():
    with multiprocessing.get_context("spawn").Pool(1) as pool, pytest.raises(BadRecord) as refusal:
        pool.map_async(bell.replay, ["1 2 | 9:1"]).get(120)
    assert (refusal.value.code, refusal.value.details["token"]) == ("no_such_weight", "9:1")


@pytest.mark.parametrize(
    "error",
    [
        *(
            kind("code", "why", field="x")
            for kind in (GameError, IllegalAction, BadOption, BotError)
        ),
        TableError("bad_name", limit=20),
        TableError("bad_seats", "why"),
        OverLimit("too_many_tables", 5, 10),
        DatabaseError("why"),
    ],
)
def test_an_error_crosses_whole(error):
    other = copied(error)
    assert (type(other), str(other), vars(other)) == (type(error), str(error), vars(error))


def test_values_cross_whole(tmp_path):
    for value in (BELL, MILLION, STANDARD, Settings(), locate(str(tmp_path / "a.db"))):
        assert copied(value) == value
    small = bell.replay("3 1m 4 2 5")
    assert copied(solve(small)).strategy(0) == solve(small).strategy(0)
    assert copied(Solution(small)).at(small).value == 0
    assert copied(HardPlayer(small.manifest)).choose(small, 0, Random(0)) in small.legal(0)


def test_positions_print_readably_and_draw_themselves():
    assert repr(BELL) == "<Position '2c 4 3m 5 1h 3 4b 2 5 | 4:6 7:3', 4 to 2: dive 3 is next>"
    assert "first   1 2 3 . 5 6 . 8 9  bell" in str(BELL)
    assert repr(MILLION).startswith("<Position [100, 100], after 1 turn: seat 1 is next")
    assert "battle for 100, seat 2 against 1: 4 3 5 high" in str(MILLION)
    for position, words in ((BELL, "first 4"), (MILLION, "seat 2")):
        assert words in "".join(ElementTree.fromstring(position._repr_svg_()).itertext())


def test_an_interval_is_wilsons():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
