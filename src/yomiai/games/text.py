"""Text as people type it, brought to one spelling."""

import unicodedata

GLUE = ".,;!?)]}'\"*。、．，！？）」』】》〉”’…〜～"
"""Punctuation that a chat app may glue to the end of a link."""

_PIECE = 256
_DASHES = "ー‐‑‒–—―−─"
_INVISIBLE = "\ufeff\u200b\u200e\u200f"
_SPELLING = str.maketrans(_DASHES + "、", "-" * len(_DASHES) + ",", _INVISIBLE)


def tidy(text: str) -> str:
    """Half-width and lower case, with `-` for any dash, `,` for `、`, and no space at the ends."""
    # In pieces, since the time to normalise a run of combining marks grows with its square.
    pieces = (text[at : at + _PIECE] for at in range(0, len(text), _PIECE))
    normal = "".join([unicodedata.normalize("NFKC", piece) for piece in pieces])
    return normal.translate(_SPELLING).lower().strip()
