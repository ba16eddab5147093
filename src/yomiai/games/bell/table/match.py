"""A game at a table: a position, plus the secrets of the dive in progress."""

from collections.abc import Mapping
from typing import NamedTuple

from yomiai.games.bell.chart import Reading, all_readings, reader, readings_of
from yomiai.games.bell.notation import Action, parse_reading
from yomiai.games.bell.rules import Play, Position
from yomiai.games.bell.table.sealed import Sealed, Secrets, opened_dive
from yomiai.games.bell.table.view_types import DiveView
from yomiai.games.contract import Json, Move
from yomiai.games.errors import IllegalAction


class Match(NamedTuple):
    options: Json
    position: Position
    opened: tuple[DiveView, ...]
    """The dives played, with the secrets that each one opened."""
    secrets: Secrets = Secrets()
    budget: int | None = None
    """What the rival's last action left it to risk in this dive."""

    @classmethod
    def at(cls, options: Json, position: Position, readings: Mapping[int, Reading]) -> "Match":
        """A match that takes up a record, whose dives had no seals."""
        opened = tuple(
            opened_dive(position, number, Secrets(reading=readings.get(number)))
            for number in range(len(position.dives))
        )
        return cls(options, position, opened)

    def undecided(self) -> tuple[int, ...]:
        if self.position.over:
            return ()
        first, second = self.secrets.choices
        return (() if first else (0,)) + (() if second else (1,))

    def to_act(self) -> tuple[int, ...]:
        """The sides that may choose now. A chart's reader waits for its reading."""
        waiting = reader(self.position) if self.secrets.reading is None else None
        sides = self.undecided()
        return sides if waiting is None else tuple(side for side in sides if side != waiting)

    def owed_readings(self) -> list[Reading]:
        """The readings that chance must now pick among; none unless it is chance's turn."""
        side = reader(self.position)
        if side is None or self.secrets.reading or self.secrets.choices[1 - side] is None:
            return []
        return readings_of(self.position, 1 - side, self._play(1 - side))

    def after(self, move: Move) -> "Match":
        secrets = self._read(move.action) if move.seat is None else self._seal(move.seat, move)
        match = self._replace(secrets=secrets)
        if match.undecided() or match.owed_readings():
            return match
        position = self.position.dive(match._play(0), match._play(1))
        opened = (*self.opened, opened_dive(position, len(self.opened), secrets))
        return Match(self.options, position, opened, budget=match._next_budget())

    def _next_budget(self) -> int | None:
        for side, sealed in enumerate(self.secrets.choices):
            if sealed and sealed.budgets:
                return sealed.budgets[self.position.legal(1 - side).index(self._play(1 - side))]
        return self.budget

    def _read(self, action: str) -> Secrets:
        reading = parse_reading(action)
        if reading not in self.owed_readings():
            raise IllegalAction("impossible_reading", "no chart could show this now")
        return self.secrets._replace(reading=reading)

    def _seal(self, side: int, move: Move) -> Secrets:
        choice, forecast, budgets = Action.parse(move.action)
        if isinstance(choice, tuple):
            self.position.check(side, choice)
            allowed = self.to_act()
        else:
            if reader(self.position) != side or sorted(choice) != all_readings(
                self.position, 1 - side
            ):
                raise IllegalAction("bad_table", "a chart's table has one row for each reading")
            for play in choice.values():
                self.position.check(side, play)
            allowed = self.undecided()
        if side not in allowed:
            raise IllegalAction("not_your_turn", "this side cannot choose now")
        sealed = Sealed(choice, move.action.partition(";")[0], move.salt, forecast, budgets)
        first, second = self.secrets.choices
        return self.secrets._replace(choices=(first, sealed) if side else (sealed, second))

    def _play(self, side: int) -> Play:
        sealed = self.secrets.choices[side]
        assert sealed is not None
        if isinstance(sealed.choice, tuple):
            return sealed.choice
        assert self.secrets.reading is not None
        return sealed.choice[self.secrets.reading]
