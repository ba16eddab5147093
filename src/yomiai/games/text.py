"""Text as people type and save it, brought to one spelling."""

import unicodedata
from math import inf
from typing import TYPE_CHECKING

from yomiai.games.errors import GameError

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

NOT_TEXT = "the text is not UTF-8, UTF-16 with its byte order mark, or Shift_JIS"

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


def decode(data: bytes) -> str:
    """Read a file saved as UTF-8, UTF-16 or Shift_JIS, with any kind of line ending."""
    found = _reading(data)
    if found is None or "\0" in str(found):
        raise GameError("bad_encoding", NOT_TEXT)
    return str(found).replace("\r\n", "\n").replace("\r", "\n")


def is_utf_16(start: bytes) -> bool:
    found = _reading(start[:2])
    return found is not None and found.encoding == "utf_16"


def _reading(data: bytes) -> "CharsetMatch | None":
    # Imported late, since the rules need only `tidy`.
    from charset_normalizer import from_bytes

    # Left to choose among all encodings, it takes short Shift_JIS for Korean. With any limit on
    # how odd a text may look, it refuses a record typed all in full-width characters.
    return from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp932"], threshold=inf).best()
