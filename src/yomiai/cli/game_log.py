"""`--records FILE`: every game of a run, as a line of JSON."""

import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TextIO

import typer

from yomiai.cli.records import fail

RecordsOption = Annotated[
    Path | None,
    typer.Option("--records", metavar="FILE", help="Write every game there, as a line of JSON."),
]


@contextmanager
def game_log(path: Path | None, rules: Path | None = None) -> Iterator[Callable[[object], object]]:
    """Writes one game a call, or nothing without a path."""
    if path is None:
        yield lambda game: None
        return
    try:
        if path.is_file() and path.resolve().suffix == ".py":
            fail(f"--records would overwrite the program {path}")
        if path.is_file() and rules and rules.is_file() and path.samefile(rules):
            fail(f"--records would overwrite the house rules in {path}")
        is_stream = str(path.parent) in ("/dev", "/dev/fd") or (
            path.exists() and not path.is_file()
        )
        with _open(path) if is_stream else _replacing(path) as file:
            yield lambda game: file.write(json.dumps(game) + "\n")
    except OSError as error:
        fail(f"{path}: {error.strerror}")


@contextmanager
def _replacing(path: Path) -> Iterator[TextIO]:
    """A run that stops early leaves the file as it was, and its own games in `FILE.partial`."""
    if path.exists():
        # One that cannot be written is refused before the games, and not after them.
        path.open("a").close()
    partial = path.with_name(f"{path.name}.partial")
    file = _open(partial)
    try:
        with file:
            yield file
    except BaseException:
        if not partial.stat().st_size:
            partial.unlink()
        raise
    # Copied, so that the file keeps its owner, its mode and its links.
    shutil.copyfile(partial, path)
    partial.unlink()


def _open(path: Path) -> TextIO:
    return path.open("w", buffering=1, encoding="utf-8", newline="\n")
