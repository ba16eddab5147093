"""Playing a puzzle out: the other side's most stubborn defence, and the refutation of a wrong play.

A puzzle's play must win whatever the other side does, so the defence may choose after seeing it.
Where the player reads a chart, the defence first picks the reading, and then has to keep to it.
"""

from yomiai.games.bell.chart import all_readings, reader
from yomiai.games.bell.notation import format_play, format_record
from yomiai.games.bell.rules import Play, Position
from yomiai.games.bell.solver import Equilibrium, Solution, solve
from yomiai.games.bell.solver.outlook import Outlook
from yomiai.games.contract import Json


def question(position: Position, side: int) -> Json:
    """A position as it is put to the side. `winning` is empty if the side has no forced win."""
    outlook = _hardest(solve(position), side)
    return {
        "record": format_record(position),
        "side": side,
        "reading": list(outlook.reading) if outlook.reading else None,
        "winning": [format_play(play) for play in outlook.winning],
    }


def answer(position: Position, side: int, play: Play) -> Json:
    """What comes of a play: the `reply`, and the `record` up to the side's next real choice.

    A right play has `next`, the question there, unless the game is won by then.
    """
    outlook = _hardest(solve(position), side)
    right = play in outlook.winning
    reply = _stubborn(outlook, play) if right else _refutation(outlook, play)
    reached = position.after(side, play, reply)
    while right and not _won(reached) and len(plays := reached.legal(side)) == 1:
        forced = _hardest(solve(reached), side)
        reached = reached.after(side, plays[0], _stubborn(forced, plays[0]))
    return {
        "right": right,
        "reply": format_play(reply),
        "meeting": outlook.meeting(play, reply),
        "record": format_record(reached),
        "next": question(reached, side) if right and not _won(reached) else None,
    }


def _won(position: Position) -> bool:
    return position.over or position.decided


def _hardest(solved: Equilibrium, side: int) -> Outlook:
    """The side's outlook; if it reads a chart, under the reading that leaves it fewest wins."""
    position = solved.position
    readings = all_readings(position, 1 - side) if reader(position) == side else [None]
    outlooks = (Outlook(solved, side, reading) for reading in readings)
    return min(outlooks, key=lambda outlook: len(outlook.winning))


def _refutation(outlook: Outlook, play: Play) -> Play:
    return min(
        outlook.replies, key=lambda reply: (round(outlook.value(play, reply), 9), len(reply))
    )


def _stubborn(outlook: Outlook, play: Play) -> Play:
    """In order: keep the game open, leave the smallest share of winning plays, lose by least."""
    position, side = outlook.solved.position, outlook.side
    following = {reply: position.after(side, play, reply) for reply in outlook.replies}
    solution = Solution(position, [each for each in following.values() if not each.over])

    def ease(reply: Play) -> tuple[bool, float, float]:
        reached = following[reply]
        first, second = reached.dives[-1].plays
        lead = outlook.solved.leads[position.legal(0).index(first), position.legal(1).index(second)]
        won = _won(reached)
        share = 1.0
        if not won:
            share = len(_hardest(solution.at(reached), side).winning) / len(reached.legal(side))
        return won, share, -lead if side else lead

    return min(following, key=ease)
