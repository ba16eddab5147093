"""Recipes: ways to play a day without thinking about it.

A recipe is made of *moves*, such as "lift as cheaply as you can" or "collide". A *family* leaves
some choices open, such as the dive in which to stop colliding, and is judged by its best member.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import Any

from yomiai.games.bell.daily.lines import (
    BITS,
    COLLIDES,
    FULL_RACK,
    LIFTS,
    WEIGHTS,
    Line,
    Rack,
    Stage,
    Way,
)
from yomiai.games.bell.deal import Manifest
from yomiai.games.bell.rules import EMPTY_HAND, Play

# A move that cannot do what it says drops the lightest weight.
LIFT = "the lightest weight that lifts"
COLLIDE = "the weight that collides"
MATCH = "the weight or bell that collides"
RING = "the lightest bell that lifts, or else lift"
RING_HEAVIEST = "the two heaviest, or the heaviest if the bell may not ring"
DUCK = "the lightest weight"
PLUNGE = "the heaviest weight"
COLLIDE_OR_LIFT = "collide, or else lift"
MATCH_OR_LIFT = "match, or else lift"
LIFT_OR_MATCH = "lift, or else match"
LIFT_OR_RING = "lift, or else ring"

TOWERING = (MATCH_OR_LIFT, MATCH, COLLIDE_OR_LIFT, COLLIDE)
TAKING = (LIFT, RING, PLUNGE, RING_HEAVIEST)

Family = Callable[[Stage, Any], Iterable[tuple[str, Hashable]]]
"""From a stage and the choices made so far (None at first), each next move with its choices."""


def obvious(stage: Stage, _: None) -> Iterator[tuple[str, Hashable]]:
    yield LIFT, None


def one_tower(stage: Stage, doing: str | None) -> Iterator[tuple[str, Hashable]]:
    """The obvious plan, with one run of collisions that ends by lifting the tower."""
    if doing is None:
        yield LIFT, None
        yield RING, LIFT
        yield from ((move, move) for move in TOWERING)
    elif doing == LIFT:
        yield LIFT, LIFT
    else:
        yield doing, doing
        yield from ((move, LIFT) for move in TAKING)


def sacrifice_and_tower(
    stage: Stage, so_far: tuple[str | None, bool] | None
) -> Iterator[tuple[str, Hashable]]:
    """One tower, and any one dive thrown away with the lightest weight."""
    doing, ducked = so_far or (None, False)
    yield from ((move, (then, ducked)) for move, then in one_tower(stage, doing))
    if not ducked:
        yield DUCK, (doing, True)


def one_move_but_once(
    stage: Stage, so_far: tuple[str, bool] | None
) -> Iterator[tuple[str, Hashable]]:
    """The same move in every dive, with at most one exception."""
    usuals = (LIFT, LIFT_OR_MATCH, LIFT_OR_RING, MATCH_OR_LIFT, COLLIDE_OR_LIFT)
    for usual, departed in [so_far] if so_far else product(usuals, [False]):
        yield usual, (usual, departed)
        if not departed:
            yield from ((move, (usual, True)) for move in (DUCK, MATCH, *TAKING))


def by_worth(stage: Stage, rule: tuple[int, str, str] | None) -> Iterator[tuple[str, Hashable]]:
    """One move for a pile of so many points or more, and another for less."""
    rules = product(range(2, 16), TAKING, (DUCK, MATCH, MATCH_OR_LIFT))
    for least, rich, poor in [rule] if rule else rules:
        yield rich if stage.pile_points >= least else poor, (least, rich, poor)


def best_margin(first: Stage, family: Family, floor: int) -> int:
    """The largest margin that any recipe of the family reaches, or `floor` if none is above it."""
    best = floor
    seen: set[object] = set()

    def search(stage: Stage, rack: Rack, choices: Hashable) -> None:
        nonlocal best
        if stage.over:
            best = max(best, stage.margin)
        elif (stage, rack, choices) not in seen:
            seen.add((stage, rack, choices))
            plays = _plays(stage.ways, rack)
            for move, then in family(stage, choices):
                way = stage.way_of[plays[move]]
                if stage.ceiling_after(way) > best:
                    search(stage.after(way), rack - BITS[plays[move]], then)

    search(first, FULL_RACK, None)
    return best


def is_nearly_obvious(first: Stage, line: Line) -> bool:
    """Whether it is the obvious plan, with any other play in at most one dive."""
    stage, rack, departures = first, FULL_RACK, 0
    for play in line:
        departures += play != _plays(stage.ways, rack)[LIFT]
        stage, rack = stage.after(stage.way_of[play]), rack - BITS[play]
    return departures <= 1


def is_fixed(line: Line, manifest: Manifest) -> bool:
    """Whether it counts up or down from some weight, by dive or by worth, with at most one swap."""
    ranked = sorted(zip(manifest, line, strict=True), key=lambda dive: dive[0].points)
    orders: list[Sequence[Play]] = [line, [play for _, play in ranked]]
    return any(
        sum(play != (1 + (start + step * place) % 9,) for place, play in enumerate(plays)) <= 2
        for plays, start, step in product(orders, range(9), (1, -1))
    )


@cache
def _plays(ways: tuple[Way, ...], rack: Rack) -> dict[str, Play]:
    """The play that each move makes."""

    def lightest(outcome: int, *, rings: bool = False) -> Play:
        wanted = [way for way in ways if (way.outcome, way.rings) == (outcome, rings)]
        held = [play for way in wanted for play in way.plays if rack & BITS[play] == BITS[play]]
        return min(held, key=sum, default=EMPTY_HAND)

    empty_handed = ways[0].plays == [EMPTY_HAND]
    weights = () if empty_handed else tuple(each for each in WEIGHTS if rack & BITS[each,])
    lift, collide, ring = lightest(LIFTS), lightest(COLLIDES), lightest(LIFTS, rings=True)
    match, duck = collide or lightest(COLLIDES, rings=True), weights[:1]
    return {
        LIFT: lift or duck,
        COLLIDE: collide or duck,
        MATCH: match or duck,
        RING: ring or lift or duck,
        RING_HEAVIEST: weights[-2 if ways[-1].rings else -1 :],
        DUCK: duck,
        PLUNGE: weights[-1:],
        COLLIDE_OR_LIFT: collide or lift or duck,
        MATCH_OR_LIFT: match or lift or duck,
        LIFT_OR_MATCH: lift or match or duck,
        LIFT_OR_RING: lift or ring or duck,
    }
