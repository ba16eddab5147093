"""What a challenge says: who sends which line under which cargo, and the game that it answers."""

from hashlib import sha256
from typing import NamedTuple

from yomiai.games.bell.challenge.line import Line, line_of
from yomiai.games.bell.challenge.score import Score
from yomiai.games.bell.deal import Manifest, format_manifest
from yomiai.games.bell.rules import Position
from yomiai.games.errors import BadRecord

READER, SENDER = 0, 1
"""The sides of whoever opens a challenge, and of its sealed line."""
RALLIES = 2**28
"""A browser's Python cannot take the length of a range past 2**31."""


class Answered(NamedTuple):
    """The game that a reply carries, as its new reader sees it: their sealed line is side 0."""

    game: Position
    score: Score
    """Before that game."""
    rally: int
    """The same in all the challenges that two friends send to and fro."""


class Challenge(NamedTuple):
    manifest: Manifest
    line: Line
    name: str
    answered: Answered | None = None

    @property
    def id(self) -> str:
        """Without the name, so that a line that is signed again gives no second try."""
        rally = f"{self.answered.rally} {self.score.games}" if self.answered else ""
        plays = " ".join("+".join(map(str, play)) for play in self.line)
        return _digest(format_manifest(self.manifest), plays, rally)[:16]

    @property
    def score(self) -> Score:
        """The reader's, before playing."""
        return (
            self.answered.score.after(reader_margin(self.answered.game))
            if self.answered
            else Score()
        )

    def rally(self, game: Position) -> int:
        """A first challenge may go to many, so each reader's finished game begins a rally."""
        if self.answered:
            return self.answered.rally
        return int(_digest(game.record), 16) % RALLIES

    def check(self, game: Position) -> None:
        """Refuse a game, finished or not, that was not played against this challenge."""
        if game.manifest != self.manifest or line_of(game, SENDER) != self.line[: len(game.dives)]:
            raise BadRecord("not_that_challenge", "this record is not a game of that challenge")

    def answer(self, game: Position) -> Answered:
        """What a reply is to tell the sender of the reader's game."""
        self.check(game)
        if not game.over:
            raise BadRecord("not_that_challenge", "a reply needs the whole game")
        turned = game.before(0)
        for dive in game.dives:
            turned = turned.dive(dive.plays[SENDER], dive.plays[READER])
        return Answered(turned, self.score.swapped(), self.rally(game))


def reader_margin(game: Position) -> int:
    return game.scores[READER] - game.scores[SENDER]


def _digest(*parts: str) -> str:
    return sha256("|".join(parts).encode()).hexdigest()
