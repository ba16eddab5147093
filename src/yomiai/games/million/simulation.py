"""Many games between CPUs, to see what a set of house rules does."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from random import Random

from yomiai.games.million.cpu import LEVELS, Player
from yomiai.games.million.house import HouseRules
from yomiai.games.million.rules import FINISH, ROLLS, Position, answer, make_call, pick, roll, start

BATCH = 500
"""Games to one random generator, so that a seed gives the same tally on any number of cores."""


@dataclass
class Tally:
    """Counters of games, and of folds and chances to fold, keyed by seat as listed."""

    winners: Counter[int | None] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    folds: Counter[int] = field(default_factory=Counter)
    answers: Counter[int] = field(default_factory=Counter)
    out_of_laps: int = 0

    @property
    def games(self) -> int:
        return self.winners.total()

    def turns_within(self, share: float) -> int:
        """The fewest turns within which this share of the games ended."""
        lengths = sorted(self.turns)
        ended = list(accumulate(self.turns[length] for length in lengths))
        return lengths[bisect_left(ended, share * self.games)]

    def fold_rate(self, seat: int) -> float:
        return self.folds[seat] / max(self.answers[seat], 1)

    def add(self, other: "Tally") -> None:
        self.winners += other.winners
        self.turns += other.turns
        self.folds += other.folds
        self.answers += other.answers
        self.out_of_laps += other.out_of_laps


def batches(games: int) -> list[range]:
    return [range(first, min(first + BATCH, games)) for first in range(0, games, BATCH)]


def play_batch(house: HouseRules, levels: Sequence[str], seed: int, games: range) -> Tally:
    """Play these numbered games. Who starts rotates with the number."""
    rng, tally = Random(f"{seed}:{games.start}"), Tally()
    seats = len(levels)
    orders = [[(first + seat) % seats for seat in range(seats)] for first in range(seats)]
    for game in games:
        listed = orders[game % seats]
        _play(start(house, seats), [LEVELS[levels[seat]] for seat in listed], listed, rng, tally)
    return tally


def _play(
    position: Position, players: list[Player], listed: list[int], rng: Random, tally: Tally
) -> None:
    random = rng.random
    while True:
        phase = position.phase
        if phase in ROLLS:
            position = roll(position, int(random() * 6) + 1)
        elif (battle := position.battle) is None:
            break
        elif phase == "call":
            position = make_call(position, players[battle.caller].call(position, battle, rng))
        elif phase == "answer":
            seat = battle.defender
            fold = players[seat].folds(position, battle, rng)
            tally.answers[listed[seat]] += 1
            tally.folds[listed[seat]] += fold
            position = answer(position, fold)
        else:
            position = pick(position, players[battle.caller].pick(position, battle, rng))
    tally.winners[None if position.winner is None else listed[position.winner]] += 1
    tally.turns[position.board.turns] += 1
    tally.out_of_laps += max(position.board.travelled) >= FINISH
