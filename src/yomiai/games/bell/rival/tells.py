"""A person's tells: the parts of their present habit that are far from perfect play."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import log
from statistics import fmean
from typing import NamedTuple, TypedDict

from yomiai.games.bell.deal import CARGOS
from yomiai.games.bell.rival.explanation import Rule, Seen, explain
from yomiai.games.bell.rival.history import Played
from yomiai.games.bell.rival.perfect import PERFECT
from yomiai.games.bell.rival.phrases import DROPS, deeds, is_guess, occasions
from yomiai.games.bell.rules import Play, Position

LEAST_GAMES = 5
MOST_TELLS = 3
BELIEF = 0.8
"""How likely it must be that a tell is part of the habit, and no side effect of another rule."""
EVIDENCE = 6.5
"""The log of the odds against chance that a tell needs: high, as over 100 habits are tried."""
GAP = 0.25
"""A habit must be this much more frequent than in perfect play to be worth telling."""
LATELY = 3
"""A tell must still hold in this many of the latest games, even if no change is certain yet."""
MOST_IMPRESSIONS = 2

FIRMNESS = 0.97, 0.8, 0.5
"""How often a person who has a rule for a weight keeps to it. Otherwise they drop any."""
RING_RATES = 0.02, 0.15, 0.6, 0.95

_DROP_RULES = [Rule(None, 8), *(Rule(does, 1) for does in DROPS for _ in FIRMNESS)]
_RING_RULES = [Rule("rings", 1) if rate > 0.5 else Rule(None, 3) for rate in RING_RATES]


class Tell(TypedDict):
    when: str
    does: str
    times: int
    dives: int
    games: int
    """How many of the latest games are counted: those since the habit began."""
    left_out: int
    """The dives of this kind in those games that were no guess, or gave no chance to do it."""
    perfect: float
    """How often perfect play does it in such dives, on average over other deals."""


class Tells(TypedDict):
    games: int
    games_needed: int
    """How many more games it takes before anything can be told."""
    tells: list[Tell]


class _Dive(NamedTuple):
    game: int
    position: Position
    side: int
    play: Play
    occasions: frozenset[str]
    done: dict[str, bool]
    """Empty if the dive was no guess."""


def tells(history: Sequence[Played]) -> Tells:
    games = [game for game in history if len(game.position.manifest) == CARGOS]
    if len(games) < LEAST_GAMES:
        return {"games": len(games), "games_needed": LEAST_GAMES - len(games), "tells": []}
    dives = list(_dives(games))
    drops = [_drop(dive) for dive in dives if dive.done and len(dive.play) == 1]
    rings = [_ring(dive) for dive in dives if "rings" in dive.done]
    found = []
    for seen, rules in ((drops, _DROP_RULES), (rings, _RING_RULES)):
        since, beliefs = explain(seen, rules, len(games))
        spell = [dive for dive in dives if dive.game >= since]
        for (when, does), belief in _pooled(beliefs, seen, spell).items():
            if belief >= BELIEF and (counted := _count(when, does, spell)):
                found.append(counted)
    strongest = sorted(found, key=lambda each: -each[0])
    told = [tell for evidence, tell in strongest if evidence >= EVIDENCE]
    return {"games": len(games), "games_needed": 0, "tells": told[:MOST_TELLS]}


def _pooled(
    beliefs: dict[tuple[str, str], float], seen: Sequence[Seen], spell: Sequence[_Dive]
) -> dict[tuple[str, str], float]:
    """Occasions that cover the very same choices are one tell, and share their belief.

    Someone who always rings in the first dive never has a bell later, so `first`, `early` and
    `always` all fit, and none is likely enough alone.
    """
    choices = [each for each in seen if each.game >= spell[0].game]
    breadth = Counter(when for dive in spell for when in dive.occasions)
    alike = defaultdict[tuple[str, tuple[bool, ...]], list[str]](list)
    for when, does in beliefs:
        if when in breadth:
            alike[does, tuple(when in each.occasions for each in choices)].append(when)
    pooled = {}
    for (does, _), names in alike.items():
        # The likeliest name, of those that do not claim far more dives than the narrowest.
        most = 2 * min(breadth[when] for when in names)
        _, name = max((beliefs[when, does], when) for when in names if breadth[when] < most)
        pooled[name, does] = sum(beliefs[when, does] for when in names)
    return pooled


def impression(game: Played) -> list[Tell]:
    """What best explains one game. That is too little evidence for a tell, so it may be chance."""
    if len(game.position.manifest) != CARGOS:
        return []
    dives = list(_dives([game]))
    drops = [_drop(dive) for dive in dives if dive.done and len(dive.play) == 1]
    beliefs = explain(drops, _DROP_RULES, 1).beliefs
    noticed: list[Tell] = []
    for when, does in sorted(beliefs, key=lambda habit: -beliefs[habit]):
        told = {each["when"] for each in noticed}
        overlaps = any(when in dive.occasions and told & dive.occasions for dive in dives)
        if overlaps or not (counted := _count(when, does, dives)) or counted[1]["times"] < 2:
            continue
        noticed.append(counted[1])
    return noticed[:MOST_IMPRESSIONS]


def _dives(games: Sequence[Played]) -> Iterator[_Dive]:
    for game, (ended, side) in enumerate(games):
        for number, dive in enumerate(ended.dives):
            position, play = ended.before(number), dive.plays[side]
            done = deeds(position, side, play) if is_guess(position, side) else {}
            yield _Dive(game, position, side, play, frozenset(occasions(position, side)), done)


def _drop(dive: _Dive) -> Seen:
    rack = dive.position.sides[dive.side].rack
    could = [deeds(dive.position, dive.side, (weight,)) for weight in rack]
    anything = 1 / len(rack)
    chances = [anything]
    for does in DROPS:
        ways = sum(each.get(does, False) for each in could)
        if_followed = dive.done[does] / ways if ways else anything
        chances += [firm * if_followed + (1 - firm) * anything for firm in FIRMNESS]
    return Seen(dive.game, dive.occasions, chances)


def _ring(dive: _Dive) -> Seen:
    chances = [rate if dive.done["rings"] else 1 - rate for rate in RING_RATES]
    return Seen(dive.game, dive.occasions, chances)


def _count(when: str, does: str, spell: Sequence[_Dive]) -> tuple[float, Tell] | None:
    """The evidence and the tell, if the deed is usual in these games and perfect play's is not."""
    such = [dive for dive in spell if when in dive.occasions]
    dives = [dive for dive in such if does in dive.done]
    times = sum(dive.done[does] for dive in dives)
    lately = [dive.done[does] for dive in dives if dive.game > spell[-1].game - LATELY]
    if times <= len(dives) / 2 or sum(lately) < len(lately) / 2:
        return None
    share = times / len(dives)
    perfect = fmean(PERFECT[when][does][len(dive.position.dives)] for dive in dives)
    # Perfect play repeats itself on one cargo too, so a dive played again adds no evidence.
    distinct = len({(dive.position.manifest, len(dive.position.dives)) for dive in dives})
    if share < perfect + GAP:
        return None
    return distinct * _surprise(share, perfect), Tell(
        when=when,
        does=does,
        times=times,
        dives=len(dives),
        games=len({dive.game for dive in spell}),
        left_out=len(such) - len(dives),
        perfect=round(perfect, 3),
    )


def _surprise(share: float, expected: float) -> float:
    """The evidence that each dive gives against `expected`: the Kullback–Leibler divergence."""
    expected = max(expected, 0.02)
    pairs = (share, expected), (1 - share, 1 - expected)
    return sum(seen * log(seen / due) for seen, due in pairs if seen)
