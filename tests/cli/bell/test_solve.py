import json

import pytest
from typer.testing import CliRunner

from tests.support import vectors
from yomiai.cli import app

pytestmark = pytest.mark.slow


def solve(*arguments, stdin=None):
    return CliRunner().invoke(app, ["bell", "solve", *arguments], input=stdin)


def test_records_from_standard_input_get_a_line_each():
    positions = vectors("bell-values")[-10:]
    ran = solve("-", "--json", stdin="\n".join(each["record"] for each in positions))
    answers = [json.loads(line) for line in ran.stdout.splitlines()]
    assert [each["value"] for each in answers] == pytest.approx(
        [each["value"] for each in positions], abs=1e-6
    )
    assert all(each["seconds"] > 0 and len(each["strategy"]) == 2 for each in answers)


def test_a_readers_strategy_has_a_mix_for_each_reading():
    blind, reader = json.loads(solve("1m 3 2 4 | 1:2", "--json").stdout)["strategy"]
    assert list(reader) == ["2,3", "2,4", "3,4"]
    for mix in (blind, *reader.values()):
        assert sum(mix.values()) == pytest.approx(1)


def test_plain_discards_a_collided_cargo_and_has_no_bell():
    record = "5 1 | 1:1"
    assert "6 at stake" in solve(record).stdout
    assert "1 at stake" in solve(record, "--plain").stdout
    refused = solve("1 2 3 | 1+2:3", "--plain")
    assert refused.exit_code == 2
    assert "line 1: '1+2:3': the plain game has no bell" in refused.stderr


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ("3 1 4 2 5", "an even game"),
        ("3 1 4 2 5 | 3:4", "the second side's chances are 75.0%"),
        ("1 5 4 3 5 | 1:4+5", "the first side wins by force"),
        ("1m 3 2 4 | 1:2", "The second side, by what its chart shows"),
        ("2 1 | 2:1 1:2", "Over at 2 to 1: the first side won"),
    ],
)
def test_the_answer_is_told_for_people(record, words):
    assert words in solve(record).stdout
