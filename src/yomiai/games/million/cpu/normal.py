"""The normal CPU, which looks no further than this battle's points."""

from random import Random

from yomiai.games.million.odds import Call, winning_faces
from yomiai.games.million.rules import Battle, Position


def folding_is_cheaper(battle: Battle, dice: tuple[int, ...], call: Call) -> bool:
    right = len(winning_faces(dice)[call])
    return 6 * battle.fold_price < right * battle.prize(call) - (6 - right) * battle.stake


class Normal:
    """Makes the likeliest call, and folds when that is cheaper on average."""

    def pick(self, position: Position, battle: Battle, rng: Random) -> int:
        # A caller loses more often than not, and the poorest rival is the safest one to pay.
        return min(battle.defenders, key=position.board.scores.__getitem__)

    def call(self, position: Position, battle: Battle, rng: Random) -> Call:
        faces = winning_faces(position.dice)
        return "high" if len(faces["high"]) > len(faces["low"]) else "low"

    def folds(self, position: Position, battle: Battle, rng: Random) -> bool:
        assert position.call is not None
        return folding_is_cheaper(battle, position.dice, position.call)
