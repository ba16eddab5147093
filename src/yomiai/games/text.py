"""Text as people type and save it, brought to one spelling."""

import codecs
import unicodedata

from yomiai.games.errors import GameError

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


def utf_16(start: bytes) -> str | None:
    """The kind of UTF-16 that a text with these first bytes is in, if it is in one."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" not in start:
        return None
    # Without a BOM, the zero half of each ASCII character gives the byte order away.
    return "utf-16-be" if start[::2].count(0) > start[1::2].count(0) else "utf-16-le"


def decode(data: bytes) -> str:
    """Read a file saved as UTF-8, UTF-16 or Shift_JIS, with any kind of line ending."""
    wide = utf_16(data)
    encodings = [wide] if wide else ["utf-8-sig", "cp932"]
    for encoding in encodings:
        try:
            return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError:
            continue
    raise GameError("bad_encoding", "the text is not UTF-8, UTF-16 or Shift_JIS")
