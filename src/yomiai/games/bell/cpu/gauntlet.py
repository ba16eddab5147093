"""One score for a player: every built-in CPU, on fixed deals, from both sides of each."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from yomiai.games.bell.cpu.arena import Player, play_game
from yomiai.games.bell.deal import Manifest, deal
from yomiai.games.intervals import Interval, interval_over_deals

DEALS = 40
SIDES = (0, 1)

Points = Mapping[str, float]
"""What the player took from each opponent on one deal: 1 for a win, and a half for a draw."""


class Score(NamedTuple):
    score: float
    interval: Interval


def fixed_deal(number: int) -> Manifest:
    return deal(Random(f"gauntlet {number}"))


def play(
    name: str, opponents: Sequence[str], player: Callable[[str], Player], deals: int = DEALS
) -> Iterator[Points]:
    """Deal by deal, so that each is solved once. `player` makes a new player from its name."""
    pairs = {opponent: (player(name), player(opponent)) for opponent in opponents}
    for number in range(deals):
        yield {
            opponent: sum(_points(pair, opponent, number, side) for side in SIDES)
            for opponent, pair in pairs.items()
        }


def _points(pair: tuple[Player, Player], opponent: str, number: int, side: int) -> float:
    # Each game has its own chance, so that a change in one game leaves the others as they were.
    rng = Random(f"gauntlet {number} {opponent} {side}")
    winner = play_game(fixed_deal(number), (pair[side], pair[1 - side]), rng).winner
    return 0.5 if winner is None else float(winner == side)


def score(deals: Sequence[Points], opponents: Sequence[str]) -> Score:
    """The share of the points that were to be had from these opponents."""
    points = [sum(taken[opponent] for opponent in opponents) for taken in deals]
    games = [len(SIDES) * len(opponents)] * len(deals)
    return Score(round(sum(points) / sum(games), 6), interval_over_deals(points, games))
