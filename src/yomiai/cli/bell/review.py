"""`yomiai bell review`"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from yomiai.cli.bell.solve import progress_bar
from yomiai.cli.records import JsonOption, RecordArgument, each_record, print_json
from yomiai.games.bell.chart import Reading
from yomiai.games.bell.notation import parse_readings, replay
from yomiai.games.bell.rules import Position

if TYPE_CHECKING:
    from yomiai.games.bell.solver.review import DiveReview, Meeting, Review, Why

ReadingsOption = Annotated[
    str, typer.Option(help="What the charts showed, by dive: 4:3,7 8:2. A record does not say.")
]

SIDES = ("first", "second")
RESULTS = {
    "lifts": "lifts the pile",
    "loses": "loses the pile",
    "stays": "collides",
    "harpoons": "harpoons the pile",
    "harpooned": "collides and is harpooned",
}


def review(
    record: RecordArgument, readings: ReadingsOption = "", as_json: JsonOption = False
) -> None:
    """Judge each dive of a game against perfect play, and say why a mistake is one."""

    def read(line: str) -> tuple[Position, dict[int, Reading]]:
        position = replay(line)
        return position, parse_readings(readings, position)

    for position, seen in each_record(record, read):
        from yomiai.games.bell import solver

        with progress_bar() as progress:
            reviewed = solver.analyse(position, seen, progress)
        if as_json:
            print_json(reviewed)
        else:
            print("\n".join(_report(reviewed)))


def _report(reviewed: Review) -> Iterator[str]:
    yield reviewed["record"]
    for dive in reviewed["dives"]:
        yield from _dive(dive)
    if turn := reviewed["turning_point"]:
        against, number, cause = SIDES[turn["side"]], turn["dive"] + 1, turn["cause"]
        yield f"\nThe game turned against the {against} side in dive {number}, on a {cause}."


def _dive(dive: DiveReview) -> Iterator[str]:
    steps = [dive["before"], dive["informed"], dive["after"]]
    chances = " → ".join(_chance(value) for value in steps if value is not None)
    chart = "" if dive["reader"] is None else f" (the {SIDES[dive['reader']]} side read a chart)"
    yield f"\nDive {dive['dive'] + 1}: the first side's chances {chances}{chart}"
    for name, side in zip(SIDES, dive["sides"], strict=True):
        yield f"  {name:<6} {side['play']:>3}  {side['verdict'].replace('_', ' ')}"
        if side["why"]:
            yield from (" " * 14 + line for line in _why(side["why"]))


def _why(why: Why) -> Iterator[str]:
    worth, better_worth = _chance(why["worth"]), _chance(why["better_worth"])
    yield f"It is worth {worth}, and {why['better']} is worth {better_worth}."
    shows = (
        f" (the chart showing {' or '.join(map(str, why['reading']))})" if why["reading"] else ""
    )
    reply = "an empty hand" if why["reply"] == "-" else why["reply"]
    lines = [_meeting(met) for met in (why["played"], why["instead"]) if met]
    yield f"Against {reply}{shows}, {'; '.join(lines)}."


def _meeting(met: Meeting) -> str:
    counts = "" if met["play"] == str(met["weight"]) else f" (weighing {met['weight']})"
    return f"{met['play']}{counts} {RESULTS[met['result']]} and leaves {_chance(met['value'])}"


def _chance(value: float) -> str:
    return f"{(1 + value) / 2:.1%}"
