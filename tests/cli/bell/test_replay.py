import codecs
import json
import subprocess
import sys
import unicodedata

import pytest
from typer.testing import CliRunner

from tests.support import vectors
from yomiai.cli import app, records


def replay(*arguments, stdin=None):
    return CliRunner().invoke(app, ["bell", "replay", *arguments], input=stdin)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932", "utf-16"])
def test_every_vector_through_standard_input(encoding):
    games = vectors("bell-games")
    typed = "\r\n　\r\n".join(game.pop("record").replace("-", "ー") for game in games)
    ran = replay("-", "--json", stdin=typed.encode(encoding))
    assert [json.loads(line) for line in ran.stdout.splitlines()] == games


def test_a_game_is_told_for_people():
    told = replay("2h 4 3 | 3:1 2:2 1:3").stdout
    assert "first harpoons 4" in told
    assert "6 to 3: the first side wins" in told


def test_a_bad_record_names_the_line_the_token_and_the_cause():
    ran = replay("-", "--json", stdin="1 2\n\n1 2 3 | 1:2 1:3\n")
    assert ran.exit_code == 2
    assert ran.stderr == "yomiai: line 3: '1:3': weight 1 is spent (dive 2)\n"
    assert len(ran.stdout.splitlines()) == 1


@pytest.mark.parametrize(
    ("stdin", "cause"), [("\n", "no record"), ("1 2\n" * 99, "over the limit")]
)
def test_too_little_or_too_much_input(monkeypatch, stdin, cause):
    monkeypatch.setattr(records, "MAX_INPUT", 100)
    ran = replay("-", stdin=stdin)
    assert (ran.exit_code, ran.stdout) == (2, "")
    assert cause in ran.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "cp932", "utf-16"])
def test_a_line_is_answered_before_the_input_ends(encoding):
    encode = codecs.getincrementalencoder(encoding)().encode
    command = [sys.executable, "-m", "yomiai", "bell", "replay", "-", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(encode("1 ２ | 2:1\n"))
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["scores"] == [1, 0]
        process.stdin.write(encode("x\n"))
        process.stdin.flush()
        assert process.wait(120) == 2


@pytest.mark.parametrize("game", ["bell", "million"])
def test_combining_marks_are_normalised_only_in_short_pieces(game, monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    result = CliRunner().invoke(app, [game, "replay", "-"], input="a" + "\u0315\u0300" * 100_000)
    assert result.exit_code == 2
    assert "characters" in result.stderr
    assert max(lengths) <= 400
