"""The commands that run a user's own code, from the folder that holds it."""

import json
import subprocess
import sys

import pytest

from yomiai.games.bell import notation as bell
from yomiai.games.million import notation as million

MINE = """
import os
from yomiai.games.million.notation import tokens_due

def Lightest(position, side, rng):
    print("thinking")
    return position.legal(side)[0]

def stuck(position, side, rng):
    return (3,)

def clumsy(position, side, rng):
    return position.legal(side)[0] if len(position.dives) < 2 else 1 / 0

def policy(position, side):
    return {position.legal(side)[0]: 1.0}

def first(position, seat, rng):
    return tokens_due(position)[0]

def rude(position, seat, rng):
    return "fold"

def dying(position, seat, rng):
    os._exit(1)
"""


@pytest.fixture
def yomiai(tmp_path):
    (tmp_path / "mine.py").write_text(MINE)

    def run(*arguments):
        # With -I the current folder is not on the path already, as for the installed command.
        command = [sys.executable, "-I", "-m", "yomiai", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)

    return run


def games_in(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_a_bot_plays_in_the_arena_and_every_game_is_written(yomiai, tmp_path):
    options = ("--games", "40", "--seed", "1", "--json", "--records", "games.jsonl")
    result = json.loads(yomiai("bell", "arena", "mine:Lightest", "easy", *options).stdout)
    games = games_in(tmp_path / "games.jsonl")
    assert len(games) == 40
    for game in games:
        end = bell.replay(game["record"])
        assert (end.over, end.winner, list(end.scores)) == (True, game["winner"], game["scores"])
    winners = [game["players"][game["winner"]] for game in games if game["winner"] is not None]
    assert result["wins"] == [winners.count("mine:Lightest"), winners.count("easy")]
    for wins, (low, high) in zip(result["wins"], result["intervals"], strict=True):
        assert low < wins / 40 < high < low + 0.31


@pytest.mark.parametrize(
    ("bot", "cause", "dives"), [("stuck", "weight 3 is spent", 1), ("clumsy", "ZeroDivision", 2)]
)
def test_a_failing_bot_is_reported_with_its_record(yomiai, bot, cause, dives):
    ran = yomiai("bell", "arena", "easy", f"mine.py:{bot}", "--seed", "1")
    assert ran.returncode == 2
    assert cause in ran.stderr
    assert len(bell.replay(ran.stderr.rpartition("record: ")[2]).dives) == dives


@pytest.mark.parametrize(
    ("name", "cause"),
    [("none:f", "No module named"), ("mine:none", "none"), ("mine:os", "not a function")],
)
def test_a_bot_that_cannot_be_found_costs_no_file(yomiai, tmp_path, name, cause):
    (tmp_path / "old").write_text("kept")
    ran = yomiai("million", "simulate", "--seats", f"{name},easy", "--records", "old")
    assert (ran.returncode, (tmp_path / "old").read_text()) == (2, "kept")
    assert cause in ran.stderr


def test_a_million_bot_plays_across_processes(yomiai, tmp_path):
    options = ("--games", "2000", "--seed", "1", "--json", "--records", "games.jsonl")
    result = json.loads(
        yomiai("million", "simulate", "--seats", "mine:first,easy", *options).stdout
    )
    games = games_in(tmp_path / "games.jsonl")
    assert sum(game["players"][game["winner"]] == "easy" for game in games) == result["wins"][1]
    for game in games[::100]:
        assert list(million.replay(game["record"]).board.scores) == game["scores"]
    assert len(result["intervals"]) == 2


def test_an_illegal_million_bot_is_reported_from_its_process(yomiai):
    ran = yomiai(
        "million", "simulate", "--seats", "easy,mine:rude", "--games", "2000", "--seed", "1"
    )
    assert ran.returncode == 2
    assert "mine:rude" in ran.stderr
    assert million.replay(ran.stderr.rpartition("record: ")[2]).phase == "call"


def test_a_bot_that_kills_its_process_hangs_nothing(yomiai):
    assert yomiai("million", "simulate", "--seats", "easy,mine:dying", "--games", "2000").returncode


def test_exploit_gives_both_values_to_the_policys_side(yomiai):
    found = json.loads(
        yomiai("bell", "exploit", "mine:policy", "3 1 4 2 5 | 3:4", "--side", "1", "--json").stdout
    )
    assert (found["value"], found["against_best_reply"]) == (0.5, -1)
    assert found["leaks"][0]["record"].startswith("3 1 4 2 5 | 3:4")
