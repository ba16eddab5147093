"""People's names: what is shown of one, and when two look the same."""

import re
import unicodedata
from functools import lru_cache

MAX_NAME = 20

_DIRECTION_MARKS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0000-\U000e0fff]"
)
"""Fillers and variation selectors, which Unicode classes as letters and marks."""
_AS_LATIN = str.maketrans(
    "АВСЕНІЈКМОРЅТХасеіјорѕухΑΒΕΗΙΚΜΝΟΡΤΧΥΖο", "ABCEHIJKMOPSTXaceijopsyxABEHIKMNOPTXYZo"
)


def shown_name(name: str) -> str:
    """One line of text, without the controls that would reorder the words around it.

    Empty if nothing of it can be seen.
    """
    line = "".join(
        char
        for char in " ".join(name.split())
        if unicodedata.category(char) not in ("Cc", "Cs") and char not in _DIRECTION_MARKS
    ).strip()
    return line if any(unicodedata.category(char)[0] != "M" for char in looks(line)) else ""


@lru_cache(4096)
def looks(name: str) -> str:
    """Names that differ only in width, case, alphabet or unseen marks are one on a screen."""
    seen = _UNSEEN.sub("", unicodedata.normalize("NFKC", name)).translate(_AS_LATIN).casefold()
    return "".join(char for char in seen if unicodedata.category(char) not in ("Cf", "Zs"))
