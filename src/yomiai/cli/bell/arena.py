"""`yomiai bell arena`"""

from random import Random
from typing import Annotated

import typer

from yomiai.cli.bell.players import PlayerArgument, Players, player_name
from yomiai.cli.bots import running_bots
from yomiai.cli.game_log import RecordsOption, game_log
from yomiai.cli.progress import with_progress
from yomiai.cli.records import JsonOption, print_json
from yomiai.games.bell.cpu.arena import Tally, play_games
from yomiai.games.bell.notation import format_record
from yomiai.games.intervals import format_bounds

SOLVING = {"hard", "rival"}
HARD_DEALS = 20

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
    first: PlayerArgument,
    second: PlayerArgument,
    games: Games = 1000,
    seed: Seed = None,
    deals: Deals = None,
    as_json: JsonOption = False,
    records: RecordsOption = None,
) -> None:
    """Match two CPUs or bots, changing sides every game."""
    levels = player_name(first), player_name(second)
    deals = min(games, deals or (HARD_DEALS if SOLVING.intersection(levels) else games))
    tally = Tally()
    with game_log(records) as write, running_bots():
        one, other = map(Players().new, levels)
        played = play_games((one, other), games, Random(seed), deals)
        for opener, end in with_progress(played, " against ".join(levels), games):
            tally.add(opener, end)
            sides = [levels[opener], levels[1 - opener]]
            facts = {"players": sides, "scores": end.scores, "winner": end.winner}
            write({"record": format_record(end), **facts})
    wins, draws = [tally.wins(0), tally.wins(1)], tally.wins(None)
    intervals = [tally.interval(0), tally.interval(1)]
    if as_json:
        print_json({"wins": wins, "draws": draws, "deals": deals, "intervals": intervals})
        return
    print(f"games: {games:,}; deals: {deals:,}; with 95% intervals")
    width = max(11, *map(len, levels))
    for name, count, bounds in zip(levels, wins, intervals, strict=True):
        print(f"  {name:<{width}}{count:>9,}{count / games:>8.1%}  ({format_bounds(bounds)})")
    print(f"  {'draws':<{width}}{draws:>9,}{draws / games:>8.1%}")
