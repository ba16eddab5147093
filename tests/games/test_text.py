import pytest

from yomiai.games.errors import GameError
from yomiai.games.text import decode

TEXT = "２ｃ、４ | ー:1\n\n3 1\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp932", "utf-16", "utf-16-le", "utf-16-be"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_as_notepad_saves_them(encoding, newline):
    assert decode(TEXT.replace("\n", newline).encode(encoding)) == TEXT


def test_bytes_that_are_no_text_are_refused():
    with pytest.raises(GameError, match="not UTF-8, UTF-16 or Shift_JIS"):
        decode(b"\x81\x20\x81")
