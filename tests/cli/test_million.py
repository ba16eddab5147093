import json

import pytest
from typer.testing import CliRunner

from yomiai.cli import app
from yomiai.games.million.cpu.simulation import batches, play_batch
from yomiai.games.million.house import PRESETS

EXAMPLE = "2 | 3 5 4 3 5 high stay 6"


def million(*arguments, **options):
    return CliRunner().invoke(app, ["million", *arguments], **options)


def test_replay_with_house_rules(tmp_path):
    rules = tmp_path / "rules.toml"
    rules.write_text("rates = [1,000]", encoding="utf-16")
    assert json.loads(million("replay", EXAMPLE, "--rules", str(rules), "--json").stdout) == {
        "scores": [-900, 1100],
        "squares": [3, 5],
        "laps": [1, 1],
        "over": False,
        "winner": None,
    }
    assert "seat 1 is next, with a die" in million("replay", EXAMPLE).stdout


def test_review_with_house_rules_and_a_file_from_notepad():
    lines = "2 | 3 5 4 3 6 low fold\r\n２｜３\r\n".encode("utf-16")
    result = million("review", "-", "--rules", "quick", "--json", input=lines)
    first, second = map(json.loads, result.stdout.splitlines())
    judged = [(each["seat"], each["made"], each["best"]) for each in first["decisions"]]
    assert judged == [(1, "low", "low"), (0, "fold", "stay")]
    assert (second["decisions"], second["luck"]) == ([], [0, 0])


def test_review_for_people(tmp_path):
    rules = tmp_path / "rules.toml"
    rules.write_text("rates = [40万]", encoding="cp932")
    told = million("review", "2 | 3 5 4 3 6 low fold", "--rules", str(rules)).stdout
    assert "estimates" in told
    assert "after 4 3 6 low: seat 1 chose fold, and stay was best" in told


@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_bad_record_names_its_line_and_token(command):
    result = million(command, "-", input=f"{EXAMPLE}\n\n2 | 3 high\n")
    assert result.exit_code == 2
    assert "line 3: 'high': the rules ask seat 2 for a die" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--seats", "hard"], "two to six"),
        (["--seats", "hard,expert"], "'expert' is not a level"),
        (["--rules", "missing.toml"], "missing.toml"),
    ],
)
def test_simulate_refuses_in_one_line(arguments, cause):
    result = million("simulate", *arguments)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_a_seed_gives_the_same_tally_on_all_cores_as_on_one():
    options = ["--seats", "Normal、easy", "--rules", "quick", "--seed", "7", "--games", "2100"]
    report = json.loads(million("simulate", *options, "--json").stdout)
    tallies = [play_batch(PRESETS["quick"], ["normal", "easy"], 7, part) for part in batches(2100)]
    assert report["wins"] == [sum(tally.winners[seat] for tally in tallies) for seat in (0, 1)]
    assert sum(report["wins"]) + report["draws"] == 2100


def test_simulate_for_people():
    assert "The median game took" in million("simulate", "--games", "20").stdout
