"""Lots drawn from a label through SHA-256 alone.

Nothing here may use `random` or `deal.deal`, and the constants are its own, because every server
and every later release must draw the same.
"""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import count
from typing import TypeVar

from yomiai.games.bell.deal import Cargo, Effect, Manifest

T = TypeVar("T")

_BAG = (Effect.CHAIN, Effect.BUOY, Effect.CHART, Effect.HARPOON) * 2


def deals(name: str) -> Iterator[Manifest]:
    """Legal manifests without end, always the same ones for one name."""
    for attempt in count():
        label = f"{name} {attempt}"
        points = [1 + _number(f"{label} points {place}") % 5 for place in range(9)]
        if 25 <= sum(points) <= 29 and 1 in points and 5 in points:
            places = shuffled(range(8), f"{label} places")[:4]
            effects = dict(zip(places, shuffled(_BAG, f"{label} effects"), strict=False))
            yield tuple(Cargo(worth, effects.get(place)) for place, worth in enumerate(points))


def shuffled(items: Iterable[T], label: str) -> list[T]:
    drawn = sorted(enumerate(items), key=lambda entry: _number(f"{label} {entry[0]}"))
    return [item for _, item in drawn]


def _number(label: str) -> int:
    return int.from_bytes(sha256(f"yomiai daily {label}".encode("ascii")).digest(), "big")
