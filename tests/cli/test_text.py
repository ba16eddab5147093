import pytest

from yomiai.cli.text import decode
from yomiai.games.errors import GameError

TEXT = "２ｃ、４ | ー:1\n\n3 1\n"


@pytest.mark.parametrize(
    "text", [TEXT, "２　｜　３　５　４　３　５　ｈｉｇｈ　ｓｔａｙ　６\n", "goal = 1万", "ー", ""]
)
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        ("", "utf-8"),
        ("", "cp932"),
        *(("\ufeff", f"utf-{kind}") for kind in ("8", "16-le", "16-be")),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_as_notepad_saves_them(text, mark, encoding, newline):
    assert decode((mark + text.replace("\n", newline)).encode(encoding)) == text


@pytest.mark.parametrize("data", [b"\x81\x20\x81", "3 1".encode("utf-16-le")])
def test_bytes_that_are_no_text_are_refused(data):
    with pytest.raises(GameError, match="not UTF-8, UTF-16 with its byte order mark, or Shift_JIS"):
        decode(data)
