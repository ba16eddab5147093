import pytest

from yomiai.games.bell.notation import (
    format_readings,
    format_record,
    parse_play,
    parse_readings,
    replay,
)
from yomiai.games.errors import BadRecord

CLEAN = "2c 4 3m 5 1h 3 4b 2 5 | 4:6 7:3 2:5 8+9:9 -:1"


@pytest.mark.parametrize(
    "typed",
    [
        "２ｃ　４　３ｍ　５　１ｈ　３　４ｂ　２　５｜４：６　７：３　２：５　８＋９：９　ー：１",
        "2C, 4, 3M, 5, 1H, 3, 4B, 2, 5|4:6, 7:3, 2:5, 9+8:9, −:1",
        "2c、4、3m、5、1h、3、4b、2、5 | 4 : 6  7 :3\t2: 5 8 + 9 : 9 ｰ : 1",
        f"\ufeff {CLEAN}\r\n",
    ],
)
def test_a_record_as_people_type_it(typed):
    assert format_record(replay(typed)) == CLEAN


@pytest.mark.parametrize(
    ("record", "code", "token"),
    [
        ("2x 4", "bad_cargo", "2x"),
        ("24 3", "bad_cargo", "24"),
        ("2 4 1:2", "bad_cargo", "1:2"),
        ("2", "cargo_count", "2"),
        ("1c 1c 1c", "too_many_effects", "1c 1c 1c"),
        ("2 4 1 | 1 2:3", "bad_dive", "1"),
        ("2 4 1 | 12:3", "bad_play", "12:3"),
        ("2 4 1 | 1:2 | 2:1", "bad_dive", "|"),
        ("2 4 1 | 1:2 1:3", "weight_spent", "1:3"),
        ("2 4 | 1:2 2:1 1:1", "game_over", "1:1"),
        ("1 " * 300, "record_too_long", "1 " * 12 + "…"),
    ],
)
def test_a_bad_record_names_the_token_and_the_cause(record, code, token):
    with pytest.raises(BadRecord) as refusal:
        replay(record)
    assert (refusal.value.code, refusal.value.details["token"]) == (code, token)


def test_readings_survive_a_round_trip():
    readings = parse_readings("４：９，３", replay(CLEAN))
    assert readings == {3: (3, 9)}
    assert format_readings(readings) == "4:3,9"


@pytest.mark.parametrize("text", ["4:3,8", "4:4,9", "4:9", "3:2,5", "9:1,2", "4:3,9 4:1,9"])
def test_a_reading_that_no_chart_gave_is_refused(text):
    with pytest.raises(BadRecord) as refusal:
        parse_readings(text, replay(CLEAN))
    assert refusal.value.code == "impossible_reading"


def test_a_long_play_is_refused_before_it_is_normalised(monkeypatch):
    monkeypatch.setattr("yomiai.games.bell.notation.tidy", pytest.fail)
    with pytest.raises(ValueError, match="a play is a weight"):
        parse_play("1" + "\u0301" * 1000)
