"""Cargo, manifests, and how a deal is drawn."""

from collections import Counter
from enum import StrEnum
from random import Random
from typing import NamedTuple

from yomiai.games.errors import BadRecord

CARGOS = 9
POINTS = range(1, 6)
TOTALS = range(25, 30)
EFFECTS = 4
COPIES = 2


class Effect(StrEnum):
    CHAIN = "chain"
    BUOY = "buoy"
    CHART = "chart"
    HARPOON = "harpoon"


LETTERS = {"c": Effect.CHAIN, "b": Effect.BUOY, "m": Effect.CHART, "h": Effect.HARPOON}
_LETTER_OF: dict[Effect | None, str] = {effect: letter for letter, effect in LETTERS.items()}


class Cargo(NamedTuple):
    points: int
    effect: Effect | None = None


Manifest = tuple[Cargo, ...]


def format_manifest(manifest: Manifest) -> str:
    return " ".join([f"{points}{_LETTER_OF.get(effect, '')}" for points, effect in manifest])


def deal(rng: Random) -> Manifest:
    """Draw evenly from the legal deals."""
    while True:
        points = [rng.choice(POINTS) for _ in range(CARGOS)]
        if sum(points) in TOTALS and POINTS[0] in points and POINTS[-1] in points:
            break
    places = rng.sample(range(CARGOS - 1), EFFECTS)
    effects = dict(zip(places, rng.sample(list(Effect) * COPIES, EFFECTS), strict=True))
    return tuple(Cargo(worth, effects.get(place)) for place, worth in enumerate(points))


def check_study(manifest: Manifest) -> None:
    """Refuse a manifest outside even the wider limits that the study tools take."""
    if not 2 <= len(manifest) <= CARGOS:
        count = len(manifest)
        raise BadRecord("cargo_count", f"a manifest has 2 to 9 cargos, not {count}", count=count)
    effects = Counter(cargo.effect for cargo in manifest if cargo.effect)
    if effects.total() > EFFECTS or any(count > COPIES for count in effects.values()):
        raise BadRecord("too_many_effects", "a manifest has at most four effects, two of a kind")


def check_deal(manifest: Manifest) -> None:
    """Refuse a manifest that `deal` could not have drawn."""
    check_study(manifest)
    points = [cargo.points for cargo in manifest]
    if len(points) != CARGOS:
        raise BadRecord("deal_count", f"a deal has 9 cargos, not {len(points)}", count=len(points))
    if (min(points), max(points)) != (POINTS[0], POINTS[-1]):
        raise BadRecord("deal_points", "a deal's cargos are worth 1 to 5, with a 1 and a 5")
    if (total := sum(points)) not in TOTALS:
        raise BadRecord("deal_total", f"a deal is worth 25 to 29 in all, not {total}", total=total)
    if sum(cargo.effect is not None for cargo in manifest[:-1]) != EFFECTS:
        raise BadRecord("deal_effects", "four of a deal's first eight cargos carry an effect")
