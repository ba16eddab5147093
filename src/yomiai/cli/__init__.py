"""The `yomiai` command. Each command imports its work late, so that `--help` stays quick."""

import sys

import typer

from yomiai.cli import bell, million
from yomiai.cli.backup import backup, restore
from yomiai.cli.export import export
from yomiai.cli.serve import serve

app = typer.Typer(
    help="Salvage Bell and the Million Game, for a phone's browser.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve)
app.command()(backup)
app.command()(restore)
app.command()(export)
app.add_typer(bell.app, name="bell")
app.add_typer(million.app, name="million")


def main() -> None:
    # A console that cannot show a character (Windows, outside Japan) should not end the command.
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    app()
