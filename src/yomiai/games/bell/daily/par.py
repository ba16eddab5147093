"""Margins against a captain: the best that any line reaches, and the obvious plan's.

The player is side 0. Only margins leave this module, never a line.
"""

from yomiai.games.bell import captains
from yomiai.games.bell.deal import Manifest
from yomiai.games.bell.rules import Play, Position, start

PLAYER, CAPTAIN = 0, 1


def obvious_margin(manifest: Manifest, captain: str) -> int:
    """The margin of dropping the lightest single weight that lifts the pile, else the lightest."""
    position = start(manifest)
    while not position.over:
        theirs = captains.play(captain, position, CAPTAIN)
        tries = [position.dive((weight,), theirs) for weight in position.sides[PLAYER].rack]
        position = next((tried for tried in tries if tried.dives[-1].lifted_by == PLAYER), tries[0])
    return _margin(position)


def par(manifest: Manifest, captain: str) -> int:
    """The largest margin that any line reaches."""
    return _best_from(start(manifest), captain, obvious_margin(manifest, captain))


def reachable(attempt: Position, captain: str) -> list[int]:
    """The best final margin still possible before dive 1, and after each dive of an attempt."""
    margins = [_best_from(attempt, captain, _margin(attempt) - attempt.points_left)]
    for dive in reversed(range(len(attempt.dives))):
        margins.insert(0, _best_from(attempt.before(dive), captain, margins[0]))
    return margins


def _best_from(root: Position, captain: str, best: int) -> int:
    """By branch and bound, given a margin that some line is known to reach."""
    seen: set[object] = set()

    def search(position: Position) -> None:
        nonlocal best
        ceiling = _margin(position) + position.points_left
        if position.over:
            best = max(best, _margin(position))
            return
        if ceiling <= best:
            return
        theirs = captains.play(captain, position, CAPTAIN)
        # All that the rules or any habit can depend on from here.
        state = (position.sides, position.pile_from, theirs, captains.last_weight(position, PLAYER))
        if state in seen:
            return
        seen.add(state)
        forfeits = _forfeits(position, theirs)
        for play in sorted(forfeits, key=forfeits.__getitem__):
            if ceiling - 2 * forfeits[play] > best:
                search(position.dive(play, theirs))

    search(root)
    return best


def _forfeits(position: Position, theirs: Play) -> dict[Play, int]:
    """The points that each play is sure to hand the captain, in this dive and the next."""
    depth = position.weight(CAPTAIN, theirs)
    pile = position.pile_points
    forfeits = {}
    for play in position.legal(PLAYER):
        own = position.weight(PLAYER, play)
        forfeits[play] = pile if depth is not None and (own is None or own < depth) else 0
        if len(play) == 2 and len(theirs) < 2:
            forfeits[play] += position.manifest[len(position.dives) + 1].points
    return forfeits


def _margin(position: Position) -> int:
    return position.sides[PLAYER].score - position.sides[CAPTAIN].score
