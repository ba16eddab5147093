"""The hard CPU's side in the server: which job to ask for, and how to draw from its answer.

A job's answer maps a line of play, with the CPU's own play first in each dive (`4:6 7:3`), to the
CPU's odds there: `{play: probability}` or, when it reads a chart, `{reading: {play: probability}}`.
"""

from collections.abc import Mapping
from random import Random

from yomiai.games.bell.chart import Choice, reader
from yomiai.games.bell.deal import Manifest, format_manifest
from yomiai.games.bell.notation import format_play, format_record, parse_play, parse_reading
from yomiai.games.bell.rules import EMPTY_HAND, Play, Position
from yomiai.games.contract import Job, Json

TASKS = "yomiai.games.bell.solver.tasks"
_OPENING = "yomiai.games.bell.rival.tasks:opening"

OPENING_DIVES = 2
"""These are solved with the whole deal and kept. Later dives are quick to solve as they come."""

WARM_UP = Job(f"{TASKS}:warm_up")


def opening_job(manifest: Manifest) -> Job:
    """A deal's odds in the opening dives, for either side. The same solve serves the rival."""
    return Job(_OPENING, (format_manifest(manifest),), heavy=True, keep=True)


def job_for(position: Position, side: int) -> Job:
    if len(position.dives) < OPENING_DIVES:
        return opening_job(position.manifest)
    return Job(f"{TASKS}:later", (format_record(position), side))


def line(position: Position, side: int) -> str:
    """The dives so far as `side` sees them, so that one answer serves both sides."""
    plays = (dive.plays for dive in position.dives)
    return " ".join(f"{format_play(pair[side])}:{format_play(pair[1 - side])}" for pair in plays)


def choose(answer: Json, position: Position, side: int, rng: Random) -> Choice:
    """Draw a choice from the answer to `job_for(position, side)`."""
    if position.sides[side].empty_handed:
        return EMPTY_HAND
    return draw(answer[line(position, side)], position, side, rng)


def draw(odds: Json, position: Position, side: int, rng: Random) -> Choice:
    if reader(position) == side:
        return {parse_reading(reading): _draw(row, rng) for reading, row in odds.items()}
    return _draw(odds, rng)


def _draw(odds: Mapping[str, float], rng: Random) -> Play:
    # Sorted, because a store may hand an object's keys back in another order.
    plays = sorted(odds)
    return parse_play(rng.choices(plays, [odds[play] for play in plays])[0])
