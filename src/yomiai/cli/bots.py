"""Running a user's code: keeping what it prints out of the results, and showing where it failed."""

import atexit
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from traceback import StackSummary, TracebackException

import yomiai
from yomiai.cli.records import fail
from yomiai.games.errors import BotError, GameError

_NOT_THE_BOTS = (
    f"{Path(yomiai.__file__).parent}{os.sep}",
    f"{Path(os.__file__).with_name('importlib')}{os.sep}",
    "<frozen importlib",
)


@contextmanager
def running_bots() -> Iterator[None]:
    """Send whatever a bot prints to standard error, and end with one message if it fails."""
    _set_results_apart()
    try:
        with redirect_stdout(sys.stderr), noting_frames():
            yield
    except GameError as error:
        sys.stderr.writelines(getattr(error, "__notes__", ()))
        fail(str(error))
    finally:
        # Registered last, so it runs before any farewell that a bot has registered.
        atexit.register(setattr, sys, "stdout", sys.__stdout__)


def _set_results_apart() -> None:
    """A bot's subprocess or C code writes to descriptor 1, at any time, so results take another."""
    old = sys.__stdout__
    if old is not None and sys.stdout is old:
        old.flush()
        sys.stdout = os.fdopen(os.dup(1), "w", 1, old.encoding, old.errors)
        os.dup2(2, 1)


@contextmanager
def noting_frames() -> Iterator[None]:
    """Put the bot's own frames in a note on its `BotError`, since a note can cross processes."""
    try:
        yield
    except BotError as error:
        if error.__cause__ and not hasattr(error, "__notes__"):
            error.add_note(_frames(error.__cause__))
        raise


def _frames(error: BaseException) -> str:
    whole = TracebackException.from_exception(error)
    link: TracebackException | None = whole
    while link:
        own = [frame for frame in link.stack if not frame.filename.startswith(_NOT_THE_BOTS)]
        link.stack = StackSummary.from_list(own)
        link = link.__cause__ or link.__context__
    return "".join(whole.format()) if whole.stack else ""
