"""One game as one line: `2c 4 3m 5 1h 3 4b 2 5 | 4:6 7:3 2:5 8+9:9 -:1`."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from yomiai.games.bell.chart import Choice, Reading, reader, readings_of
from yomiai.games.bell.deal import LETTERS, Cargo, Manifest, check_study, format_manifest
from yomiai.games.bell.rules import EMPTY_HAND, Play, Position, start
from yomiai.games.errors import BadRecord, GameError, IllegalAction
from yomiai.games.text import tidy

MAX_RECORD = 400
"""Characters; the longest game takes under 80, and the rest is room for spacing."""


@lru_cache(256)
def parse_play(text: str) -> Play:
    # Normalising can take time that grows with the square of the length.
    spelt = tidy(text) if len(text) <= MAX_RECORD else ""
    if spelt == "-":
        return EMPTY_HAND
    if not re.fullmatch(r"[0-9](\s*\+\s*[0-9])?", spelt):
        raise IllegalAction("bad_play", "a play is a weight, a bell such as 8+9, or -")
    return tuple(sorted(int(weight) for weight in spelt.split("+")))


@cache
def format_play(play: Play) -> str:
    return "+".join(map(str, play)) or "-"


def parse_manifest(text: str) -> Manifest:
    cargos = []
    for token in tokens(text):
        if not re.fullmatch(r"[1-9][cbmh]?", token):
            cause = "a cargo is 1 to 9 points, then c, b, m or h if it has an effect"
            hint = "; the dives come after a |" if ":" in token else ""
            raise BadRecord.at(token, GameError("bad_cargo", cause + hint))
        cargos.append(Cargo(int(token[0]), LETTERS.get(token[1:])))
    try:
        check_study(tuple(cargos))
    except BadRecord as cause:
        raise BadRecord.at(format_manifest(tuple(cargos)), cause) from None
    return tuple(cargos)


def replay(record: str, *, plain: bool = False) -> Position:
    """The position that a record reaches. Raises `BadRecord`, naming the token and the cause."""
    _check_length(record)
    cargo, _, dives = tidy(record).partition("|")
    position = start(parse_manifest(cargo), plain=plain)
    for token in tokens(dives):
        try:
            if token.count(":") != 1:
                raise GameError("bad_dive", "a dive is two plays joined by a colon, such as 4:6")
            first, second = token.split(":")
            position = position.dive(parse_play(first), parse_play(second))
        except GameError as cause:
            raise BadRecord.at(token, in_dive(cause, len(position.dives) + 1)) from None
    return position


def in_dive(cause: GameError, dive: int) -> GameError:
    return GameError(cause.code, f"{cause} (dive {dive})", **cause.details, dive=dive)


def format_record(position: Position) -> str:
    return position.record


def format_reading(reading: Reading) -> str:
    return ",".join(map(str, reading))


def parse_reading(text: str) -> Reading:
    return tuple(sorted(int(weight) for weight in text.split(",")))


def format_choice(choice: Choice) -> str:
    """A play, or a chart reader's whole table as `1,2=3 1,3=8+9 …`."""
    if isinstance(choice, tuple):
        return format_play(choice)
    rows = sorted(choice.items())
    return " ".join(f"{format_reading(reading)}={format_play(play)}" for reading, play in rows)


def parse_choice(text: str) -> Choice:
    if "=" not in text:
        return parse_play(text)
    rows = (row.split("=") for row in text.split())
    return {parse_reading(reading): parse_play(play) for reading, play in rows}


class Action(NamedTuple):
    """A move in a table's log: the rival's is `7;4@62;0,850,1200`, any other the first part."""

    choice: Choice
    forecast: str | None = None
    """The person's likeliest play and its chance in percent, if they have a choice that matters."""
    budgets: Sequence[int] = ()

    @classmethod
    def parse(cls, text: str) -> "Action":
        if ";" not in text:
            return cls(parse_choice(text))
        choice, forecast, budgets = text.split(";")
        return cls(parse_choice(choice), forecast or None, tuple(map(int, budgets.split(","))))

    def __str__(self) -> str:
        budgets = ",".join(map(str, self.budgets))
        return f"{format_choice(self.choice)};{self.forecast or ''};{budgets}"


def format_readings(readings: Mapping[int, Reading]) -> str:
    """A game's readings, keyed by dive from 0, as `4:3,7 8:2` with dives counted from 1."""
    return " ".join(f"{dive + 1}:{format_reading(seen)}" for dive, seen in sorted(readings.items()))


def parse_readings(text: str, position: Position) -> dict[int, Reading]:
    """The inverse of `format_readings`, refusing a reading that the game could not have given."""
    _check_length(text)
    readings: dict[int, Reading] = {}
    for token in re.sub(r"\s*([:,])\s*", r"\1", tidy(text)).split():
        if not re.fullmatch(r"[1-9]:[1-9](,[1-9])?", token):
            cause = "a reading is a dive and its candidates, such as 4:3,7"
            raise BadRecord.at(token, GameError("bad_reading", cause))
        dive, reading = int(token[0]) - 1, parse_reading(token[2:])
        if readings.setdefault(dive, reading) not in _possible_readings(position, dive) or (
            readings[dive] != reading
        ):
            cause = f"no chart could have shown this in dive {dive + 1}"
            raise BadRecord.at(token, GameError("impossible_reading", cause, dive=dive + 1))
    return readings


def _possible_readings(position: Position, dive: int) -> list[Reading]:
    if dive >= len(position.dives):
        return []
    before = position.before(dive)
    side = reader(before)
    if side is None:
        return []
    return readings_of(before, 1 - side, position.dives[dive].plays[1 - side])


def tokens(text: str) -> list[str]:
    _check_length(text)
    return re.sub(r"\s*([:+])\s*", r"\1", tidy(text)).replace(",", " ").split()


def _check_length(text: str) -> None:
    if len(text) > MAX_RECORD:
        cause = f"a record has at most {MAX_RECORD} characters, and this has {len(text)}"
        raise BadRecord.at(text, GameError("record_too_long", cause, limit=MAX_RECORD))
