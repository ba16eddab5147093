"""What a person may be reacting to when they choose a play."""

import numpy as np
from numpy.typing import NDArray

from yomiai.games.bell.captains import last_weight
from yomiai.games.bell.rules import Position

Cells = NDArray[np.int64]
"""For each split (a way to sort dives into kinds), the cell (the kind) that a dive falls in."""

CELLS = 9
"""The most answers that a question has."""


def questions(position: Position, side: int) -> tuple[dict[str, bool], dict[str, int]]:
    """How a dive looks from one side: answers of yes or no, and answers below `CELLS`."""
    own, other = position.sides[side], position.sides[1 - side]
    now, manifest = len(position.dives), position.manifest
    cargo, pile, lead = manifest[now], position.pile_points, own.score - other.score
    later = [each.points for each in manifest[now + 1 :]] or [0]
    last = position.dives[-1] if now else None
    lifter = last.lifted_by if last else None
    mine, theirs = last_weight(position, side) or 0, last_weight(position, 1 - side) or 0
    before = manifest[now - 1].points if now else 3
    yes_or_no = {
        "pile>=3": pile >= 3,
        "pile>=4": pile >= 4,
        "effect": any(manifest[place].effect for place in position.pile),
        "behind": lead < 0,
        "ahead": lead > 0,
        "lifted": lifter == side,
        "lost": lifter == 1 - side,
        "odd dive": now % 2 == 0,
        "dive>4": now >= 4,
        "dearer next": later[0] > pile,
        "tower": len(position.pile) > 1,
        "boosted": own.chains + own.buoys > 0,
        "other empty": other.empty_handed,
        "pile>=2": pile >= 2,
        "pile>=5": pile >= 5,
        "pile>=6": pile >= 6,
        "cargo>=3": cargo.points >= 3,
        "cargo>=4": cargo.points >= 4,
        "odd cargo": cargo.points % 2 == 1,
        "odd pile": pile % 2 == 1,
        "cargo effect": cargo.effect is not None,
        "effect next": any(each.effect for each in manifest[now + 1 : now + 2]),
        "cheaper next": later[0] < pile,
        "rich next": later[0] >= 4,
        "dearer than last": cargo.points > before,
        "dearest left": pile >= max(later),
        "above the rest": pile * len(later) > sum(later),
        "first dearest": now == max(range(len(manifest)), key=lambda n: manifest[n].points),
        "far behind": lead <= -4,
        "far ahead": lead >= 4,
        "pile beats lead": pile >= abs(lead),
        "odd score": own.score % 2 == 1,
        "dive>1": now >= 1,
        "dive>2": now >= 2,
        "dive>3": now >= 3,
        "dive>5": now >= 5,
        "dive>6": now >= 6,
        "own last heavy": mine > 5,
        "own last light": mine < 5,
        "their last heavy": theirs > 5,
        "their last light": theirs < 5,
        "their last odd": theirs % 2 == 1,
        "hindered": other.chains + other.buoys > 0,
        "holds effect": own.chains + own.buoys + own.charts + own.harpoons > 0,
        "harpoon": own.harpoons > 0,
        "holds top": own.rack[-1] > max(other.rack, default=0),
        "outweighed": own.rack[-1] < max(other.rack, default=0),
        "heavier rack": sum(own.rack) > sum(other.rack),
        "other rang": not other.bell,
    }
    counted = {
        "dive": now,
        "third": now // 3,
        "dive mod 3": now % 3,
        "dive mod 4": now % 4,
        "cargo": cargo.points - 1,
        "pile": min(pile, 6) - 1,
        "pile band": (pile >= 3) + (pile >= 4),
        "pile wide band": (pile >= 3) + (pile >= 5),
        "lead": (lead >= 0) + (lead > 0),
        "last dive": 0 if not last else 1 if lifter is None else 2 + (lifter == side),
        "own last": max(mine - 1, 0),
        "their last": max(theirs - 1, 0),
        "which effect": [None, "chain", "buoy", "chart", "harpoon"].index(cargo.effect),
    }
    return yes_or_no, counted


PAIRED = 13
"""The first yes-or-no questions are the likeliest, and are also asked two at a time."""
_FIRST, _SECOND = np.triu_indices(PAIRED, 1)


def cells_of(position: Position, side: int) -> Cells:
    """A split sorts dives by the answers to no question, to one, or to a pair."""
    yes_or_no, counted = questions(position, side)
    answers = np.array([*yes_or_no.values(), *counted.values()])
    return np.concatenate([[0], answers, 2 * answers[_FIRST] + answers[_SECOND]])
