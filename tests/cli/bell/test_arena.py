import json

import pytest
from typer.testing import CliRunner

from yomiai.cli import app
from yomiai.cli.bell.players import LEVELS
from yomiai.games.intervals import interval

pytestmark = pytest.mark.slow


def arena(*arguments):
    return CliRunner().invoke(app, ["bell", "arena", *arguments])


def tally(*arguments):
    return json.loads(arena(*arguments, "--json").stdout)


def test_wins_are_as_listed_and_a_seed_repeats_them():
    first = tally("contrarian", "ＮＯＲＭＡＬ", "--games", "40", "--seed", "0")
    assert first == tally("contrarian", "normal", "--games", "40", "--seed", "0")
    assert sum(first["wins"]) + first["draws"] == 40
    assert first["wins"][1] > 30


def test_equal_captains_always_draw():
    assert arena("climber", "climber", "--games", "3").stdout.split()[-3:] == [
        "draws",
        "3",
        "100.0%",
    ]


def test_playing_the_same_games_again_does_not_narrow_the_interval():
    result = tally("mimic", "moderate", "--games", "200", "--deals", "10", "--seed", "1")
    assert 0 < result["wins"][0] < 200
    assert result["intervals"][0] == pytest.approx(interval(result["wins"][0] / 20, 10), abs=0.01)


def test_the_gauntlet_scores_a_player_against_every_cpu():
    ran = CliRunner().invoke(app, ["bell", "gauntlet", "climber", "--deals", "1", "--json"])
    result = json.loads(ran.stdout)
    scores = {name: each["score"] for name, each in result["against"].items()}
    assert (tuple(scores), scores["climber"]) == (LEVELS, 0.5)
    assert result["score"] == pytest.approx(sum(scores.values()) / len(scores), abs=1e-6)
    for each in (result, *result["against"].values()):
        assert each["interval"][0] <= each["score"] <= each["interval"][1]


def test_the_rival_learns_a_captain():
    result = tally("mimic", "rival", "--games", "8", "--deals", "1", "--seed", "1")
    assert result["wins"][1] >= 7


def test_hard_plays():
    result = tally("hard", "contrarian", "--games", "20", "--deals", "1", "--seed", "1")
    assert result["deals"] == 1
    assert result["wins"][0] >= 15


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("easy", "expert"), "'expert' is not a level"), (("easy", "easy", "--games", "0"), "games")],
)
def test_bad_input_names_its_cause(arguments, cause):
    result = arena(*arguments)
    assert result.exit_code == 2
    assert cause in result.stderr
