"""The shapes of a view and a review. `python -m scripts.typedefs` writes them for the scripts."""

from typing import Literal, TypedDict

from yomiai.games.contract import GameView
from yomiai.games.million.house import RulesView
from yomiai.games.million.odds import Call
from yomiai.games.million.rules import Ending, Phase


class BoardView(TypedDict):
    turns: int
    mover: int
    squares: list[int]
    laps: list[int]
    rate_laps: list[int]
    rates: list[int]
    next_rates: list[int]


class BattleView(TypedDict):
    caller: int
    defenders: list[int]
    """Several only until one is picked."""
    final: bool
    stake: int
    """The rate or, in a final battle, the penalty."""
    fold_price: int | None
    prizes: dict[Call, int]
    dice: list[int]
    """The defender's two, then the caller's."""
    range: list[int] | None
    """The least and the most that the caller can total."""
    winning_faces: dict[Call, list[int]] | None
    call: Call | None


class FoughtView(BattleView):
    turn: int
    ending: Ending
    payer: int
    paid: int | None
    amount: int


class ResultView(TypedDict):
    by: Literal["final", "laps"]
    battles: int
    history: list[list[int]]
    """For each battle, its turn and then everyone's score."""
    finals: list[list[int]]
    """The turn and the millionaire of each final battle."""
    deciding: FoughtView | None
    """The final battle that was won or, by laps, the one that gave the winner the lead for good."""


class MillionView(GameView, BoardView):
    rules: RulesView
    last_lap: int
    phase: Phase
    actor: int | None
    battle: BattleView | None
    last_battle: FoughtView | None
    result: ResultView | None


class Decision(TypedDict):
    seat: int
    turn: int
    phase: Phase
    """`pick`, `call` or `answer`."""
    final: bool
    stake: int
    dice: list[int]
    call: Call | None
    """The call that is being answered."""
    made: str
    best: str
    chance: float
    """The seat's, had it chosen the best. After a call that was answered, the least it would be."""
    loss: float


class Review(TypedDict):
    """In points of winning chance. For each seat, `start + luck - lost + gifts` is `end`."""

    decisions: list[Decision]
    start: list[float]
    luck: list[float]
    lost: list[float]
    """By the seat's own choices."""
    gifts: list[float]
    """From the others' choices, which can also harm it."""
    end: list[float]
    luck_by_turn: list[list[float]]
