import json
from datetime import UTC, datetime

from typer.testing import CliRunner

from yomiai.cli import app
from yomiai.games.bell.daily.days import day_in_japan


def daily(*arguments):
    return CliRunner().invoke(app, ["bell", "daily", *arguments])


def test_json_has_the_puzzle_and_nothing_more():
    assert json.loads(daily("--date", "２０２６／３／６", "--json").stdout) == {
        "date": "2026-03-06",
        "cargo": "5b 3m 4 2 1c 4 5 2m 3",
        "captain": "collector",
        "best": 27,
    }


def test_people_are_told_the_habit_and_par():
    text = daily("--date", "2026-03-06").stdout
    assert "carries an effect" in text
    assert "win by 27" in text


def test_the_default_is_today_in_japan():
    before = day_in_japan(datetime.now(UTC))
    shown = json.loads(daily("--json").stdout)["date"]
    assert str(before) <= shown <= str(day_in_japan(datetime.now(UTC)))


def test_a_day_to_come_can_be_looked_at_here():
    assert json.loads(daily("--date", "9999-12-31", "--json").stdout)["date"] == "9999-12-31"


def test_a_bad_date_names_its_cause():
    result = daily("--date", "3/6/2026")
    assert result.exit_code == 2
    assert "'3/6/2026' is ambiguous" in result.stderr
