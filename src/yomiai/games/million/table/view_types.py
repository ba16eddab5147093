"""The shape of a view. `python -m scripts.typedefs` writes it out for the scripts."""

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
    biggest: list[FoughtView]
    faces: list[list[int]]
    """For each seat, how often it rolled each face."""
    as_uneven: float
    """How often fair dice come out at least this unevenly."""


class MillionView(GameView, BoardView):
    rules: RulesView
    last_lap: int
    phase: Phase
    actor: int | None
    battle: BattleView | None
    last_battle: FoughtView | None
    result: ResultView | None
