"""Many games between CPUs, to see what a set of house rules does."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from random import Random

from yomiai.games.contract import Json
from yomiai.games.errors import blame
from yomiai.games.million.cpu import LEVELS, Player
from yomiai.games.million.house import HouseRules
from yomiai.games.million.notation import replay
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


def play_batch(
    house: HouseRules,
    levels: Sequence[str],
    seed: int,
    games: range,
    players: Mapping[str, Player] = LEVELS,
    on_game: Callable[[Json], object] | None = None,
) -> Tally:
    """Play these numbered games. Who starts rotates with the number."""
    rng, tally = Random(f"{seed}:{games.start}"), Tally()
    seats = len(levels)
    orders = [[(first + seat) % seats for seat in range(seats)] for first in range(seats)]
    for game in games:
        listed = orders[game % seats]
        names = [levels[seat] for seat in listed]
        tokens: list[object] = []
        try:
            end = _play(
                start(house, seats), [players[n] for n in names], listed, rng, tally, tokens
            )
        except (Exception, SystemExit) as error:
            record = _record(seats, tokens)
            seat = replay(record, house).actor
            raise blame(names[seat], record, seat, error) from error
        if on_game:
            facts = {"players": names, "scores": end.board.scores, "winner": end.winner}
            on_game({"record": _record(seats, tokens), **facts, "rules": house.as_json()})
    return tally


def _record(seats: int, tokens: list[object]) -> str:
    return " ".join(map(str, [seats, "|", *tokens]))


def _play(
    position: Position,
    players: list[Player],
    listed: list[int],
    rng: Random,
    tally: Tally,
    tokens: list[object],
) -> Position:
    random, note = rng.random, tokens.append
    while True:
        phase = position.phase
        if phase in ROLLS:
            note(die := int(random() * 6) + 1)
            position = roll(position, die)
        elif (battle := position.battle) is None:
            break
        elif phase == "call":
            note(call := players[battle.caller].call(position, battle, rng))
            position = make_call(position, call)
        elif phase == "answer":
            seat = battle.defender
            fold = players[seat].folds(position, battle, rng)
            note("fold" if fold else "stay")
            tally.answers[listed[seat]] += 1
            tally.folds[listed[seat]] += fold
            position = answer(position, fold)
        else:
            defender = players[battle.caller].pick(position, battle, rng)
            note(f"@{defender + 1}")
            position = pick(position, defender)
    tally.winners[None if position.winner is None else listed[position.winner]] += 1
    tally.turns[position.board.turns] += 1
    tally.out_of_laps += max(position.board.travelled) >= FINISH
    return position
