"""A person's tells: what they do in some kind of dive far more often than perfect play does."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from math import log
from statistics import fmean
from typing import NamedTuple, TypedDict

from yomiai.games.bell.captains import last_weight
from yomiai.games.bell.cpu.budget import due
from yomiai.games.bell.deal import CARGOS
from yomiai.games.bell.rival.history import Played, is_open
from yomiai.games.bell.rules import Play, Position

LEAST_GAMES = 5
MOST_TELLS = 3
EVIDENCE = 6.5
"""The log of the odds against chance that a tell needs: high, as over 100 habits are tried."""
GAP = 0.25
"""A habit must be this much more frequent than in perfect play to be worth telling."""

LATELY = 10
"""A habit that no longer shows in this many of the latest games has been dropped."""

_ALIKE = {"heavy": "heaviest", "light": "lightest"}


class Tell(TypedDict):
    when: str
    does: str
    times: int
    dives: int
    perfect: float
    """How often perfect play does it in such dives."""


class Tells(TypedDict):
    games: int
    games_needed: int
    """How many more games it takes before anything can be told."""
    tells: list[Tell]


class _Dive(NamedTuple):
    game: int
    number: int
    did: bool


def is_guess(position: Position, side: int) -> bool:
    """Whether the side has a real choice, against a hidden one, in a game that is still open."""
    both_drop = not any(each.empty_handed for each in position.sides)
    return is_open(position) and both_drop and len(position.sides[side].rack) > 2


def occasions(position: Position, side: int) -> list[str]:
    own, other = position.sides[side], position.sides[1 - side]
    now, pile = len(position.dives), position.pile_points
    lifter = position.dives[-1].lifted_by if now else None
    holds = {
        "always": True,
        "first": now == 0,
        "early": now < 3,
        "pile5": pile >= 5,
        "pile4": pile >= 4,
        "pile3": pile == 3,
        "pile2": pile <= 2,
        "tower": len(position.pile) > 1,
        "effect": any(position.manifest[place].effect for place in position.pile),
        "no_effect": not any(position.manifest[place].effect for place in position.pile),
        "behind": own.score < other.score,
        "ahead": own.score > other.score,
        "lifted": lifter == side,
        "lost": lifter == 1 - side,
        "own_heavy": (last_weight(position, side) or 5) > 5,
        "own_light": (last_weight(position, side) or 5) < 5,
    }
    return [name for name, true in holds.items() if true]


def deeds(position: Position, side: int, play: Play) -> dict[str, bool]:
    """What this play does, of the things that could be done in this dive."""
    rack, theirs = position.sides[side].rack, last_weight(position, 1 - side)
    single = len(play) == 1
    place, middle = rack.index(play[-1]), (len(rack) - 1) / 2
    found = {
        "heaviest": single and place == len(rack) - 1,
        "lightest": single and place == 0,
        "heavy": single and place > middle,
        "light": single and place < middle,
        "middle": single and play[0] == min(rack, key=lambda weight: abs(weight - 5)),
        "matches": play == (due(position, side),),
    }
    if theirs:
        found["copies"] = play == (min(rack, key=lambda weight: abs(weight - theirs)),)
    if theirs and theirs < rack[-1]:
        found["tops"] = play == (next(weight for weight in rack if weight > theirs),)
    if position.may_ring(side):
        found["rings"] = not single
    return found


def tells(history: Sequence[Played]) -> Tells:
    games = [game for game in history if len(game.position.manifest) == CARGOS]
    if len(games) < LEAST_GAMES:
        return {"games": len(games), "games_needed": LEAST_GAMES - len(games), "tells": []}
    told: list[tuple[Tell, set[_Dive]]] = []
    for _, tell, shown_by in sorted(_supported(games), key=lambda found: -found[0]):
        if all(_is_news(tell, shown_by, *earlier) for earlier in told):
            told.append((tell, shown_by))
    return {
        "games": len(games),
        "games_needed": 0,
        "tells": [tell for tell, _ in told][:MOST_TELLS],
    }


def _supported(games: Sequence[Played]) -> Iterator[tuple[float, Tell, set[_Dive]]]:
    """Each habit with enough evidence: how telling it is, the tell, and the dives that show it."""
    tried = defaultdict[tuple[str, str], list[_Dive]](list)
    for game, (position, side) in enumerate(games):
        for number, dive in enumerate(position.dives):
            if is_guess(before := position.before(number), side):
                done = deeds(before, side, dive.plays[side]).items()
                for when in occasions(before, side):
                    for does, did in done:
                        tried[when, does].append(_Dive(game, number, did))
    for (when, does), dives in tried.items():
        perfect = sum(_perfect()[when][does][dive.number] for dive in dives) / len(dives)
        shown_by = {dive for dive in dives if dive.did}
        share = len(shown_by) / len(dives)
        lately = [dive.did for dive in dives if dive.game >= len(games) - LATELY]
        if not lately or fmean(lately) < perfect + GAP / 2:
            continue
        # Perfect play repeats itself on one cargo too, so a dive played again adds no evidence.
        distinct = len({(games[dive.game].position.manifest, dive.number) for dive in dives})
        if (
            share >= perfect + GAP
            and (evidence := distinct * _surprise(share, perfect)) >= EVIDENCE
        ):
            tell = Tell(
                when=when,
                does=does,
                times=len(shown_by),
                dives=len(dives),
                perfect=round(perfect, 3),
            )
            # When two tells describe one habit, this ranks the one with fewer exceptions first.
            yield evidence * share**2, tell, shown_by


def _is_news(tell: Tell, shown_by: set[_Dive], told: Tell, told_by: set[_Dive]) -> bool:
    same_deed = _ALIKE.get(tell["does"], tell["does"]) == _ALIKE.get(told["does"], told["does"])
    return not same_deed and len(shown_by & told_by) < len(shown_by | told_by) / 2


def _surprise(share: float, expected: float) -> float:
    """The evidence that each dive gives against `expected`: the Kullback–Leibler divergence."""
    expected = max(expected, 0.02)
    pairs = (share, expected), (1 - share, 1 - expected)
    return sum(seen * log(seen / due) for seen, due in pairs if seen)


@cache
def _perfect() -> dict[str, dict[str, list[float]]]:
    """[occasion][deed][dive], written by `python -m scripts.count_perfect_play`."""
    return dict(json.loads(files(__package__).joinpath("perfect.json").read_text()))
