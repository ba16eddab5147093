"""What is stored of a tournament: how it was set up, and the entries of its log."""

from typing import Literal, NamedTuple

from yomiai.games.contract import Json
from yomiai.tables.core.log import TOURNAMENT_LIFETIME

FORMAT = 1

Kind = Literal["join", "change", "status", "round", "call", "results", "finish"]


class Setup(NamedTuple):
    id: str
    code: str
    game: str
    settings: Json
    at: float
    format: int = FORMAT

    @property
    def lifetime(self) -> int:
        return TOURNAMENT_LIFETIME


class Entry(NamedTuple):
    """One change to a tournament. The first has version 1."""

    version: int
    kind: Kind
    at: float
    facts: Json
