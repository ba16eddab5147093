import pytest

from tests.support import vectors
from yomiai.games.bell import captains
from yomiai.games.bell.chart import all_readings
from yomiai.games.bell.notation import format_play, replay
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


# The captain is the second side. Each has its usual play and its bell; then come the odd cases.
SECOND_CREW = [
    ("tipper", "", "5"), ("tipper", "5:5", "7"), ("tipper", "5:5 7:7", "6+9"),
    ("hothead", "", "3"), ("hothead", "9:3", "7"), ("hothead", "3:3", "2+9"),
    ("timekeeper", "", "3"), ("timekeeper", "1:3", "6"), ("timekeeper", "3:3", "6+9"),
    ("matchmaker", "1:2", "4"), ("matchmaker", "2:2", "4+9"),
    ("lookout", "", "3"), ("lookout", "3:3", "8"), ("lookout", "3:3 8:8", "7+9"),
    ("juggler", "", "5"), ("juggler", "1:5", "4"), ("juggler", "5:5", "1+9"),
    ("auctioneer", "", "4"), ("auctioneer", "4:4", "9"), ("auctioneer", "4:4 9:9", "7+8"),
    ("haggler", "", "3"), ("haggler", "1:3", "5"), ("haggler", "3:3", "7+9"),
    ("gourmet", "", "1"), ("gourmet", "2:1", "9"), ("gourmet", "1:1", "8+9"),
    ("professor", "", "3"), ("professor", "1:3", "1"), ("professor", "3:3", "1+9"),
    ("warden", "", "1"), ("warden", "2:1", "9"), ("warden", "1:1", "2+9"),
    ("purser", "", "2"), ("purser", "1:2", "5"), ("purser", "2:2", "1+9"),
    ("doubler", "", "4"), ("doubler", "1:4", "8"), ("doubler", "4:4", "8+9"),
    ("gambler", "", "3"), ("gambler", "1:3", "9"), ("gambler", "3:3", "8+9"),
    ("gambler", "3:3 1:8+9", "-"), ("gambler", "3:3 1:8+9 2:- 9:7", "6"),
    ("haggler", "8:8", "7+9"), ("haggler", "6:6 7:7", "1+9"), ("tipper", "5:5 9:9 1:1", "8"),
]  # fmt: skip


@pytest.mark.parametrize(("captain", "dives", "play"), SECOND_CREW)
def test_the_second_crew_does_what_its_habits_say(captain, dives, play):
    assert format_play(captains.play(captain, replay(f"{CARGO} | {dives}"), 1)) == play
