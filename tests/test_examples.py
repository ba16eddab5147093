import subprocess
import sys

from tests.support import ROOT
from yomiai.games.bell.notation import replay


def run(example, *arguments):
    command = [sys.executable, ROOT / "examples" / example, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


def test_the_bot_plays_a_whole_game(live):
    record, result = run("bot.py", live.url).splitlines()
    end = replay(record)
    assert end.over
    assert result == "bot {} - {} CPU".format(*end.scores)


def test_the_library_example_replays_and_solves():
    printed = run("library.py")
    assert "P(first wins) - P(second wins) = 0.3333" in printed
    assert "the pile goes to side 0" in printed
