"""A room's first drops beside the equilibrium's, for a round of games on one cargo."""

from collections import Counter
from collections.abc import Sequence

from yomiai.games.bell.cpu import hard
from yomiai.games.bell.deal import format_manifest
from yomiai.games.bell.notation import format_play, replay
from yomiai.games.contract import Json, Later, Played


def first_drops(record: str, games: Sequence[Played]) -> Later[Json] | None:
    """Only drops that people chose are counted. None if the games began after the first dive."""
    start = replay(record)
    if start.dives:
        return None
    counts = Counter(
        dive.plays[side]
        for game in games
        for dive in replay(game.record).dives[:1]
        for side in game.people
        if (0, side) not in game.by_cpu
    )

    def finish(answer: Json) -> Json:
        odds, cargo = answer[hard.line(start, 0)], start.manifest[0]
        return {
            "cargo": format_manifest(start.manifest),
            "first": {
                "points": cargo.points,
                "effect": str(cargo.effect) if cargo.effect else None,
            },
            "people": counts.total(),
            "drops": [
                {"play": name, "count": counts[play], "equilibrium": odds.get(name, 0.0)}
                for play in start.legal(0)
                for name in [format_play(play)]
            ],
        }

    return Later(hard.opening_job(start.manifest), finish)
