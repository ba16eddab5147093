"""`yomiai bell arena`"""

import sys
from collections import Counter
from random import Random
from typing import Annotated

import typer

from yomiai.cli.bots import RecordsOption, game_log, load, running_bots
from yomiai.cli.records import JsonOption, fail, print_json
from yomiai.games.bell import arena as matches
from yomiai.games.bell import captains, cpu
from yomiai.games.bell.bots import checked_player
from yomiai.games.bell.notation import format_record
from yomiai.games.intervals import format_interval, interval
from yomiai.games.text import tidy

LEVELS = (*cpu.LEVELS, "hard", "rival", *captains.HABITS)
SOLVING = {"hard", "rival"}
HARD_DEALS = 20

Level = Annotated[
    str, typer.Argument(help="easy, normal, hard, rival, a captain's id, or module:function.")
]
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
    records: RecordsOption = None,
) -> None:
    """Match two CPUs or bots, changing sides every game."""
    from rich.console import Console
    from rich.progress import track

    levels = _level(first), _level(second)
    deals = min(games, deals or (HARD_DEALS if SOLVING.intersection(levels) else games))
    tally: Counter[int | None] = Counter()
    with running_bots():
        one, other = _players(levels)
        played = track(
            matches.play_games((one, other), games, Random(seed), deals),
            " against ".join(levels),
            total=games,
            console=Console(stderr=True),
            transient=True,
            disable=not sys.stderr.isatty(),
        )
        with game_log(records) as write:
            for opener, end in played:
                tally[None if end.winner is None else end.winner ^ opener] += 1
                sides = [levels[opener], levels[1 - opener]]
                facts = {"players": sides, "scores": end.scores, "winner": end.winner}
                write({"record": format_record(end), **facts})
    wins = [tally[0], tally[1]]
    if as_json:
        intervals = [interval(count, games) for count in wins]
        print_json({"wins": wins, "draws": tally[None], "deals": deals, "intervals": intervals})
        return
    print(f"games: {games:,}; deals: {deals:,}; with 95% intervals")
    width = max(11, *map(len, levels))
    for name, count in zip(levels, wins, strict=True):
        print(
            f"  {name:<{width}}{count:>9,}{count / games:>8.1%}  ({format_interval(count, games)})"
        )
    print(f"  {'draws':<{width}}{tally[None]:>9,}{tally[None] / games:>8.1%}")


def _level(text: str) -> str:
    level = tidy(text).removeprefix("cpu:")
    if level not in LEVELS:
        if ":" in text:
            return text
        fail(
            f"{text[:24]!r} is not a level; the levels are {', '.join(LEVELS)}, or module:function"
        )
    return level


def _players(levels: tuple[str, str]) -> list[matches.Player]:
    players = {name: checked_player(name, load(name)) for name in levels if name not in LEVELS}
    if SOLVING.intersection(levels):
        from yomiai.games.bell.rival.player import Deals, RivalPlayer

        deals = Deals()

    def player(level: str) -> matches.Player:
        if level == "rival":
            return RivalPlayer(deals).choose
        return deals.hard if level == "hard" else players.get(level) or matches.player(level)

    return [player(level) for level in levels]
