"""`yomiai million …`"""

import typer

app = typer.Typer(help="The Million Game: replay, and try house rules.", no_args_is_help=True)
