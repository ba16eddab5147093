"""What a chart shows, and to whom."""

from collections.abc import Mapping

from yomiai.games.bell.rules import Play, Position

Reading = tuple[int, ...]
"""The one or two candidates that a chart shows, ascending."""

Choice = Play | Mapping[Reading, Play]
"""What a CPU fixes for a dive: a play or, when it reads a chart, a play for every reading."""


def reader(position: Position) -> int | None:
    """The side that reads a chart in this dive, if one does."""
    first, second = position.sides
    if bool(first.charts) == bool(second.charts):
        return None
    if position.over or first.empty_handed or second.empty_handed:
        return None
    return int(second.charts > 0)


def readings_of(position: Position, blind: int, play: Play) -> list[Reading]:
    """The equally likely readings that the blind side's play can give."""
    shown = max(play)
    decoys = [weight for weight in position.sides[blind].rack if weight != shown]
    if not decoys or position.sides[1 - blind].charts > 1:
        return [(shown,)]
    return [(min(shown, decoy), max(shown, decoy)) for decoy in decoys]


def regardless(position: Position, side: int, play: Play) -> Choice:
    """The choice of a side that makes this play whatever its chart may show."""
    if reader(position) == side:
        return dict.fromkeys(all_readings(position, 1 - side), play)
    return play


def all_readings(position: Position, blind: int) -> list[Reading]:
    """Every reading that could come up in this dive."""
    rack = position.sides[blind].rack
    return sorted({seen for weight in rack for seen in readings_of(position, blind, (weight,))})
