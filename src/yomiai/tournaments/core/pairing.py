"""Who sits with whom in the next round."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import combinations
from math import ceil
from random import Random

from yomiai.tournaments.core.standings import outings, standings
from yomiai.tournaments.core.tournament import Tournament

SHUFFLES = 30

Meetings = Counter[frozenset[int | None]]
"""How often each two have shared a table. None is the CPU."""


def seatings(tournament: Tournament, rng: Random) -> list[list[int | None]]:
    """The players of each table by seat, with the leaders' table first. None is a CPU."""
    # Late, since the matching library is slow to import and most servers never need it.
    from yomiai.tournaments.core import swiss

    rows = [row for row in standings(tournament) if row["status"] == "in"]
    points = {row["player"]: row["points"] for row in rows}
    met: Meetings = Counter(
        frozenset((game.player, other))
        for game in outings(tournament)
        for other in game.opponents.values()
        if other is None or other > game.player
    )
    counts = tournament.game.seat_counts
    if counts[-1] == 2:
        rounds_after = tournament.last_round - len(tournament.rounds) - 1
        ranks = {row["player"]: row["rank"] for row in rows}
        tables = swiss.pair(_ranked(points, rng), points, ranks, met, rounds_after, rng)
    else:
        tries = (_groups(_ranked(points, rng), counts) for _ in range(SHUFFLES))
        tables = min(tries, key=lambda groups: _repeats(groups, met))
    return [rng.sample(table, len(table)) for table in tables]


def _ranked(points: Mapping[int, float], rng: Random) -> list[int]:
    """By points, and by lot among equals."""
    return sorted(rng.sample(list(points), len(points)), key=lambda player: -points[player])


def _groups(ranked: list[int], counts: range) -> list[list[int | None]]:
    """The fewest tables that seat everyone, as even in size as can be."""
    tables = ceil(len(ranked) / counts[-1])
    cuts = [ceil(len(ranked) * n / tables) for n in range(tables + 1)]
    groups = (ranked[cuts[n] : cuts[n + 1]] for n in range(tables))
    return [[*group, *[None] * (counts[0] - len(group))] for group in groups]


def _repeats(groups: Iterable[list[int | None]], met: Meetings) -> int:
    return sum(met[frozenset(pair)] for group in groups for pair in combinations(group, 2))
