"""A line: one side's play in every dive. No rack depends on the other side, so any reply fits."""

from yomiai.games.bell.deal import Manifest
from yomiai.games.bell.notation import format_play, in_dive, parse_play, tokens
from yomiai.games.bell.rules import Play, Position, start
from yomiai.games.contract import Json
from yomiai.games.errors import BadRecord, GameError

Line = tuple[Play, ...]


def parse_line(text: str, manifest: Manifest) -> Line:
    """From text such as `3 1 8+9 - 2 7 4 6 5`. Raises `BadRecord`, naming the dive at fault."""
    words, position = tokens(text), start(manifest)
    if len(words) != len(manifest):
        cause = f"a line has {len(manifest)} plays, not {len(words)}"
        raise BadRecord("line_length", cause, count=len(words))
    for dive, word in enumerate(words, 1):
        try:
            position = position.dive(parse_play(word), parse_play(word))
        except GameError as cause:
            raise BadRecord.at(word, in_dive(cause, dive)) from None
    return line_of(position, 0)


def line_of(position: Position, side: int) -> Line:
    return tuple(dive.plays[side] for dive in position.dives)


def plan_rules(manifest: Manifest) -> Json:
    """What a planner may offer for a line under this cargo, found by asking the rules."""
    position = start(manifest)
    plays = position.legal(0)
    (after_bell,) = position.dive(plays[-1], plays[0]).legal(0)
    weights, may_ring = position.sides[0].rack, []
    for weight in weights:
        may_ring.append(position.may_ring(0))
        position = position.dive((weight,), (weight,))
    return {"weights": weights, "may_ring": may_ring, "after_bell": format_play(after_bell)}
