import pytest

from tests.support import vectors
from yomiai.games.bell import captains
from yomiai.games.bell.chart import all_readings
from yomiai.games.bell.notation import replay
from yomiai.games.bell.rules import start

CARGO = "2c 4 3m 5 1h 3 4b 2 5"


@pytest.mark.parametrize("game", vectors("captain-games"), ids=lambda game: game["captain"])
@pytest.mark.parametrize("side", [0, 1])
def test_a_captain_keeps_its_habit_on_either_side(game, side):
    played = replay(game["record"])
    position = start(played.manifest)
    for dive in played.dives:
        assert captains.play(game["captain"], position, side) == dive.plays[1]
        position = position.dive(*(dive.plays if side else reversed(dive.plays)))


def test_your_last_weight_is_the_heavier_of_a_bell_and_outlasts_the_empty_hand():
    position = replay(f"{CARGO} | 2+7:1 -:8")
    assert captains.play("mimic", position, 1) == (7,)
    assert captains.play("one-up", position, 1) == (9,)


def test_a_reading_never_changes_a_captains_play():
    position = replay(f"{CARGO} | 4:6 7:3 2:5")
    assert captains.choose("plunger", position, 1) == dict.fromkeys(all_readings(position, 0), (9,))
