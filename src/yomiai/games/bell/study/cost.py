"""What solving a whole manifest will cost, estimated without the solver."""

from math import prod

from yomiai.games.bell.deal import CARGOS, Effect, Manifest, format_manifest
from yomiai.games.bell.notation import parse_manifest
from yomiai.games.errors import BadRecord, GameError

DEAREST_DEAL = parse_manifest("1h 1h 1m 1m 5 5 5 5 5")
"""No legal deal has a higher estimate."""
MOST_DEALS = 1.25
"""A server solves a manifest whose estimate is up to this many times that deal's."""


def check_cost(manifest: Manifest) -> None:
    """Refuse what would hold a server's solver, and its memory, far longer than any legal deal."""
    if estimate(manifest) > MOST_DEALS * estimate(DEAREST_DEAL):
        cause = (
            "the first two dives of this cargo cost far more to solve than a legal deal; "
            "use smaller points, start from dive 3, or run `yomiai bell solve`"
        )
        raise BadRecord.at(format_manifest(manifest), GameError("too_costly", cause))


def estimate(manifest: Manifest) -> float:
    """In proportion to the plays that the solver weighs. docs/solver.md gives the fit.

    Rich cargo at the end keeps many leads open. Early effects multiply the seabeds, and a harpoon
    most, since it lasts.
    """
    late: float = prod(cargo.points for cargo in manifest[-5:]) ** 0.37
    early = prod(
        1.45 if cargo.effect == Effect.HARPOON else 1.05 for cargo in manifest[:4] if cargo.effect
    )
    return late * early / 15.0 ** (CARGOS - len(manifest))
