"""Text as people type and save it, brought to one spelling."""

import codecs
import unicodedata

from yomiai.games.errors import GameError

_DASHES = "ー‐‑‒–—―−─"
_INVISIBLE = "\ufeff\u200b\u200e\u200f"
_SPELLING = str.maketrans(_DASHES + "、", "-" * len(_DASHES) + ",", _INVISIBLE)


def tidy(text: str) -> str:
    """Half-width and lower case, with `-` for any dash, `,` for `、`, and no space at the ends."""
    return unicodedata.normalize("NFKC", text).translate(_SPELLING).lower().strip()


def decode(data: bytes) -> str:
    """Read a file saved as UTF-8, UTF-16 or Shift_JIS, with any kind of line ending."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data:
        # Without a BOM, the zero half of each ASCII character gives the byte order away.
        encodings = ["utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp932"]
    for encoding in encodings:
        try:
            return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError:
            continue
    raise GameError("bad_encoding", "the text is not UTF-8, UTF-16 or Shift_JIS")
