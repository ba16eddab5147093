"""Every line of play against a captain, searched quickly enough to deal a day many times over.

The second crew's habits never look at the player's weights, nor further back than the last dive. So
all the lines whose dives go the same way share one `Stage`, and the search carries the racks that
can reach it as a set. The rules and the habit are asked once for each stage. (`par.par` is slower,
and knows every captain.)
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from yomiai.games.bell import captains
from yomiai.games.bell.daily.par import CAPTAIN, PLAYER
from yomiai.games.bell.deal import Manifest
from yomiai.games.bell.rules import EMPTY_HAND, Play, Position, start

WEIGHTS = tuple(range(1, 10))

Line = tuple[Play, ...]
Rack = int
"""Weight w is bit w - 1."""
Racks = int
"""A set of racks: rack r is bit r."""

FULL_RACK: Rack = 2 ** len(WEIGHTS) - 1
LOSES, COLLIDES, LIFTS = -1, 0, 1

BITS = {
    play: sum(1 << weight - 1 for weight in play)
    for size in range(3)
    for play in combinations(WEIGHTS, size)
}
_HOLDING: dict[Rack, Racks] = {
    bits: sum(1 << rack for rack in range(FULL_RACK + 1) if rack & bits == bits)
    for bits in BITS.values()
}


class Way:
    """Plays that all make a dive go the same way."""

    def __init__(self, outcome: int, plays: list[Play]) -> None:
        self.outcome, self.plays = outcome, plays
        self.rings = len(plays[0]) == 2
        self._moves = [(_HOLDING[BITS[play]], BITS[play]) for play in plays]

    def leaves(self, racks: Racks) -> Racks:
        """The racks left after making any of these plays from any of `racks`."""
        left = 0
        for holding, bits in self._moves:
            left |= (racks & holding) >> bits
        return left


class Stage:
    """A position without the player's rack. `ceiling` is the largest margin still possible."""

    def __init__(
        self, position: Position, theirs: Play, captain: str, known: dict[object, "Stage"]
    ) -> None:
        own, other = position.sides
        # A full rack, so that the rules accept any play that is tried as the sample of a `Way`.
        self.position = position._replace(sides=(own._replace(rack=WEIGHTS), other))
        self.theirs = theirs
        self.dive = len(position.dives)
        self.over = position.over
        self.pile_points = position.pile_points
        self.margin = own.score - other.score
        self.ceiling = self.margin + position.points_left
        self.ways, self.way_of = _ways(
            # What chains and buoys add, measured on a weight that no buoy can bring down to 0.
            (position.weight(PLAYER, (99,)) or 0) - 99,
            position.weight(CAPTAIN, theirs),
            own.empty_handed,
            position.may_ring(PLAYER),
        )
        self._captain, self._known = captain, known
        self._after: dict[Way, Stage] = {}

    def after(self, way: Way) -> "Stage":
        if way not in self._after:
            moved = self.position.dive(way.plays[0], self.theirs)
            theirs = EMPTY_HAND if moved.over else captains.play(self._captain, moved, CAPTAIN)
            own, other = moved.sides
            # From its third field on, a side is its bell and effects.
            key = (theirs, other.rack, own[2:], other[2:], own.score - other.score, moved.pile_from)
            if key not in self._known:
                self._known[key] = Stage(moved, theirs, self._captain, self._known)
            self._after[way] = self._known[key]
        return self._after[way]

    def ceiling_after(self, way: Way) -> int:
        """The ceiling after this way. A point that the captain gets lowers the margin by two."""
        lost = self.pile_points if way.outcome == LOSES else 0
        if way.rings and len(self.theirs) < 2:
            lost += self.position.manifest[self.dive + 1].points
        return self.ceiling - 2 * lost


def first_stage(manifest: Manifest, captain: str) -> Stage:
    position = start(manifest)
    return Stage(position, captains.play(captain, position, CAPTAIN), captain, {})


def best_margin(first: Stage, floor: int) -> int:
    """The largest margin that any line reaches, or `floor` if none is above it."""
    best = floor
    tried: dict[Stage, Racks] = {}

    def search(stage: Stage, racks: Racks) -> None:
        nonlocal best
        if stage.over:
            best = max(best, stage.margin)
            return
        racks &= ~tried.get(stage, 0)
        if racks:
            tried[stage] = tried.get(stage, 0) | racks
            for way in stage.ways:
                if stage.ceiling_after(way) > best and (left := way.leaves(racks)):
                    search(stage.after(way), left)

    search(first, 1 << FULL_RACK)
    return best


def lines_reaching(first: Stage, margin: int) -> Iterator[Line]:
    """Every line that wins by `margin` or more."""
    hopeless: dict[Stage, Racks] = {}

    def routes(stage: Stage, racks: Racks) -> Iterator[tuple[Way, ...]]:
        if stage.over:
            if stage.margin >= margin:
                yield ()
            return
        racks &= ~hopeless.get(stage, 0)
        found = False
        for way in stage.ways if racks else ():
            if stage.ceiling_after(way) >= margin and (left := way.leaves(racks)):
                for rest in routes(stage.after(way), left):
                    found = True
                    yield (way, *rest)
        if not found:
            hopeless[stage] = hopeless.get(stage, 0) | racks

    for route in routes(first, 1 << FULL_RACK):
        yield from _lines_along(route)


def _lines_along(route: tuple[Way, ...]) -> Iterator[Line]:
    reached = [1 << FULL_RACK]
    for way in route:
        reached.append(way.leaves(reached[-1]))

    # Backwards from the empty rack, through racks known to be reached, so no step is wasted.
    def leading_to(rack: Rack, dive: int) -> Iterator[Line]:
        if dive < 0:
            yield ()
            return
        for play in route[dive].plays:
            if not rack & BITS[play] and reached[dive] >> (rack | BITS[play]) & 1:
                yield from ((*line, play) for line in leading_to(rack | BITS[play], dive - 1))

    return leading_to(0, len(route) - 1)


@cache
def _ways(
    boost: int, theirs: int | None, empty_handed: bool, may_ring: bool
) -> tuple[tuple[Way, ...], dict[Play, Way]]:
    """The ways that a dive can go, the likeliest to pay first, and the way of each play."""
    sizes = (0,) if empty_handed else (1, 2) if may_ring else (1,)
    depth = -1 if theirs is None else theirs
    groups: dict[tuple[int, int], list[Play]] = {}
    for play in BITS:
        if len(play) in sizes:
            own = -1 if play == EMPTY_HAND else max(0, sum(play) + boost)
            outcome = (own > depth) - (own < depth)
            groups.setdefault((len(play), -outcome), []).append(play)
    ways = tuple(Way(-key[1], plays) for key, plays in sorted(groups.items()))
    return ways, {play: way for way in ways for play in way.plays}
