"""The names that a table accepts."""

import re

from yomiai.games.names import MAX_NAME, looks, shown_name
from yomiai.tables.core.errors import TableError

_CPU_NAME = re.compile("cpu(easy|normal|hard|やさしい|ふつう|つよい)?|.*cpu代行")
"""The letters of what a page calls a CPU, or a seat where one stands in, in either language."""


def clean_name(name: str | None) -> str | None:
    """The name as it is shown, or None if nothing of it can be seen."""
    shown = shown_name(name or "")
    if len(shown) > MAX_NAME:
        raise TableError("bad_name", limit=MAX_NAME)
    return shown or None


def passes_for_cpu(name: str | None) -> bool:
    seen = looks(name or "")
    return seen.endswith("(cpu)") or bool(_CPU_NAME.fullmatch("".join(filter(str.isalpha, seen))))
