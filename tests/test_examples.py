import json
import re
import subprocess
import sys

import pytest

from tests.support import ROOT
from yomiai.games.bell.notation import replay

pytestmark = pytest.mark.slow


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


def test_the_bot_waits_for_hard_to_think(live):
    assert replay(run("bot.py", live.url, "hard").splitlines()[0]).over


def test_the_learner_gets_better():
    before, after = re.findall(r"wins ([\d.]+)%", run("learn.py", "1000"))
    assert float(after) > float(before) + 5


@pytest.mark.parametrize(
    "command",
    [
        ("bell", "arena", "players:bell", "normal"),
        ("million", "simulate", "--seats", "players:million,normal"),
    ],
)
def test_the_example_players_play(command):
    whole = [sys.executable, "-m", "yomiai", *command, "--games", "20", "--seed", "0", "--json"]
    result = json.loads(subprocess.check_output(whole, cwd=ROOT / "examples"))
    assert sum(result["wins"]) + result["draws"] == 20
