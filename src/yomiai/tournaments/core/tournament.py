"""A tournament as its log leaves it. Pure: a tournament and an entry give the next tournament."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from yomiai.games.contract import Game, Json
from yomiai.tables.core.errors import TableError
from yomiai.tournaments.core.errors import TournamentError
from yomiai.tournaments.core.log import FORMAT, Entry, Kind, Setup
from yomiai.tournaments.core.result import Result
from yomiai.tournaments.core.view_types import Status

FEWEST_PLAYERS = 3
MOST_PLAYERS = 200
MOST_ROUNDS = 20
CLOCKS = range(5, 601)
"""Seconds for each decision."""


class Player(NamedTuple):
    name: str
    holder: str
    """The hash of the player's token."""
    removed: bool = False
    status: Status = "in"
    own_changes: int = 0
    """How often they have sat out or come back by themselves."""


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
    roll: tuple[Player, ...] = ()
    """The players as they stood when it was paired."""

    @property
    def over(self) -> bool:
        return all(pairing.result for pairing in self.pairings)


class Tournament(NamedTuple):
    setup: Setup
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
    def of(cls, setup: Setup, games: Mapping[str, Game[Any]]) -> "Tournament":
        if setup.format > FORMAT:
            raise TableError("newer_format")
        if setup.game not in games:
            raise TournamentError("unknown_tournament")
        return cls(setup, games[setup.game], setup.at, setup.settings["rounds"])

    @property
    def size(self) -> int:
        """As so many of a table's entries, which take about as much memory."""
        results = (each.result for played in self.rounds for each in played.pairings)
        return self.version + sum(2 + len(result.by_cpu) // 5 for result in results if result)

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

    @property
    def ready(self) -> list[int]:
        """Those whom the next round will seat."""
        return [number for number in self.present if self.players[number].status == "in"]

    def is_host(self, holder: str | None) -> bool:
        return bool(holder == self.setup.settings["host"])

    def player_of(self, holder: str | None) -> int | None:
        return next((n for n, player in enumerate(self.players) if player.holder == holder), None)

    def entry(self, kind: Kind, at: float, **facts: object) -> Entry:
        """An entry that would come next in this tournament's log."""
        return Entry(self.version + 1, kind, at, facts)

    def after(self, entry: Entry) -> "Tournament":
        changed = self._changed_by(entry.kind, entry.facts)
        return changed._replace(version=entry.version, changed_at=entry.at)

    def _changed_by(self, kind: str, facts: Json) -> "Tournament":
        match kind:
            case "join":
                return self._replace(players=(*self.players, Player(**facts)))
            case "change":
                changed = self._with_player(facts["player"], **facts["to"])
                return changed._replace(changes=self.changes + 1)
            case "status":
                times = self.players[facts["player"]].own_changes + 1
                return self._with_player(facts["player"], status=facts["to"], own_changes=times)
            case "round":
                pairings = tuple(Pairing(**each) for each in facts["pairings"])
                paired = Round(facts["options"], pairings, roll=self.players)
                return self._replace(rounds=(*self.rounds, paired))
            case "call":
                return self._with_round(called=True)
            case "results":
                return self._with_results(facts)
            case "finish":
                return self._replace(last_round=len(self.rounds))
        raise ValueError(f"a tournament's log has an entry of the unknown kind {kind}")

    def _with_results(self, results: Json) -> "Tournament":
        changed, pairings = self, list(self.rounds[-1].pairings)
        for place, pairing in enumerate(pairings):
            if pairing.table in results:
                result = Result(**results[pairing.table])
                pairings[place] = pairing._replace(result=result)
                for seat, player in enumerate(pairing.players):
                    if player is not None and seat in result.away:
                        changed = changed._with_player(player, status="away")
        return changed._with_round(pairings=tuple(pairings))

    def _with_player(self, number: int, **changes: Any) -> "Tournament":
        players = list(self.players)
        players[number] = players[number]._replace(**changes)
        return self._replace(players=tuple(players))

    def _with_round(self, **changes: Any) -> "Tournament":
        return self._replace(rounds=(*self.rounds[:-1], self.rounds[-1]._replace(**changes)))
