"""`yomiai bell …`"""

import typer

from yomiai.cli.bell.arena import arena
from yomiai.cli.bell.daily import daily
from yomiai.cli.bell.exploit import exploit
from yomiai.cli.bell.gauntlet import gauntlet
from yomiai.cli.bell.puzzles import puzzles
from yomiai.cli.bell.replay import replay
from yomiai.cli.bell.review import review
from yomiai.cli.bell.solve import solve

app = typer.Typer(
    help="Salvage Bell: replay, solve, review, set puzzles, and match, score or exploit bots.",
    no_args_is_help=True,
)
app.command()(replay)
app.command()(solve)
app.command()(review)
app.command()(puzzles)
app.command()(daily)
app.command()(arena)
app.command()(gauntlet)
app.command()(exploit)
