"""The rules: each step takes a position and gives the next.

The steps trust their input, since the simulation takes millions of them; `notation.play` checks
a token before it takes one.
"""

from typing import Literal, NamedTuple

from yomiai.games.million import display
from yomiai.games.million.house import LAST_LAP, SQUARES, HouseRules
from yomiai.games.million.odds import Call, lost_at_once, right_call

SEAT_COUNTS = range(2, 7)
FINISH = (LAST_LAP - 1) * SQUARES
"""How far a piece has travelled when it enters the last lap."""

Phase = Literal["move", "pick", "defend", "attack", "call", "answer", "decide", "over"]
"""`defend` is the defender's two dice, `attack` the caller's first and `decide` the second."""

ROLLS = frozenset({"move", "defend", "attack", "decide"})

Ending = Literal["at_once", "fold", "right", "wrong"]


class Battle(NamedTuple):
    caller: int
    defenders: tuple[int, ...]
    """Several only until the caller has picked one."""
    stake: int
    """The rate; in a final battle, the penalty."""
    final: bool

    @property
    def defender(self) -> int:
        return self.defenders[0]

    @property
    def fold_price(self) -> int:
        return self.stake // 2

    def prize(self, call: Call | None) -> int:
        """What the defender pays for a right call."""
        return 0 if self.final else self.stake * 2 if call == "equal" else self.stake


class Board(NamedTuple):
    """What a battle leaves alone until it ends."""

    rules: HouseRules
    travelled: tuple[int, ...]
    """Squares that each piece has moved in all."""
    scores: tuple[int, ...]
    turns: int
    """Turns that are over."""

    @property
    def mover(self) -> int:
        return self.turns % len(self.scores)

    def square(self, seat: int) -> int:
        return self.travelled[seat] % SQUARES

    def lap(self, seat: int) -> int:
        return self.travelled[seat] // SQUARES + 1

    def rate_lap(self, seat: int) -> int:
        """The lap whose rate this seat's battles are at."""
        leader = self.rules.rate_lap == "leader"
        return (max(self.travelled) if leader else self.travelled[seat]) // SQUARES + 1


class Position(NamedTuple):
    board: Board
    phase: Phase
    battle: Battle | None = None
    dice: tuple[int, ...] = ()
    """The battle's dice so far: the defender's two, then the caller's."""
    call: Call | None = None
    winner: int | None = None

    def __repr__(self) -> str:
        return f"<Position {list(self.board.scores)}, {display.standing(self)}>"

    def __str__(self) -> str:
        return display.as_text(self)

    def _repr_svg_(self) -> str:
        return display.as_svg(self)

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def actor(self) -> int:
        """The seat that rolls or chooses next."""
        if self.battle is None:
            return self.board.mover
        return self.battle.defender if self.phase in ("defend", "answer") else self.battle.caller


def start(rules: HouseRules, seats: int) -> Position:
    return Position(Board(rules, (0,) * seats, (rules.start,) * seats, 0), "move")


def roll(position: Position, die: int) -> Position:
    board, phase, battle, dice, call, _ = position
    if battle is None:
        return _move(board, die)
    dice += (die,)
    if phase == "defend":
        return Position(board, "defend" if len(dice) == 1 else "attack", battle, dice)
    if phase == "attack" and not lost_at_once(dice):
        return Position(board, "call", battle, dice)
    return end_battle(board, battle, ending(dice, call), call)


def pick(position: Position, defender: int) -> Position:
    assert position.battle is not None
    return Position(position.board, "defend", position.battle._replace(defenders=(defender,)))


def make_call(position: Position, call: Call) -> Position:
    board, _, battle, dice, _, _ = position
    assert battle is not None
    return Position(board, "decide" if battle.final else "answer", battle, dice, call)


def answer(position: Position, fold: bool) -> Position:
    board, _, battle, dice, call, _ = position
    assert battle is not None
    if fold:
        return end_battle(board, battle, "fold", call)
    return Position(board, "decide", battle, dice, call)


def ending(dice: tuple[int, ...], call: Call | None) -> Ending:
    """How a battle ended, given that it ended on these dice."""
    if len(dice) == 3:
        return "fold" if call else "at_once"
    return "right" if call == right_call(dice[2] + dice[3], dice[0] + dice[1]) else "wrong"


def payment(
    rules: HouseRules, battle: Battle, how: Ending, call: Call | None
) -> tuple[int, int | None, int]:
    """Who pays, who (if anyone) is paid, and how much."""
    if how == "fold":
        paid = battle.caller if rules.fold_pays == "caller" else None
        return battle.defender, paid, battle.fold_price
    if how == "right":
        return battle.defender, battle.caller, battle.prize(call)
    return battle.caller, battle.defender, battle.stake


def end_battle(board: Board, battle: Battle, how: Ending, call: Call | None) -> Position:
    """The position after a battle that ends in this way."""
    if battle.final and how == "right":
        return Position(board._replace(turns=board.turns + 1), "over", winner=battle.caller)
    rules, travelled, before, turns = board
    payer, paid, amount = payment(rules, battle, how, call)
    scores = list(before)
    scores[payer] -= amount
    if paid is not None:
        scores[paid] += amount
        if scores[paid] > rules.goal:
            scores[paid] = rules.goal
            return _final_battle(Board(rules, travelled, tuple(scores), turns), paid)
    return _end_turn(rules, travelled, tuple(scores), turns)


def _move(board: Board, die: int) -> Position:
    rules, before, scores, turns = board
    mover = turns % len(scores)
    origin = before[mover]
    pieces = list(before)
    pieces[mover] += die
    travelled = tuple(pieces)
    reach = die
    met: tuple[int, ...] = ()
    for seat, place in enumerate(before):
        gap = (place - origin) % SQUARES
        if 0 < gap <= reach:
            met = (*met, seat) if gap == reach else (seat,)
            reach = gap
    if not met:
        return _end_turn(rules, travelled, scores, turns)
    moved = Board(rules, travelled, scores, turns)
    return _begin(moved, Battle(mover, met, rules.rate(moved.rate_lap(mover)), False))


def _final_battle(board: Board, millionaire: int) -> Position:
    others = {seat: score for seat, score in enumerate(board.scores) if seat != millionaire}
    lowest = min(others.values())
    last = tuple(seat for seat, score in others.items() if score == lowest)
    return _begin(board, Battle(millionaire, last, board.rules.penalty, True))


def _begin(board: Board, battle: Battle) -> Position:
    return Position(board, "pick" if len(battle.defenders) > 1 else "defend", battle)


def _end_turn(
    rules: HouseRules, travelled: tuple[int, ...], scores: tuple[int, ...], turns: int
) -> Position:
    board = Board(rules, travelled, scores, turns + 1)
    if travelled[turns % len(scores)] < FINISH:
        return Position(board, "move")
    best = max(scores)
    return Position(board, "over", winner=scores.index(best) if scores.count(best) == 1 else None)
