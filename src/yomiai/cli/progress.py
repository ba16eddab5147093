"""A progress bar, shown only to a person at a terminal."""

import sys
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def with_progress(steps: Iterable[T], title: str, total: int) -> Iterable[T]:
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import track

    return track(
        steps,
        escape(title),
        total=total,
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
