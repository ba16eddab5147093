"""`yomiai bell gauntlet`"""

from typing import Annotated

import typer

from yomiai.cli.bell.players import LEVELS, PlayerArgument, Players, player_name
from yomiai.cli.bots import running_bots
from yomiai.cli.progress import with_progress
from yomiai.cli.records import JsonOption, print_json
from yomiai.games.bell.cpu.gauntlet import DEALS, SIDES, play, score

DealsOption = Annotated[
    int, typer.Option(min=1, help="Fewer are quicker. Scores compare only on the same number.")
]


def gauntlet(bot: PlayerArgument, deals: DealsOption = DEALS, as_json: JsonOption = False) -> None:
    """Give a bot one score, against every built-in CPU on fixed deals."""
    name = player_name(bot)
    with running_bots():
        played = list(with_progress(play(name, LEVELS, Players().new, deals), name, deals))
    whole = score(played, LEVELS)
    against = {level: score(played, [level]) for level in LEVELS}
    games = deals * len(SIDES) * len(LEVELS)
    if as_json:
        each = {level: found._asdict() for level, found in against.items()}
        print_json({**whole._asdict(), "against": each, "deals": deals, "games": games})
        return
    print(f"games: {games:,}; deals: {deals:,}; a draw counts half; with 95% intervals")
    for level, (share, (low, high)) in against.items():
        print(f"  against {level:<12}{share:.3f}  ({low:.3f} to {high:.3f})")
    print("{} scores {:.3f}  ({:.3f} to {:.3f})".format(name, whole.score, *whole.interval))
