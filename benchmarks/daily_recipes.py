"""Ways to cheat the daily puzzle, played out by the rules and sharing no code with its setter.

Each gives the best margin of a whole family, as if the player tried every member of it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, product
from random import Random

from yomiai.games.bell import captains
from yomiai.games.bell.deal import Manifest
from yomiai.games.bell.rules import Play, Position, start

Move = Callable[[Position, Play], Play]
"""From a position and the captain's play, the player's."""

DIVES = range(9)


class Day:
    """Plays recipes against one puzzle, and remembers the positions, which they mostly share."""

    def __init__(self, manifest: Manifest, captain: str) -> None:
        self.manifest, self.captain = manifest, captain
        self._positions: dict[tuple[Play, ...], tuple[Position, Play]] = {
            (): self._facing(start(manifest))
        }
        self._made: dict[tuple[tuple[Play, ...], Move], Play] = {}

    def _facing(self, position: Position) -> tuple[Position, Play]:
        return position, () if position.over else captains.play(self.captain, position, 1)

    def margin(self, moves: Iterable[Move]) -> int:
        line: tuple[Play, ...] = ()
        for move in moves:
            position, theirs = self._positions[line]
            if (line, move) not in self._made:
                idle = position.sides[0].empty_handed
                self._made[line, move] = () if idle else move(position, theirs)
            line = (*line, self._made[line, move])
            if line not in self._positions:
                self._positions[line] = self._facing(position.dive(line[-1], theirs))
        return lead(self._positions[line][0])

    def best(self, recipes: Iterable[Sequence[Move]]) -> int:
        return max(map(self.margin, recipes))


def lead(position: Position) -> int:
    return position.scores[0] - position.scores[1]


def _edge(position: Position, own: Play, theirs: Play) -> int:
    """By how much the player's play is the heavier."""
    depth = position.weight(1, theirs)
    return (position.weight(0, own) or 0) - (-1 if depth is None else depth)


def _singles(position: Position) -> list[Play]:
    return [(weight,) for weight in position.sides[0].rack]


def duck(position: Position, theirs: Play) -> Play:
    return _singles(position)[0]


def plunge(position: Position, theirs: Play) -> Play:
    return _singles(position)[-1]


def lift(position: Position, theirs: Play) -> Play:
    lifting = (own for own in _singles(position) if _edge(position, own, theirs) > 0)
    return next(lifting, duck(position, theirs))


def collide(position: Position, theirs: Play) -> Play:
    level = (own for own in _singles(position) if _edge(position, own, theirs) == 0)
    return next(level, duck(position, theirs))


def collide_or_lift(position: Position, theirs: Play) -> Play:
    level = (own for own in _singles(position) if _edge(position, own, theirs) == 0)
    return next(level, lift(position, theirs))


def copy(position: Position, theirs: Play) -> Play:
    """The captain's own numbers, bell and all, or the nearest weight."""
    if theirs in position.legal(0):
        return theirs
    return min(_singles(position), key=lambda own: abs(own[0] - sum(theirs)))


def ring(position: Position, theirs: Play) -> Play:
    bells = [own for own in position.legal(0) if len(own) == 2 and _edge(position, own, theirs) > 0]
    return min(bells, key=sum, default=lift(position, theirs))


def ring_heaviest(position: Position, theirs: Play) -> Play:
    return position.sides[0].rack[-2 if position.may_ring(0) else -1 :]


def lift_or_ring(position: Position, theirs: Play) -> Play:
    own = lift(position, theirs)
    return own if _edge(position, own, theirs) > 0 else ring(position, theirs)


def lift_or_collide(position: Position, theirs: Play) -> Play:
    own = lift(position, theirs)
    return own if _edge(position, own, theirs) > 0 else collide(position, theirs)


def nearest(aim: int) -> Move:
    return lambda position, _: min(_singles(position), key=lambda own: abs(own[0] - aim))


def from_up(
    size: Callable[[Position, Play], int], least: int, then: Move, below: Move
) -> list[Move]:
    """One move when something is `least` or more, and another when it is not."""
    return [lambda *seen: (then if size(*seen) >= least else below)(*seen)] * 9


def towers(building: Sequence[Move], taking: Sequence[Move], rest: Move) -> Iterator[list[Move]]:
    for (first, last), build, take in product(combinations(DIVES, 2), building, taking):
        yield [*[rest] * first, *[build] * (last - first), take, *[rest] * (8 - last)]


def departures(count: int, moves: Sequence[Move]) -> Iterator[list[Move]]:
    for dives, chosen in product(combinations(DIVES, count), product(moves, repeat=count)):
        odd = dict(zip(dives, chosen, strict=True))
        yield [odd.get(dive, lift) for dive in DIVES]


def fixed_lines() -> Iterator[list[Move]]:
    weights = [nearest(weight) for weight in range(1, 10)]
    for line in weights, weights[::-1]:
        yield from (line[turn:] + line[:turn] for turn in DIVES)
        yield from ([*line[:at], line[at + 1], line[at], *line[at + 2 :]] for at in range(8))


