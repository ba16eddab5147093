"""What one move brought about, in the order that a page shows it."""

from collections.abc import Iterator

from yomiai.games.contract import Event
from yomiai.games.million.table.match import Match
from yomiai.games.million.table.view import battle_view, board_view, fought_view

SECONDS_TO_SHOW = {
    "move": 2.6,
    "battle": 1.6,
    "die": 1.5,
    "call": 0.8,
    "answer": 0.6,
    "settled": 2.6,
    "million": 3.1,
}


def events(before: Match, after: Match, token: str) -> Iterator[Event]:
    was, now = before.position, after.position
    if now is was:
        return
    seat, battle = was.actor, now.battle
    settled = len(after.fought) > len(before.fought)

    if was.battle is None:
        # The turn may have passed on already, but this event is still the mover's.
        board = board_view(now.board._replace(turns=was.board.turns))
        facts = {"seat": seat, "die": int(token), "from": was.board.square(seat), "board": board}
        yield Event("move", facts)
    elif was.phase != "pick":
        step = after.fought[-1] if settled else now
        shown = battle_view(was.battle, step.dice, step.call)
        kind = was.phase if was.phase in ("call", "answer") else "die"
        yield Event(kind, {"seat": seat, "token": token, "battle": shown})

    if settled:
        yield Event("settled", {"battle": fought_view(now.board.rules, after.fought[-1])})
        if battle:
            yield Event("million", {"seat": battle.caller})
    if battle and not now.dice:
        shown = battle_view(battle, (), None)
        yield Event("choice" if now.phase == "pick" else "battle", {"battle": shown})
    elif now.over:
        yield Event("over", {"winner": now.winner})
    elif battle is None:
        yield Event("turn", {"board": board_view(now.board)})
