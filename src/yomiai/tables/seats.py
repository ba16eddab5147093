"""Who sits where."""

import unicodedata
from typing import NamedTuple

from yomiai.games.contract import Json
from yomiai.tables.errors import TableError

MAX_NAME = 20
STAND_IN = "cpu:normal"

_DIRECTION_MARKS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class Seat(NamedTuple):
    player: str
    """As in a request: `you` for any person, `open`, `cpu:LEVEL` or `captain`."""
    holder: str | None = None
    """The hash of the token that holds it."""
    name: str | None = None
    piece: str | None = None
    host: bool = False
    invited: bool = False
    away: bool = False
    stand_in: bool = False
    stood_in: int = 0
    """How often a CPU has stood in, so that its owner can be told on returning."""

    @property
    def cpu(self) -> str | None:
        """The CPU that plays this seat now, if one does."""
        if self.player in ("you", "open"):
            return STAND_IN if self.stand_in else None
        return self.player

    def view(self) -> Json:
        kind, _, level = self.player.partition(":")
        return {
            "kind": "person" if kind == "you" else kind,
            "level": level or None,
            "name": self.name,
            "piece": self.piece,
            "away": self.away,
            "stand_in": self.stand_in,
            "stood_in": self.stood_in,
        }


def clean_name(name: str | None) -> str | None:
    """One line of text, without the controls that would reorder the words around it."""
    kept = "".join(
        char
        for char in " ".join((name or "").split())
        if unicodedata.category(char) not in ("Cc", "Cs") and char not in _DIRECTION_MARKS
    ).strip()
    if len(kept) > MAX_NAME:
        raise TableError("bad_name", limit=MAX_NAME)
    return kept or None
