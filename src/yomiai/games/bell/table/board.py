"""What every view of a match repeats until the next dive, written out once."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, cast

from yomiai.games.bell.chart import reader
from yomiai.games.bell.deal import Cargo
from yomiai.games.bell.notation import format_manifest, format_readings, format_record
from yomiai.games.bell.rules import EFFECT_WEIGHT, Position
from yomiai.games.bell.table.view_types import CargoView, DiveView, EffectName, GuessView, SideView


class Board(NamedTuple):
    record: str
    readings: str
    cargo: str
    manifest: list[CargoView]
    scores: tuple[int, int]
    pile: range
    over: bool
    winner: int | None
    decided: bool
    reader: int | None
    charts_cancel: bool
    sides: tuple[SideView, SideView]
    guesses: Sequence[GuessView]


def board_of(position: Position, opened: Sequence[DiveView]) -> Board:
    shown = {number: tuple(dive["shown"]) for number, dive in enumerate(opened) if dive["shown"]}
    return Board(
        format_record(position),
        format_readings(shown),
        format_manifest(position.manifest),
        _manifest(position),
        position.scores,
        position.pile,
        position.over,
        position.winner,
        position.decided,
        reader(position),
        all(side.charts and not side.empty_handed for side in position.sides),
        (_side(position, 0), _side(position, 1)),
        [dive["guess"] for dive in opened if "guess" in dive],
    )


def _side(position: Position, number: int) -> SideView:
    """A side that has not yet chosen."""
    side, buoyed = position.sides[number], position.buoyed(number)
    return {
        "rack": list(side.rack),
        "bell": side.bell,
        "empty_handed": side.empty_handed,
        "chains": side.chains,
        "buoys": side.buoys,
        "charts": side.charts,
        "harpoons": side.harpoons,
        "may_ring": position.may_ring(number),
        "buoyed": buoyed,
        "added": EFFECT_WEIGHT * side.chains,
        "taken": EFFECT_WEIGHT * buoyed,
        "chosen": False,
        "seal": None,
    }


def _manifest(position: Position) -> list[CargoView]:
    lifters = {place: dive.lifted_by for dive in position.dives for place in dive.pile}
    return [_cargo(cargo, lifters.get(place)) for place, cargo in enumerate(position.manifest)]


@cache
def _cargo(cargo: Cargo, lifted_by: int | None) -> CargoView:
    effect = cast(EffectName, str(cargo.effect)) if cargo.effect else None
    return {"points": cargo.points, "effect": effect, "lifted_by": lifted_by}
