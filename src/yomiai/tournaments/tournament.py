"""A tournament as its log leaves it. Pure: a tournament and a minute give the next tournament."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from yomiai.games.contract import Game, Json
from yomiai.tables.store.tournaments import Charter, Minute

T = TypeVar("T")

FORMAT = 1
FEWEST_PLAYERS = 3
MOST_PLAYERS = 200
MOST_ROUNDS = 20
CLOCKS = range(5, 601)
"""Seconds for each decision."""

Kind = Literal["join", "change", "round", "call", "results", "finish"]


class Player(NamedTuple):
    name: str
    holder: str
    """The hash of the player's token."""
    removed: bool = False


class Result(NamedTuple):
    """Copied from a table as its game ends, since the table may be deleted first."""

    winner: int | None
    scores: Sequence[int]
    record: str
    by_cpu: Sequence[Sequence[int]]
    """The turn and seat of each move that a CPU made in a person's place."""

    def points(self, seat: int) -> float:
        if self.winner is not None:
            return float(self.winner == seat)
        # At a table of more than two, a draw is only between those who share the best score.
        shared = [score for score in self.scores if self.scores.count(score) > 1]
        return 0.5 * (self.scores[seat] == max(shared, default=self.scores[seat]))


class Pairing(NamedTuple):
    table: str
    players: Sequence[int | None]
    """By seat: a player's number, or None for a CPU."""
    result: Result | None = None


class Round(NamedTuple):
    options: Json
    """Settled once, for all its tables."""
    pairings: tuple[Pairing, ...]
    called: bool = False
    """The host has ended it, so CPUs finish its games."""

    @property
    def over(self) -> bool:
        return all(pairing.result for pairing in self.pairings)


class Tournament(NamedTuple):
    charter: Charter
    game: Game[Any]
    changed_at: float
    last_round: int
    """Lower than was planned if the host has finished early."""
    version: int = 0
    players: tuple[Player, ...] = ()
    """A player's number is their place here, so the removed stay."""
    rounds: tuple[Round, ...] = ()
    changes: int = 0

    @classmethod
    def of(cls, charter: Charter, game: Game[Any]) -> "Tournament":
        return cls(charter, game, charter.at, charter.settings["rounds"])

    @property
    def in_play(self) -> Round | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].over else None

    @property
    def ended_rounds(self) -> tuple[Round, ...]:
        return self.rounds[:-1] if self.in_play else self.rounds

    @property
    def over(self) -> bool:
        return len(self.rounds) >= self.last_round and not self.in_play

    @property
    def present(self) -> list[int]:
        return [number for number, player in enumerate(self.players) if not player.removed]

    def is_host(self, holder: str | None) -> bool:
        return bool(holder == self.charter.settings["host"])

    def player_of(self, holder: str | None) -> int | None:
        return next((n for n, player in enumerate(self.players) if player.holder == holder), None)

    def after(self, minute: Minute) -> "Tournament":
        changed = self._changed_by(minute.kind, minute.facts)
        return changed._replace(version=minute.version, changed_at=minute.at)

    def _changed_by(self, kind: str, facts: Json) -> "Tournament":
        match kind:
            case "join":
                return self._replace(players=(*self.players, Player(**facts)))
            case "change":
                player = self.players[facts["player"]]._replace(**facts["to"])
                players = _with(self.players, facts["player"], player)
                return self._replace(players=players, changes=self.changes + 1)
            case "round":
                pairings = tuple(Pairing(**each) for each in facts["pairings"])
                return self._replace(rounds=(*self.rounds, Round(facts["options"], pairings)))
            case "call":
                return self._with_round(called=True)
            case "results":
                pairings = tuple(
                    each._replace(result=Result(**facts[each.table]))
                    if each.table in facts
                    else each
                    for each in self.rounds[-1].pairings
                )
                return self._with_round(pairings=pairings)
            case "finish":
                return self._replace(last_round=len(self.rounds))
        raise ValueError(f"a tournament's log has an entry of the unknown kind {kind}")

    def _with_round(self, **changes: Any) -> "Tournament":
        return self._replace(rounds=(*self.rounds[:-1], self.rounds[-1]._replace(**changes)))


def _with(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])
