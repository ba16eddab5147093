"""The rules of Salvage Bell: a position and two plays give the next position."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

from yomiai.games.bell import display
from yomiai.games.bell.deal import Effect, Manifest, format_manifest
from yomiai.games.errors import IllegalAction

Play = tuple[int, ...]
"""The weights dropped, ascending: one, two for the bell, or none for an empty hand."""

EMPTY_HAND: Play = ()
EFFECT_WEIGHT = 2
"""What each chain adds and each buoy takes away."""


class Side(NamedTuple):
    rack: tuple[int, ...]
    score: int = 0
    bell: bool = True
    empty_handed: bool = False
    chains: int = 0
    buoys: int = 0
    charts: int = 0
    harpoons: int = 0


class Dive(NamedTuple):
    """A dive that has been played, and why it ended as it did."""

    plays: tuple[Play, Play]
    weights: tuple[int | None, int | None]
    """Effective weights; None for an empty hand."""
    before: tuple[Side, Side]
    pile: range
    """The places in the manifest of the cargos at stake."""
    collision: bool
    lifted_by: int | None


class Position(NamedTuple):
    manifest: Manifest
    sides: tuple[Side, Side]
    dives: tuple[Dive, ...] = ()
    pile_from: int = 0
    plain: bool = False
    """Goofspiel: no bell, and a collided cargo is discarded."""

    def __repr__(self) -> str:
        return f"<Position {self.record!r}, {display.standing(self)}>"

    def __str__(self) -> str:
        return display.as_text(self)

    def _repr_svg_(self) -> str:
        return display.as_svg(self)

    @property
    def record(self) -> str:
        """The game as one line, which `notation.replay` reads back."""
        plays = [["+".join(map(str, play)) or "-" for play in dive.plays] for dive in self.dives]
        cargo, dives = format_manifest(self.manifest), " ".join(map(":".join, plays))
        return f"{cargo} | {dives}" if dives else cargo

    @property
    def over(self) -> bool:
        return len(self.dives) == len(self.manifest)

    @property
    def scores(self) -> tuple[int, int]:
        return self.sides[0].score, self.sides[1].score

    @property
    def winner(self) -> int | None:
        """The side that won; None for a draw, or while the game is open."""
        first, second = self.scores
        return int(second > first) if self.over and first != second else None

    @property
    def pile(self) -> range:
        """The places of the cargos at stake in this dive, or of those left behind at the end."""
        return range(self.pile_from, min(len(self.dives) + 1, len(self.manifest)))

    @property
    def pile_points(self) -> int:
        return sum(self.manifest[place].points for place in self.pile)

    @property
    def points_left(self) -> int:
        """The points on the seabed and still to come."""
        return sum(cargo.points for cargo in self.manifest[self.pile_from :])

    @property
    def decided(self) -> bool:
        """Whether the lead is more than the points left."""
        return abs(self.sides[0].score - self.sides[1].score) > self.points_left

    def after(self, side: int, play: Play, reply: Play) -> "Position":
        """The position once a side's play has met the other side's reply."""
        return self.dive(reply, play) if side else self.dive(play, reply)

    def before(self, dive: int) -> "Position":
        """The position as it stood before a played dive, counted from 0."""
        played = self.dives[dive]
        return self._replace(
            sides=played.before, dives=self.dives[:dive], pile_from=played.pile.start
        )

    def may_ring(self, side: int) -> bool:
        own = self.sides[side]
        return own.bell and len(self.dives) < len(self.manifest) - 2

    def legal(self, side: int) -> tuple[Play, ...]:
        if self.over:
            return ()
        own = self.sides[side]
        return (EMPTY_HAND,) if own.empty_handed else _plays(own.rack, self.may_ring(side))

    def weight(self, side: int, play: Play) -> int | None:
        """The effective weight of a play; None for an empty hand."""
        effects = EFFECT_WEIGHT * (self.sides[side].chains - self.buoyed(side))
        return max(0, sum(play) + effects) if play else None

    def buoyed(self, side: int) -> int:
        """How many of the other side's buoys lighten this side's drop."""
        other = self.sides[1 - side]
        return 0 if other.empty_handed else other.buoys

    def check(self, side: int, play: Play) -> None:
        """Raise `IllegalAction`, with the reason, unless the side may make this play."""
        if play in self.legal(side):
            return
        own = self.sides[side]
        if self.over:
            raise IllegalAction("game_over", "the game is already over")
        if own.empty_handed:
            raise IllegalAction("must_be_empty", "the dive after a bell is empty-handed (-)")
        if not play:
            raise IllegalAction("must_drop", "only the dive after a bell is empty-handed")
        for weight in play:
            if not 1 <= weight <= len(self.manifest):
                raise IllegalAction("no_such_weight", f"there is no weight {weight}", weight=weight)
            if weight not in own.rack:
                raise IllegalAction("weight_spent", f"weight {weight} is spent", weight=weight)
        if len(play) != 2 or play[0] >= play[1]:
            raise IllegalAction("bad_bell", "a bell is two different weights")
        if self.plain:
            raise IllegalAction("no_bell", "the plain game has no bell")
        if not own.bell:
            raise IllegalAction("bell_rung", "this side has already rung its bell")
        raise IllegalAction("bell_too_late", "the bell cannot ring in the last two dives")

    def dive(self, first: Play, second: Play) -> "Position":
        """The position after both sides drop. What happened is the last of its `dives`."""
        self.check(0, first)
        self.check(1, second)
        weights = self.weight(0, first), self.weight(1, second)
        depths = [-1 if weight is None else weight for weight in weights]
        collision = bool(first) and depths[0] == depths[1]
        edge = [side.harpoons > 0 for side in self.sides] if collision else depths
        lifted_by = None if edge[0] == edge[1] else int(edge[1] > edge[0])

        pile = self.pile
        haul = self.manifest[pile.start : pile.stop]
        return Position(
            self.manifest,
            (
                _after(self.sides[0], first, collision, haul if lifted_by == 0 else ()),
                _after(self.sides[1], second, collision, haul if lifted_by == 1 else ()),
            ),
            (*self.dives, Dive((first, second), weights, self.sides, pile, collision, lifted_by)),
            pile.start if lifted_by is None and not self.plain else pile.stop,
            self.plain,
        )


def start(manifest: Manifest, *, plain: bool = False) -> Position:
    side = Side(rack=tuple(range(1, len(manifest) + 1)), bell=not plain)
    return Position(manifest, (side, side), plain=plain)


@cache
def _plays(rack: tuple[int, ...], may_ring: bool) -> tuple[Play, ...]:
    return (*combinations(rack, 1), *(combinations(rack, 2) if may_ring else ()))


def _after(side: Side, play: Play, collision: bool, haul: Manifest) -> Side:
    effects = [cargo.effect for cargo in haul]
    # An empty hand keeps its effects for the dive after; any drop spends them.
    chains, buoys, charts = (0, 0, 0) if play else (side.chains, side.buoys, side.charts)
    return Side(
        rack=tuple(weight for weight in side.rack if weight not in play),
        score=side.score + sum(cargo.points for cargo in haul),
        bell=side.bell and len(play) < 2,
        empty_handed=len(play) == 2,
        chains=chains + effects.count(Effect.CHAIN),
        buoys=buoys + effects.count(Effect.BUOY),
        charts=charts + effects.count(Effect.CHART),
        harpoons=max(0, side.harpoons - collision) + effects.count(Effect.HARPOON),
    )
