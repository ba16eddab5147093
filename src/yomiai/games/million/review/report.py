"""A game's review: each change in a seat's chance, put down to a die or to a choice."""

from collections.abc import Iterable

from yomiai.games.errors import BadRecord
from yomiai.games.million.house import STANDARD, HouseRules
from yomiai.games.million.notation import ANSWERS, play, positions, split
from yomiai.games.million.review.chances import ROUNDING, chances, choices
from yomiai.games.million.rules import ROLLS, Position
from yomiai.games.million.table.view_types import Decision, Review

MAX_TOKENS = 5_000
"""Six players going all 30 laps take about 3,000."""


def split_for_review(record: str) -> tuple[int, list[str]]:
    """Raises `BadRecord` at once for a record that would take too long."""
    seats, tokens = split(record)
    if len(tokens) > MAX_TOKENS:
        cause = f"a review takes at most {MAX_TOKENS:,} dice and choices, not {len(tokens):,}"
        raise BadRecord("record_too_long", cause, limit=MAX_TOKENS)
    return seats, tokens


def review(record: str, house: HouseRules = STANDARD) -> Review:
    """Raises `BadRecord`. The game need not be over."""
    count, tokens = split_for_review(record)
    position, *later = positions(count, tokens, house)
    start = before = chances(position)
    seats = range(count)
    lost, gifts = [0.0 for _ in seats], [0.0 for _ in seats]
    decisions: list[Decision] = []
    turns: list[list[float]] = []
    for number, (token, following) in enumerate(zip(tokens, later, strict=True), 1):
        after = chances(following)
        if position.phase == "move":
            turns.append([0.0 for _ in seats])
        if position.phase not in ROLLS:
            answers = tokens[number : number + 1] if following.phase == "answer" else []
            decision, loss = _decision(position, token, *answers)
            decisions.append(decision)
            lost[position.actor] += loss
            # Whatever else the choice changed is put down to the others, below.
            gifts[position.actor] += loss
        for seat in seats:
            change = after[seat] - before[seat]
            if position.phase in ROLLS:
                turns[-1][seat] += change
            else:
                gifts[seat] += change
        position, before = following, after
    return {
        "decisions": decisions,
        "start": _each(start),
        "luck": _each(sum(turn[seat] for turn in turns) for seat in seats),
        "lost": _each(lost),
        "gifts": _each(gifts),
        "end": _each(before),
        "luck_by_turn": [_each(turn) for turn in turns],
    }


def _decision(position: Position, made: str, answer: str | None = None) -> tuple[Decision, float]:
    """The choice as reported, and its loss unrounded. `answer` is the defender's to a call."""
    assert position.battle is not None
    seat = position.actor
    worth = {token: after[seat] for token, after in choices(position).items()}
    if answer:
        worth = _as_answered(position, worth, made, answer)
    most = max(worth.values())
    best = next(token for token in (made, *worth) if most - worth[token] < ROUNDING)
    return {
        "seat": seat,
        "turn": position.board.turns + 1,
        "phase": position.phase,
        "final": position.battle.final,
        "stake": position.battle.stake,
        "dice": list(position.dice),
        "call": position.call,
        "made": made,
        "best": best,
        "chance": _points(most),
        "loss": _points(most - worth[made]),
    }, most - worth[made]


def _as_answered(
    position: Position, worth: dict[str, float], made: str, answer: str
) -> dict[str, float]:
    """Each call's worth, with no trust in how this defender would have answered another.

    Another call is better only by what it was sure to gain, whether the defender folded or stayed.
    """

    def after(call: str, reply: str) -> float:
        return chances(play(play(position, call), reply))[position.actor]

    got = after(made, answer)
    return {
        call: min(got + worth[call] - worth[made], *(after(call, reply) for reply in ANSWERS))
        for call in worth
    } | {made: got}


def _points(chance: float) -> float:
    # Adding 0 turns -0.0 into 0.0.
    return round(100 * chance, 6) + 0.0


def _each(by_seat: Iterable[float]) -> list[float]:
    return list(map(_points, by_seat))
