"""Other people's players and policies, checked before their answers reach the rules."""

from collections.abc import Callable, Mapping
from math import isclose, isfinite
from numbers import Integral, Real
from random import Random
from typing import Any, TypeVar

from yomiai.games.bell.chart import Choice, Reading, all_readings, reader
from yomiai.games.bell.notation import format_reading, format_record, parse_play
from yomiai.games.bell.rules import EMPTY_HAND, Play, Position
from yomiai.games.errors import GameError, IllegalAction, blaming

T = TypeVar("T")

Mix = dict[Play, float]
Policy = Callable[[Position, int], Mapping[Any, Any]]
"""Gives `{play: probability}` or, while it reads a chart, that for each reading."""


def checked_player(
    name: str, function: Callable[[Position, int, Random], object]
) -> Callable[[Position, int, Random], Choice]:
    """A player for the arena. Whatever it does wrong raises `BotError`, with the record."""

    def choose(position: Position, side: int, rng: Random) -> Choice:
        if position.sides[side].empty_handed:
            return EMPTY_HAND
        with blaming(name, lambda: format_record(position), side):
            # A generator of its own, or it could work out the other side's next draw.
            answer = function(position, side, Random(rng.getrandbits(64)))
            if isinstance(answer, Mapping):
                return _table(position, side, answer, lambda row: _play(position, side, row))
            return _play(position, side, answer)

    return choose


def checked_mixes(name: str, policy: Policy, position: Position, side: int) -> dict[Reading, Mix]:
    """A policy's mix for each reading that its side could see, or for `()` if it sees none."""
    if position.sides[side].empty_handed:
        return {(): {EMPTY_HAND: 1.0}}
    with blaming(name, lambda: format_record(position), side):
        answer = policy(position, side)
        if isinstance(answer, Mapping) and any(isinstance(row, Mapping) for row in answer.values()):
            return _table(position, side, answer, lambda row: _mix(position, side, row))
        return {(): _mix(position, side, answer)}


def _play(position: Position, side: int, given: Any) -> Play:
    if isinstance(given, str):
        play = parse_play(given)
    else:
        weights = given if isinstance(given, tuple | list) else [given]
        if not all(isinstance(each, Integral) and not isinstance(each, bool) for each in weights):
            raise IllegalAction("bad_play", f"{given!r:.40} is not a play such as (4,) or (8, 9)")
        play = tuple(sorted(map(int, weights)))
    position.check(side, play)
    return play


def _mix(position: Position, side: int, given: object) -> Mix:
    if not isinstance(given, Mapping):
        raise GameError("bad_policy", f"{given!r:.40} is not a {{play: probability}}")
    mix: Mix = {}
    for play, share in given.items():
        if not (isinstance(share, Real) and isfinite(share) and float(share) >= 0):
            raise GameError("bad_policy", f"{share!r:.40} is not a probability")
        if share:
            checked = _play(position, side, play)
            mix[checked] = mix.get(checked, 0) + float(share)
    total = sum(mix.values())
    if not isclose(total, 1, abs_tol=1e-4):
        raise GameError("bad_policy", f"the probabilities add up to {total:g}, not 1")
    return {play: share / total for play, share in mix.items()}


def _table(
    position: Position, side: int, rows: Mapping[Any, Any], check: Callable[[Any], T]
) -> dict[Reading, T]:
    if reader(position) != side:
        raise IllegalAction("bad_table", "it answered for each reading, but it reads no chart")
    table = {}
    for reading in all_readings(position, 1 - side):
        key = reading if reading in rows else format_reading(reading)
        if key not in rows:
            raise IllegalAction("bad_table", f"it has no answer for the reading {reading}")
        table[reading] = check(rows[key])
    return table
