"""`yomiai bell arena`"""

import sys
from collections import Counter
from random import Random
from typing import Annotated

import typer

from yomiai.cli.records import JsonOption, fail, print_json
from yomiai.games.bell import arena as matches
from yomiai.games.bell import captains, cpu
from yomiai.games.text import tidy

LEVELS = (*cpu.LEVELS, "hard", "rival", *captains.HABITS)
SOLVING = {"hard", "rival"}
HARD_DEALS = 20

Level = Annotated[str, typer.Argument(help="easy, normal, hard, rival, or a captain's id.")]
Games = Annotated[int, typer.Option(min=1, help="How many games to play.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same match.")]
Deals = Annotated[
    int | None,
    typer.Option(
        min=1,
        help="Share the games among this many deals. Otherwise each has its own, or there are "
        f"{HARD_DEALS} when hard or the rival plays, since they must solve each.",
    ),
]


def arena(
    first: Level,
    second: Level,
    games: Games = 1000,
    seed: Seed = None,
    deals: Deals = None,
    as_json: JsonOption = False,
) -> None:
    """Match two CPUs, changing sides every game."""
    from rich.console import Console
    from rich.progress import track

    levels = _level(first), _level(second)
    deals = min(games, deals or (HARD_DEALS if SOLVING.intersection(levels) else games))
    one, other = _players(levels)
    winners = track(
        matches.match((one, other), games, Random(seed), deals),
        " against ".join(levels),
        total=games,
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    tally = Counter(winners)
    if as_json:
        print_json({"wins": [tally[0], tally[1]], "draws": tally[None], "deals": deals})
        return
    print(f"games: {games:,}; deals: {deals:,}")
    for name, count in zip((*levels, "draws"), (tally[0], tally[1], tally[None]), strict=True):
        print(f"  {name:<11}{count:>9,}{count / games:>8.1%}")


def _level(text: str) -> str:
    level = tidy(text)
    if level not in LEVELS:
        fail(f"{text[:24]!r} is not a level; the levels are {', '.join(LEVELS)}")
    return level


def _players(levels: tuple[str, str]) -> list[matches.Player]:
    if not SOLVING.intersection(levels):
        return [matches.player(level) for level in levels]
    from yomiai.games.bell.rival.player import Deals, RivalPlayer

    deals = Deals()

    def player(level: str) -> matches.Player:
        if level == "rival":
            return RivalPlayer(deals).choose
        return deals.hard if level == "hard" else matches.player(level)

    return [player(level) for level in levels]
