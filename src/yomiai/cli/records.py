"""What the commands share: reading records, printing JSON and failing in one line."""

import json
import sys
from collections.abc import Callable, Iterator
from typing import Annotated, NoReturn, TypeVar

import typer

from yomiai.games.errors import GameError
from yomiai.games.text import decode, tidy

MAX_INPUT = 16 * 1024 * 1024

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
    lines = _standard_input().split("\n") if tidy(record) == "-" else [record]
    numbered = [(number, line) for number, line in enumerate(lines, 1) if tidy(line)]
    if not numbered:
        fail("line 1: there is no record to read")
    for number, line in numbered:
        try:
            yield read(line)
        except GameError as error:
            fail(f"line {number}: {error}")


def _standard_input() -> str:
    data = sys.stdin.buffer.read(MAX_INPUT + 1)
    if len(data) > MAX_INPUT:
        fail(f"standard input is over the limit of {MAX_INPUT // 2**20} MB")
    try:
        return decode(data)
    except GameError as error:
        fail(f"standard input: {error}")
