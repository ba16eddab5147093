"""Files as people save them, read as text."""

from math import inf

from charset_normalizer import CharsetMatch, from_bytes

from yomiai.games.errors import GameError

NOT_TEXT = "the text is not UTF-8, UTF-16 with its byte order mark, or Shift_JIS"


def decode(data: bytes) -> str:
    """Read a file saved as UTF-8, UTF-16 or Shift_JIS, with any kind of line ending."""
    found = _reading(data)
    if found is None or "\0" in str(found):
        raise GameError("bad_encoding", NOT_TEXT)
    return str(found).replace("\r\n", "\n").replace("\r", "\n")


def is_utf_16(start: bytes) -> bool:
    found = _reading(start[:2])
    return found is not None and found.encoding == "utf_16"


def _reading(data: bytes) -> CharsetMatch | None:
    # Left to choose among all encodings, it takes short Shift_JIS for Korean. With any limit on
    # how odd a text may look, it refuses a record typed all in full-width characters.
    return from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp932"], threshold=inf).best()
