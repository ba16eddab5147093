"""What anyone may see of a match. Nothing is secret here but the dice to come."""

from typing import cast

from yomiai.games.contract import Facts
from yomiai.games.million.house import LAST_LAP, SQUARES, HouseRules, RulesView
from yomiai.games.million.odds import CALLS, Call, winning_faces
from yomiai.games.million.rules import Battle, Board, Position, ending, payment
from yomiai.games.million.table.match import Fought, Match
from yomiai.games.million.table.view_types import (
    BattleView,
    BoardView,
    FoughtView,
    MillionView,
    ResultView,
)


def view(match: Match, seat: int | None) -> MillionView:
    position, board = match.position, match.position.board
    battle = position.battle
    return {
        "seat": seat,
        "legal": list(match.legal()) if seat in match.to_act() else [],
        "scores": list(board.scores),
        "record": match.record,
        "over": position.over,
        "winner": position.winner,
        "rules": cast(RulesView, board.rules.as_json()),
        "last_lap": LAST_LAP,
        "phase": position.phase,
        "actor": None if position.over else position.actor,
        **board_view(board),
        "battle": battle_view(battle, position.dice, position.call) if battle else None,
        "last_battle": fought_view(board.rules, match.fought[-1]) if match.fought else None,
        "result": _result(match) if position.over else None,
    }


def board_view(board: Board) -> BoardView:
    seats = range(len(board.scores))
    rate_laps = [board.rate_lap(seat) for seat in seats]
    return {
        "turns": board.turns,
        "mover": board.mover,
        "squares": [board.square(seat) for seat in seats],
        "laps": [board.lap(seat) for seat in seats],
        "rate_laps": rate_laps,
        "rates": [board.rules.rate(lap) for lap in rate_laps],
        "next_rates": [board.rules.rate(lap + 1) for lap in rate_laps],
    }


def battle_view(battle: Battle, dice: tuple[int, ...], call: Call | None) -> BattleView:
    """A battle as far as these dice. `range` is the least and most that the caller can total."""
    faces = winning_faces(dice) if len(dice) >= 3 else None
    return {
        "caller": battle.caller,
        "defenders": list(battle.defenders),
        "final": battle.final,
        "stake": battle.stake,
        "fold_price": None if battle.final else battle.fold_price,
        "prizes": {each: battle.prize(each) for each in CALLS},
        "dice": list(dice),
        "range": [dice[2] + 1, dice[2] + 6] if faces else None,
        "winning_faces": {each: list(faces[each]) for each in CALLS} if faces else None,
        "call": call,
    }


def fought_view(rules: HouseRules, fought: Fought) -> FoughtView:
    how = ending(fought.dice, fought.call)
    payer, paid, amount = payment(rules, fought.battle, how, fought.call)
    return {
        **battle_view(fought.battle, fought.dice, fought.call),
        "turn": fought.turn,
        "ending": how,
        "payer": payer,
        "paid": paid,
        "amount": amount,
    }


def position_in(seen: Facts) -> Position:
    """The position that a view shows, without replaying its record."""
    places = zip(seen["laps"], seen["squares"], strict=True)
    travelled = tuple((lap - 1) * SQUARES + square for lap, square in places)
    rules = HouseRules.from_json(seen["rules"])
    board = Board(rules, travelled, tuple(seen["scores"]), seen["turns"])
    shown = seen["battle"]
    if shown is None:
        return Position(board, seen["phase"], winner=seen["winner"])
    battle = Battle(shown["caller"], tuple(shown["defenders"]), shown["stake"], shown["final"])
    return Position(board, seen["phase"], battle, tuple(shown["dice"]), shown["call"])


def _result(match: Match) -> ResultView:
    last = match.fought[-1] if match.fought else None
    by_final = last and last.battle.final and ending(last.dice, last.call) == "right"
    deciding = last if by_final else _took_the_lead(match)
    return {
        "by": "final" if by_final else "laps",
        "battles": len(match.fought),
        "history": [[fought.turn, *fought.scores] for fought in match.fought],
        "finals": [[f.turn, f.battle.caller] for f in match.fought if f.battle.final],
        "deciding": fought_view(match.position.board.rules, deciding) if deciding else None,
    }


def _took_the_lead(match: Match) -> Fought | None:
    """The battle from which the winner led alone to the end. None in a draw."""
    found = None
    for fought in reversed(match.fought):
        leaders = [seat for seat, score in enumerate(fought.scores) if score == max(fought.scores)]
        if leaders != [match.position.winner]:
            break
        found = fought
    return found
