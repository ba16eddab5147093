"""Reading a position from a link to the review, the board or a puzzle, however it has travelled."""

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import product
from typing import NamedTuple
from urllib.parse import parse_qsl

from yomiai.games.bell.chart import Reading, all_readings, reader
from yomiai.games.bell.notation import (
    MAX_RECORD,
    format_readings,
    format_record,
    parse_readings,
    replay,
)
from yomiai.games.bell.rules import Position
from yomiai.games.errors import BadRecord
from yomiai.games.text import GLUE, tidy

_QUERY = re.compile(r"\?((?:[^\s?&]*&)*record=.*)")
_LONGEST_PASTE = 2000


class Link(NamedTuple):
    record: str
    readings: str
    side: int
    dive: int | None
    """Counted from 0."""

    @classmethod
    def of(cls, query: Mapping[str, str]) -> "Link":
        """A whole link may have been pasted where the record belongs."""
        query = _pasted(query.get("record", "")) or query
        dive = number(query.get("dive", ""))
        return cls(
            query.get("record", ""),
            query.get("readings", ""),
            int(number(query.get("side", "")) == 1),
            dive - 1 if dive else None,
        )

    @property
    def blank(self) -> bool:
        return len(self.record) <= MAX_RECORD and not tidy(self.record)

    def position(self) -> Position:
        """Raises `BadRecord`."""
        return replay(_restore_bells(self.record))

    def readings_up_to(self, position: Position) -> dict[int, Reading]:
        """The readings of the dives played, and of the one to come. Raises `BadRecord`."""
        dive, side = len(position.dives), reader(position)
        text = tidy(self.readings) if len(self.readings) <= MAX_RECORD else self.readings
        for reading in [] if side is None else all_readings(position, 1 - side):
            played, _, last = text.rpartition(" ")
            if last == format_readings({dive: reading}):
                return {**parse_readings(played, position), dive: reading}
        return parse_readings(text, position)


def number(text: str) -> int | None:
    """The number that a field begins with. A chat app may have joined the next word to it."""
    found = re.match(r"[0-9]+", tidy(text[:12]))
    return int(found[0]) if found else None


def _pasted(text: str) -> dict[str, str]:
    found = _QUERY.search(text[:_LONGEST_PASTE])
    if not found:
        return {}
    # An encoded link ends at the first space. One copied from an address bar may hold spaces.
    word = found[1].split()[0]
    query = word if re.search(r"record=[^&]*[%+]", word) else found[1]
    return dict(parse_qsl(query.partition("#")[0].rstrip(GLUE + "> \r")))


def _restore_bells(record: str) -> str:
    """Put back each `+` that an unencoded link turned into a space, if just one way is legal."""
    if len(record) > MAX_RECORD:
        return record
    cargo, _, dives = tidy(record).partition("|")
    tokens = re.sub(r"\s*([:+])\s*", r"\1", dives).split()
    strays = [place for place, token in enumerate(tokens) if token.isdigit()]
    if not 1 <= len(strays) <= 2:
        return record
    legal = set()
    for joins in product(("+{}", "{}+"), repeat=len(strays)):
        mended = list(tokens)
        for place, join in zip(strays, joins, strict=True):
            mended[place] = join.format(tokens[place])
        with suppress(BadRecord):
            legal.add(format_record(replay(f"{cargo} | {' '.join(mended)}")))
    return legal.pop() if len(legal) == 1 else record
