"""Everyone's chance of winning the game, at any point of it.

A battle, and any final battle that it leads to, is worked out over all its dice, with each seat
making the choice that is best for itself. Only the chances between turns are estimates.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import product
from operator import mul

from yomiai.games.million.cpu.outlook import outlook, shares_at_the_end
from yomiai.games.million.notation import play, tokens_due
from yomiai.games.million.odds import CALLS, FACES, Call, lost_at_once, winning_faces
from yomiai.games.million.rules import Battle, Board, Position, end_battle

Chances = tuple[float, ...]
"""By seat, from 0 to 1. They add up to 1."""

ROUNDING = 1e-12
"""Two chances that differ by less than this are the same."""


# Room for a turn's positions, which its tokens ask about again and again.
@lru_cache(1024)
def chances(position: Position) -> Chances:
    board, phase, battle, dice, call, _ = position
    if position.over:
        return shares_at_the_end(position)
    if battle is None:
        return outlook(board)
    if phase == "pick":
        return _best_for(battle.caller, list(choices(position).values()))
    endings = _endings(board, battle)
    if call:
        return endings.called(dice, call) if phase == "answer" else endings.rolled(dice, call)
    throws, shares = _throws(dice)
    return _mean(shares, map(endings.thrown, throws))


def choices(position: Position) -> dict[str, Chances]:
    """The chances after each call, answer or pick that is open."""
    return {token: chances(play(position, token)) for token in tokens_due(position)}


class _Endings:
    """The chances after each way that one battle can end, and so at each point before."""

    def __init__(self, board: Board, battle: Battle) -> None:
        self.battle = battle
        self.lost = chances(end_battle(board, battle, "wrong", None))
        self.won = {call: chances(end_battle(board, battle, "right", call)) for call in CALLS}
        self.folded = [] if battle.final else [chances(end_battle(board, battle, "fold", None))]
        self._thrown: dict[tuple[int, ...], Chances] = {}

    def rolled(self, dice: tuple[int, ...], call: Call) -> Chances:
        right = len(winning_faces(dice)[call]) / 6
        both = zip(self.won[call], self.lost, strict=True)
        return tuple([lost + right * (won - lost) for won, lost in both])

    def called(self, dice: tuple[int, ...], call: Call) -> Chances:
        return _best_for(self.battle.defender, [self.rolled(dice, call), *self.folded])

    def thrown(self, dice: tuple[int, ...]) -> Chances:
        if lost_at_once(dice):
            return self.lost
        if dice not in self._thrown:
            called = [self.called(dice, call) for call in CALLS]
            self._thrown[dice] = _best_for(self.battle.caller, called)
        return self._thrown[dice]


_endings = lru_cache(256)(_Endings)


@cache
def _throws(dice: tuple[int, ...]) -> tuple[list[tuple[int, ...]], list[float]]:
    """How the first three dice may go on from these. One throw stands for all with the same tie."""
    throws = [dice + rest for rest in product(FACES, repeat=3 - len(dice))]
    ties = Counter(first + second - third for first, second, third in throws)
    return [(tie, 1, 1) for tie in ties], [count / len(throws) for count in ties.values()]


def _best_for(seat: int, options: Sequence[Chances]) -> Chances:
    """Equally good options are equally likely, so that a pick leans towards no seat."""
    most = max([option[seat] for option in options])
    best = [option for option in options if most - option[seat] < ROUNDING]
    return best[0] if len(best) == 1 else _mean([1 / len(best)] * len(best), best)


def _mean(shares: Sequence[float], ways: Iterable[Chances]) -> Chances:
    return tuple(sum(map(mul, shares, seat)) for seat in zip(*ways, strict=True))
