import pytest

from yomiai.games.bell.daily.example import first_dive
from yomiai.games.bell.notation import parse_manifest

REST = "4 3m 5 1h 3 4b 2 5"


@pytest.mark.parametrize(
    ("captain", "first", "expected"),
    [
        ("haggler", "2c", {"play": (3,), "usual": (3,), "alert": False}),
        ("haggler", "4c", {"play": (5, 9), "usual": (5,), "alert": True}),
        ("purser", "4c", {"play": (1, 9), "usual": (4,), "alert": True}),
        ("ringer", "5", {"play": (8, 9), "usual": (8, 9), "alert": None}),
        ("greedy", "3", {"play": (1,), "usual": (1,), "alert": None}),
    ],
)
def test_the_example_tells_the_usual_weight_from_the_defence(captain, first, expected):
    assert first_dive(parse_manifest(f"{first} {REST}"), captain) == expected
