import json

import pytest
from typer.testing import CliRunner

from yomiai.cli import app
from yomiai.games.bell.notation import parse_play, parse_readings, replay
from yomiai.games.bell.solver import analyse, solve

pytestmark = pytest.mark.slow

GAME = "1m 3 2 4 2 3 | 2:1 5:4"


def run(*arguments, **options):
    return CliRunner().invoke(app, ["bell", *arguments], **options)


def test_review_prints_what_the_api_gives():
    position = replay(GAME)
    printed = run("review", GAME, "--readings", "2:4,6", "--json").stdout
    assert json.loads(printed) == analyse(position, parse_readings("2:4,6", position))


def test_review_says_why_in_words():
    printed = run("review", "-", input="1 5 4 3 5 | 1:4+5 2:-\n").stdout
    assert "4+5  mistake" in printed
    assert "4+5 (weighing 9) lifts the pile and leaves 0.0%" in printed
    assert "turned against the second side in dive 1, on a mistake" in printed


def test_review_refuses_a_reading_that_no_chart_gave():
    result = run("review", GAME, "--readings", "2:2,3")
    assert result.exit_code == 2
    assert "no chart could have shown this in dive 2" in result.output


def test_puzzles_are_repeatable_and_their_answers_win():
    arguments = ("puzzles", "--count", "3", "--seed", "7", "--level", "1")
    lines = [json.loads(line) for line in run(*arguments, "--json").stdout.splitlines()]
    assert len({line["record"] for line in lines}) == 3
    for line, words in zip(lines, run(*arguments).stdout.splitlines(), strict=True):
        assert words == f"{line['record']}\tside {line['side']} wins with {line['answer']}"
        assert solve(line["record"]).worth(line["side"])[parse_play(line["answer"])] == 1
