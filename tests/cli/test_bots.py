"""The commands that run a user's own code, from the folder that holds it."""

import json
import re
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from tests.servers import wait_until
from yomiai.games.bell import notation as bell
from yomiai.games.million import notation as million

pytestmark = pytest.mark.slow

MINE = """
import atexit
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

def noisy(position, side, rng):
    os.system("echo from a subprocess")
    atexit.register(print, "farewell")
    return position.legal(side)[0]

def lost(position, seat, rng):
    return look_up(position)

def look_up(position):
    return {}[position.phase]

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


@pytest.mark.parametrize(
    ("old", "new"),
    [("old/bot.py", "new/bot.py"), ("old/random.py", "new/random.py"), ("bot", "new/bot.py")],
)
def test_bots_of_one_name_each_play_with_their_own_modules(yomiai, tmp_path, old, new):
    for name, place in ((old, 0), (new, -1)):
        file = (tmp_path / name).with_suffix(".py")
        file.parent.mkdir(exist_ok=True)
        file.with_name("early.py").write_text(f"PLACE = {place}")
        file.with_name("late.py").write_text(f"PLACE = {place}")
        file.write_text(
            "import early\n"
            "def choose(position, side, rng):\n"
            "    import late\n"
            f"    assert early.PLACE == late.PLACE == {place}\n"
            f"    return position.sides[side].rack[{place}]\n"
        )
    ran = yomiai(
        "bell", "arena", f"{old}:choose", f"{new}:choose", "--games", "1", "--records", "out"
    )
    assert ran.returncode == 0, ran.stderr
    (game,) = games_in(tmp_path / "out")
    assert bell.replay(game["record"]).dives[0].plays == ((1,), (9,))


def test_a_missing_file_is_not_looked_for_elsewhere(yomiai):
    ran = yomiai("bell", "arena", "mine:Lightest", "gone/mine.py:Lightest")
    assert ran.returncode == 2
    assert "cannot load gone/mine.py" in ran.stderr


def test_nothing_that_a_bot_prints_reaches_the_results(yomiai):
    ran = yomiai("bell", "arena", "mine:noisy", "easy", "--games", "1", "--json")
    assert json.loads(ran.stdout)["deals"] == 1
    assert {"from a subprocess", "farewell"} == set(ran.stderr.splitlines())


@pytest.mark.parametrize(
    ("command", "frames"),
    [
        ("bell arena mine:clumsy easy", ["clumsy"]),
        ("bell arena mine:stuck easy", []),
        ("bell arena broken:choose easy", ["<module>"]),
        ("million simulate --seats mine:lost,easy --games 2000", ["lost", "look_up"]),
    ],
)
def test_an_error_shows_only_the_bots_frames(yomiai, tmp_path, command, frames):
    (tmp_path / "broken.py").write_text("import nothing_of_this_name")
    ran = yomiai(*command.split())
    assert ran.returncode == 2
    assert re.findall(r'File ".*", line \d+, in (.+)', ran.stderr) == frames


def test_a_run_that_fails_leaves_the_records_as_they_were(yomiai, tmp_path):
    (tmp_path / "old").write_text("kept")
    assert yomiai("bell", "arena", "mine:stuck", "easy", "--records", "old").returncode == 2
    assert {path.name: path.read_text() for path in tmp_path.glob("old*")} == {"old": "kept"}


@pytest.mark.parametrize("records", ["./house.toml", "mine.py"])
def test_records_overwrite_nothing_that_the_run_reads(yomiai, tmp_path, records):
    (tmp_path / "house.toml").write_text("start = 1000")
    before = (tmp_path / records).read_text()
    options = ("--seats", "mine:first,easy", "--rules", "house.toml", "--records", records)
    assert "would overwrite" in yomiai("million", "simulate", *options).stderr
    assert (tmp_path / records).read_text() == before


def test_a_simulation_that_is_ended_leaves_its_games_and_no_process(tmp_path):
    def running(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() != psutil.STATUS_ZOMBIE

    (tmp_path / "old").write_text("kept")
    partial = tmp_path / "old.partial"
    options = "million simulate --seats easy,easy --rules quick --games 1000000 --records old"
    with psutil.Popen([sys.executable, "-m", "yomiai", *options.split()], cwd=tmp_path) as command:
        try:
            wait_until(lambda: partial.exists() and partial.stat().st_size, 240)
            workers = command.children()
        finally:
            command.terminate()
    try:
        wait_until(lambda: not any(map(running, workers)))
    finally:
        for worker in filter(running, workers):
            worker.kill()
    assert (tmp_path / "old").read_text() == "kept"
    assert games_in(partial)[0]["players"] == ["easy", "easy"]
