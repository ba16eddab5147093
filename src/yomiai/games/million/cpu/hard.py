"""The hard CPU, which plays for the game and not for points.

It tries each way that a battle can end, by the rules themselves, and takes the choice with the best
chance of winning the game. That chance is exact through a final battle, and estimated after it.
"""

from collections import Counter
from itertools import product
from random import Random

from yomiai.games.million.cpu.normal import folding_is_cheaper
from yomiai.games.million.cpu.outlook import outlook, shares_at_the_end
from yomiai.games.million.odds import CALLS, FACES, Call, lost_at_once, winning_faces
from yomiai.games.million.rules import Battle, Board, Ending, Position, end_battle

FINAL_WIN = 143 / 324
"""The caller's chance in a final battle, with the likeliest call."""

_CHAINED_FINALS = 2

# One throw of three dice for each second die that would tie, with how many throws are like it.
_THROWS = [dice for dice in product(FACES, repeat=3) if not lost_at_once(dice)]
_TIES = Counter(dice[0] + dice[1] - dice[2] for dice in _THROWS)
_OPEN = [((tie, 1, 1), count / 6**3) for tie, count in _TIES.items()]
_AT_ONCE = 1 - len(_THROWS) / 6**3


class Hard:
    def pick(self, position: Position, battle: Battle, rng: Random) -> int:
        def chance(defender: int) -> float:
            against = battle._replace(defenders=(defender,))
            return _Stakes(position.board, against, battle.caller).before_dice()

        return max(battle.defenders, key=chance)

    def call(self, position: Position, battle: Battle, rng: Random) -> Call:
        stakes = _Stakes(position.board, battle, battle.caller)
        faces = winning_faces(position.dice)
        return max(CALLS, key=lambda call: (stakes.called(position.dice, call), len(faces[call])))

    def folds(self, position: Position, battle: Battle, rng: Random) -> bool:
        assert position.call is not None
        stakes = _Stakes(position.board, battle, battle.defender)
        return stakes.ending("fold") > stakes.rolled(position.dice, position.call)


class _Stakes:
    """One seat's chance of winning the game, at each point of one battle."""

    def __init__(self, board: Board, battle: Battle, seat: int) -> None:
        self.board, self.battle, self.seat = board, battle, seat
        self._known: dict[tuple[Ending, bool], float] = {}

    def ending(self, how: Ending, call: Call | None = None) -> float:
        key = (how, call == "equal")
        if key not in self._known:
            self._known[key] = _chance(end_battle(self.board, self.battle, how, call), self.seat)
        return self._known[key]

    def rolled(self, dice: tuple[int, ...], call: Call) -> float:
        right = len(winning_faces(dice)[call]) / 6
        return right * self.ending("right", call) + (1 - right) * self.ending("wrong")

    def called(self, dice: tuple[int, ...], call: Call) -> float:
        """Expects the defender to fold when the points say so, as most people do."""
        if not self.battle.final and folding_is_cheaper(self.battle, dice, call):
            return self.ending("fold")
        return self.rolled(dice, call)

    def before_dice(self) -> float:
        return _AT_ONCE * self.ending("wrong") + sum(
            share * max(self.called(dice, call) for call in CALLS) for dice, share in _OPEN
        )


def _chance(position: Position, seat: int, finals: int = _CHAINED_FINALS) -> float:
    board, battle = position.board, position.battle
    if position.over:
        return shares_at_the_end(position)[seat]
    if battle is None or finals == 0:
        return outlook(board)[seat]
    after_losing = _chance(end_battle(board, battle, "wrong", None), seat, finals - 1)
    return FINAL_WIN * (battle.caller == seat) + (1 - FINAL_WIN) * after_losing
