"""Matches between CPUs, without a table."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from yomiai.games.bell import captains, cpu
from yomiai.games.bell.chart import Choice, readings_of
from yomiai.games.bell.deal import Manifest, deal
from yomiai.games.bell.rules import Play, Position, start
from yomiai.games.intervals import Interval, interval_over_deals

Player = Callable[[Position, int, Random], Choice]


class Tally:
    """Who won the games of `play_games`, deal by deal. A player is 0 or 1, and None is a draw."""

    def __init__(self) -> None:
        self._deals: list[Counter[int | None]] = []
        self._manifest: Manifest | None = None

    def add(self, first: int, end: Position) -> None:
        if end.manifest != self._manifest:
            self._manifest = end.manifest
            self._deals.append(Counter())
        self._deals[-1][None if end.winner is None else end.winner ^ first] += 1

    def wins(self, player: int | None) -> int:
        return sum(winners[player] for winners in self._deals)

    def interval(self, player: int) -> Interval:
        wins = [winners[player] for winners in self._deals]
        return interval_over_deals(wins, [winners.total() for winners in self._deals])


def player(level: str) -> Player:
    """Easy, normal or a captain."""
    if level in cpu.LEVELS:
        return partial(cpu.choose, level)
    return lambda position, side, _: captains.choose(level, position, side)


def match(
    players: tuple[Player, Player], games: int, rng: Random, deals: int | None = None
) -> Iterator[int | None]:
    """Each game's winner, as an index into `players`, or None for a draw."""
    for first, end in play_games(players, games, rng, deals):
        yield None if end.winner is None else end.winner ^ first


def play_games(
    players: tuple[Player, Player], games: int, rng: Random, deals: int | None = None
) -> Iterator[tuple[int, Position]]:
    """For each game, which of the players took the first side, and the final position.

    The players change sides every game. The games are shared evenly among `deals` deals, those on
    one deal coming together; without it, each has a deal of its own.
    """
    deals = min(deals or games, games)
    for game in range(games):
        if game * deals % games < deals:
            manifest = deal(rng)
        swap = game % 2
        yield swap, play_game(manifest, (players[swap], players[1 - swap]), rng)


def play_game(manifest: Manifest, players: tuple[Player, Player], rng: Random) -> Position:
    position = start(manifest)
    while not position.over:
        choices = players[0](position, 0, rng), players[1](position, 1, rng)
        position = dive(position, choices, rng)
    return position


def dive(position: Position, choices: tuple[Choice, Choice], rng: Random) -> Position:
    """The next position, with chance picking the reading of a chart."""
    return position.dive(*(_play(position, side, choices, rng) for side in (0, 1)))


def _play(position: Position, side: int, choices: tuple[Choice, Choice], rng: Random) -> Play:
    own, blind = choices[side], choices[1 - side]
    if isinstance(own, tuple):
        return own
    assert isinstance(blind, tuple)
    return own[rng.choice(readings_of(position, 1 - side, blind))]
