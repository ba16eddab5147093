"""People's names: what is kept of one, and when two look the same."""

import re
import unicodedata
from functools import lru_cache

from yomiai.tables.core.errors import TableError

MAX_NAME = 20

_DIRECTION_MARKS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0000-\U000e0fff]"
)
"""Fillers and variation selectors, which Unicode classes as letters and marks."""
_AS_LATIN = str.maketrans(
    "АВСЕНІЈКМОРЅТХасеіјорѕухΑΒΕΗΙΚΜΝΟΡΤΧΥΖο", "ABCEHIJKMOPSTXaceijopsyxABEHIKMNOPTXYZo"
)
_CPU_NAME = re.compile("cpu(easy|normal|hard|やさしい|ふつう|つよい)?|.*cpu代行")
"""The letters of what a page calls a CPU, or a seat where one stands in, in either language."""


def clean_name(name: str | None) -> str | None:
    """One line of text, without the controls that would reorder the words around it.

    None if nothing of it can be seen.
    """
    kept = "".join(
        char
        for char in " ".join((name or "").split())
        if unicodedata.category(char) not in ("Cc", "Cs") and char not in _DIRECTION_MARKS
    ).strip()
    if len(kept) > MAX_NAME:
        raise TableError("bad_name", limit=MAX_NAME)
    return kept if any(unicodedata.category(char)[0] != "M" for char in looks(kept)) else None


def passes_for_cpu(name: str | None) -> bool:
    seen = looks(name or "")
    return seen.endswith("(cpu)") or bool(_CPU_NAME.fullmatch("".join(filter(str.isalpha, seen))))


@lru_cache(4096)
def looks(name: str) -> str:
    """Names that differ only in width, case, alphabet or unseen marks are one on a screen."""
    seen = _UNSEEN.sub("", unicodedata.normalize("NFKC", name)).translate(_AS_LATIN).casefold()
    return "".join(char for char in seen if unicodedata.category(char) not in ("Cf", "Zs"))
