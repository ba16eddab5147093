"""A game at a table: a position, plus the story that the record and the result screen tell."""

from typing import NamedTuple

from yomiai.games.contract import Move
from yomiai.games.errors import IllegalAction
from yomiai.games.million import notation, rules
from yomiai.games.million.house import HouseRules
from yomiai.games.million.odds import Call
from yomiai.games.million.rules import ROLLS, Battle, Position


class Fought(NamedTuple):
    """A battle that is over."""

    battle: Battle
    dice: tuple[int, ...]
    call: Call | None
    turn: int
    scores: tuple[int, ...]
    """Everyone's, after it."""


class Match(NamedTuple):
    position: Position
    record: str
    fought: tuple[Fought, ...] = ()
    decisions: int = 0
    rolling: bool = False
    """A seat has sent `roll`, and chance owes the die."""

    @classmethod
    def start(cls, house: HouseRules, seats: int) -> "Match":
        return cls(rules.start(house, seats), f"{seats} |")

    def to_act(self) -> tuple[int, ...]:
        return () if self.rolling or self.position.over else (self.position.actor,)

    def legal(self) -> tuple[str, ...]:
        return ("roll",) if self.position.phase in ROLLS else notation.tokens_due(self.position)

    def after(self, move: Move) -> "Match":
        if move.seat is None:
            if not self.rolling:
                raise IllegalAction("not_your_turn", "nobody has rolled a die")
            return self._play(move.action)._replace(rolling=False)
        if not self.position.over and move.seat not in self.to_act():
            raise IllegalAction("not_your_turn", "this seat cannot act now")
        notation.check(self.position, move.action, self.legal())
        match = self._replace(rolling=True) if move.action == "roll" else self._play(move.action)
        return match._replace(decisions=self.decisions + 1)

    def _play(self, token: str) -> "Match":
        before, position = self.position, notation.play(self.position, token)
        dice, fought = before.dice, self.fought
        if before.phase in ROLLS:
            dice += (int(token),)
        if before.battle and before.dice and not position.dice:
            turn = before.board.turns + 1
            fought += (Fought(before.battle, dice, before.call, turn, position.board.scores),)
        return self._replace(position=position, record=f"{self.record} {token}", fought=fought)
