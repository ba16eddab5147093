"""What the commands share: reading records, printing JSON and failing in one line."""

import json
import sys
from collections.abc import Callable, Iterator
from io import SEEK_END, BufferedReader, TextIOWrapper
from typing import Annotated, NoReturn, TypeVar, cast

import typer

from yomiai.cli.text import NOT_TEXT, decode, is_utf_16
from yomiai.games.errors import GameError
from yomiai.games.text import tidy

MAX_INPUT = 16 * 1024 * 1024
MAX_LINE = 1024 * 1024

T = TypeVar("T")

RecordArgument = Annotated[
    str, typer.Argument(help="A game in the notation, or - for one a line from standard input.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


def fail(message: str, status: int = 2) -> NoReturn:
    print(f"yomiai: {message}", file=sys.stderr)
    raise typer.Exit(status)


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def each_record(record: str, read: Callable[[str], T]) -> Iterator[T]:
    """What `read` makes of the record, or of each line of standard input, up to a bad one."""
    lines = _standard_input() if tidy(record) == "-" else [record]
    number, found = 1, False
    try:
        for line in lines:
            if line and tidy(line):
                found = True
                yield read(line)
            number += 1
    except GameError as error:
        fail(f"line {number}: {error}")
    if not found:
        fail("line 1: there is no record to read")


def _standard_input() -> Iterator[str]:
    """Each line as it comes, so that a long input takes little memory and a pipe gets answers."""
    source = cast(BufferedReader, sys.stdin.buffer)
    if source.seekable():
        # A file's size is known, so one that is too large is refused before any of it is answered.
        start, first = source.tell(), source.read(2)
        _check_size(source.seek(0, SEEK_END) - start)
        source.seek(start)
    else:
        first = source.peek(2)
    # Lines must be cut before they can be decoded. In UTF-8 and Shift_JIS a line ends with a byte
    # of its own, and Latin-1 passes the rest through unchanged.
    wide = is_utf_16(first)
    text = TextIOWrapper(source, "utf-16" if wide else "latin-1")
    size = 0
    try:
        while line := text.readline(MAX_LINE):
            size += len(line) * (2 if wide else 1)
            _check_size(size)
            if len(line) == MAX_LINE:
                raise GameError("record_too_long", "the line is far too long for a record")
            yield (line if wide else decode(line.encode("latin-1"))).removesuffix("\n")
    except UnicodeError:
        raise GameError("bad_encoding", NOT_TEXT) from None


def _check_size(size: int) -> None:
    if size > MAX_INPUT:
        fail(f"standard input is over the limit of {MAX_INPUT // 2**20} MB")