def by_pile() -> Iterator[list[Move]]:
    for rule in product(range(2, 16), (lift, plunge, ring), (duck, collide)):
        yield from_up(lambda position, _: position.pile_points, *rule)


def by_their_weight() -> Iterator[list[Move]]:
    for rule in product(range(4, 11), (duck, collide, ring), (lift, collide_or_lift)):
        yield from_up(lambda _, theirs: sum(theirs), *rule)


def towers_of_a_height() -> Iterator[list[Move]]:
    for rule in product(range(2, 6), (lift, plunge, lift_or_ring), (collide_or_lift, copy)):
        yield from_up(lambda position, _: len(position.pile), *rule)


def captain_plus(more: int) -> list[Move]:
    return [lambda position, theirs: nearest(sum(theirs) + more)(position, theirs)] * 9


def looking_ahead(day: Day, dives: int) -> int:
    """Each play is the best for the next few dives, among the plays that a person would weigh."""

    def outlook(position: Position, left: int) -> tuple[int, Position]:
        if position.over or not left:
            return lead(position), position
        theirs = captains.play(day.captain, position, 1)
        moves = () if position.sides[0].empty_handed else (lift, collide, duck, ring)
        plays = dict.fromkeys(move(position, theirs) for move in moves) or [()]
        tries = [position.dive(play, theirs) for play in plays]
        return max(((outlook(each, left - 1)[0], each) for each in tries), key=lambda each: each[0])

    position = start(day.manifest)
    while not position.over:
        position = outlook(position, dives)[1]
    return lead(position)


def at_random(moves: Sequence[Move], tries: int) -> Iterator[list[Move]]:
    rng = Random(0)
    return (rng.choices(moves, k=9) for _ in range(tries))


def sacrifices(recipes: Iterable[list[Move]]) -> Iterator[list[Move]]:
    return ([*each[:dive], duck, *each[dive + 1 :]] for each in recipes for dive in DIVES)


def two_towers() -> Iterator[list[Move]]:
    for first, taken, second, retaken in combinations(DIVES, 4):
        building = [*range(first, taken), *range(second, retaken)]
        yield [collide_or_lift if dive in building else lift for dive in DIVES]


Family = Callable[[Day], int]

KNOWN: dict[str, Family] = {
    "the obvious plan": lambda day: day.margin([lift] * 9),
    "obvious, but for one dive": lambda day: day.best(departures(1, (duck, collide, ring, plunge))),
    "collide from any dive to any other, lift": lambda day: day.best(
        towers((collide, collide_or_lift), (lift, plunge), lift)
    ),
    "the same, lifting with the bell": lambda day: day.best(
        towers((collide, collide_or_lift), (ring, ring_heaviest), lift)
    ),
    "one tower, and one dive thrown away": lambda day: day.best(
        sacrifices(towers((collide, collide_or_lift), (lift, ring), lift))
    ),
    "fixed lines": lambda day: day.best(fixed_lines()),
    "one move for a rich pile, another for a poor one": lambda day: day.best(by_pile()),
}
"""Recipes that the setter deals against."""

UNSEEN: dict[str, Family] = {
    "copy the captain's numbers, then lift": lambda day: day.best(
        towers((copy,), (lift, plunge, ring, ring_heaviest), lift)
    ),
    "one tower, otherwise lift or collide": lambda day: day.best(
        towers((collide, copy), (lift, ring), lift_or_collide)
    ),
    "one tower, otherwise lift or ring": lambda day: day.best(
        towers((collide, copy), (lift, ring), lift_or_ring)
    ),
    "two towers": lambda day: day.best(two_towers()),
    "copy the captain's numbers, and one dive thrown away": lambda day: day.best(
        sacrifices(towers((copy,), (lift, ring_heaviest), lift))
    ),
    "towers of one height, again and again": lambda day: day.best(towers_of_a_height()),
    "one move against heavy drops, another against light": lambda day: day.best(by_their_weight()),
    "the captain's weight plus a constant": lambda day: day.best(map(captain_plus, range(-1, 4))),
    "look two dives ahead": lambda day: looking_ahead(day, 2),
    "look three dives ahead": lambda day: looking_ahead(day, 3),
    "best of 100 random mixes of moves": lambda day: day.best(
        at_random((lift, lift, lift, collide, duck, ring), 100)
    ),
    "obvious, ducking once and ringing once": lambda day: day.best(
        recipe for recipe in departures(2, (duck, ring)) if duck in recipe and ring in recipe
    ),
    "obvious, ducking twice": lambda day: day.best(departures(2, (duck,))),
    "obvious, colliding twice": lambda day: day.best(departures(2, (collide,))),
    "obvious, but for any two dives": lambda day: day.best(departures(2, (duck, collide, ring))),
}
"""Recipes that it knows nothing of."""
