"""What the commands that run a user's code share: finding it, blaming it and writing its games."""

import json
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from typing import Annotated, Any

import typer

from yomiai.cli.records import fail
from yomiai.games.errors import BotError, GameError

RecordsOption = Annotated[
    Path | None,
    typer.Option("--records", metavar="FILE", help="Write every game there, as a line of JSON."),
]


def load(name: str) -> Callable[..., Any]:
    """The function that `module:function` names. The current folder is searched first."""
    module, _, function = name.rpartition(":")
    if not (module and function):
        raise BotError("no_such_bot", f"{name[:60]!r} is not written as module:function")
    # `bots/mine.py:choose` is what a shell's completion gives.
    is_file = module.endswith(".py")
    folder = str((Path(module).parent if is_file else Path()).resolve())
    if folder not in sys.path:
        sys.path.insert(0, folder)
    try:
        found: Callable[..., Any] = attrgetter(function)(
            import_module(Path(module).stem if is_file else module)
        )
    except (Exception, SystemExit) as error:
        raise BotError(
            "no_such_bot", f"cannot load {name}: {type(error).__name__}: {error}"
        ) from error
    if not callable(found):
        raise BotError("no_such_bot", f"{name} is not a function")
    return found


@contextmanager
def running_bots() -> Iterator[None]:
    """Keep what a bot prints out of the results, and end with one message if it fails."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except GameError as error:
        cause = error.__cause__
        if error.code == "bot_failed" and cause and not isinstance(cause, GameError):
            traceback.print_exception(cause)
        fail(str(error))


@contextmanager
def game_log(path: Path | None) -> Iterator[Callable[[object], object]]:
    """Writes one line of JSON a call, or nothing without a path."""
    if path is None:
        yield lambda game: None
        return
    try:
        with path.open("w", encoding="utf-8", newline="\n") as file:
            yield lambda game: file.write(json.dumps(game) + "\n")
    except OSError as error:
        fail(f"{path}: {error.strerror}")
