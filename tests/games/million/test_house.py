import pytest

from yomiai.cli.million_house_file import read_house_rules
from yomiai.games.errors import BadOption, GameError
from yomiai.games.million.house import STANDARD, HouseRules, house_rules

FILE = """# うちのルール
rates = [100, 1000, 20000]
later_laps = "same"  # or "double"
goal = 2000000
"""
RULES = HouseRules((100, 1000, 20_000), "same", goal=2_000_000)


def test_settled_rules_pass_the_check_unchanged():
    assert house_rules({}) == STANDARD
    assert house_rules(RULES.as_json()) == HouseRules.from_json(RULES.as_json()) == RULES


@pytest.mark.parametrize(
    "typed", [2e6, "2,000,000", "２，０００，０００", " 2 000 000 ", "200万", "2_000_000点"]
)
def test_amounts_as_people_type_them(typed):
    assert house_rules({"Goal": typed}).goal == 2_000_000


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        ("5千", 5000),
        ("1.5万", 15_000),
        ("１．５万点", 15_000),
        ("千", 1000),
        ("百万", 10**6),
        ("2千5百", 2500),
        ("一万二千", 12_000),
        ("1億5千万", 150_000_000),
        ("1,500万", 15_000_000),
        ("1万5", 15_000),
        ("一万五", 15_000),
        ("12万5点", 125_000),
        ("2千5", 2500),
        ("1万2千5", 12_500),
        ("2千5万", 25_000_000),
        ("1億5", 150_000_000),
        ("1億5千", 150_000_000),
        ("1億2500", 125_000_000),
        ("1億2千5", 125_000_000),
        ("1億20万5", 100_205_000),
        ("1万500", 10_500),
        ("1万0005", 10_005),
        ("百五", 105),
        ("二十五", 25),
    ],
)
def test_amounts_in_japanese_units(typed, amount):
    assert house_rules({"rates": [typed]}).rates == (amount,)


@pytest.mark.parametrize(
    "typed",
    [
        "万",
        "1.00005万",
        "5万万",
        "1万1億",
        "1.5",
        "1万1.5",
        "1..5万",
        "1.5万5",
        "1万15000",
        "5百2千",
    ],
)
def test_japanese_units_must_make_one_whole_number(typed):
    with pytest.raises(BadOption, match="whole number"):
        house_rules({"rates": [typed]})


@pytest.mark.parametrize(
    "typed", ["100, 1,000, 20,000", "100,1000,20000", "100,1,000,20,000", "１００、１０００、２万"]
)
def test_rates_as_one_line(typed):
    assert house_rules({"rates": typed}).rates == RULES.rates


@pytest.mark.parametrize(
    ("given", "code", "field"),
    [
        *[
            ({"goal": bad}, "bad_amount", "goal")
            for bad in (0, True, 1.5, float("nan"), 10**9 + 1, "", "1.000", "1,00", "ー5", [1])
        ],
        ({"start": -1}, "bad_amount", "start"),
        ({"rates": [100, "x"]}, "bad_amount", "rates"),
        ({"rates": []}, "bad_rates", "rates"),
        ({"rates": [1] * 31}, "bad_rates", "rates"),
        ({"rates": "1,500"}, "ambiguous_amounts", "rates"),
        ({"rates": "1万2,500"}, "ambiguous_amounts", "rates"),
        ({"rate_lap": "last"}, "bad_choice", "rate_lap"),
        ({"goal": 1000}, "above_goal", "penalty"),
        ({"start": 10**7}, "above_goal", "start"),
        ({"gaol": 1}, "unknown_option", "gaol"),
        ({"goal": 10**6, "GOAL": 10**7}, "bad_option", "goal"),
    ],
)
def test_a_bad_value_names_its_field(given, code, field):
    with pytest.raises(BadOption, match=field) as refusal:
        house_rules(given)
    assert (refusal.value.code, refusal.value.details["field"]) == (code, field)


def test_a_thousands_comma_after_a_unit_parts_nothing():
    assert read_house_rules("rates = [1万5, 2万5,000]".encode()).rates == (15_000, 25_000)


def mistakes_in(given):
    with pytest.raises(BadOption) as refusal:
        house_rules(given)
    listed = refusal.value.details["mistakes"]
    assert str(refusal.value).splitlines() == [each["detail"] for each in listed]
    return [(each["code"], each["details"]["field"]) for each in listed]


def test_every_mistake_is_named_at_once():
    assert mistakes_in({"rates": ["x", 1, 0], "rate_lap": "last", "gaol": 1, "goal": 1000}) == [
        ("bad_amount", "rates"),
        ("bad_amount", "rates"),
        ("bad_choice", "rate_lap"),
        ("unknown_option", "gaol"),
        ("above_goal", "penalty"),
    ]
    assert len(mistakes_in({str(n): 1 for n in range(500)})) == 40


def test_a_refused_amount_is_compared_with_nothing():
    assert mistakes_in({"goal": "x", "start": 10**7}) == [("bad_amount", "goal")]
    assert mistakes_in({"goal": 1000, "penalty": "x"}) == [("bad_amount", "penalty")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp932", "utf-16"])
def test_files_as_notepad_saves_them(encoding):
    assert read_house_rules(FILE.replace("\n", "\r\n\r\n").encode(encoding)) == RULES


@pytest.mark.parametrize(
    "text",
    [
        FILE.upper(),
        FILE.replace('"', "”").replace("=", "＝").replace("1000", "１０００"),
        "rates = [100, 1,000, 20,000]\nlater_laps = same\ngoal = 2,000,000",
        "rates = [\n  100,  # lap 1\n  1_000,\n  2万,\n]\nlater-laps = 'same'\ngoal = 2e6",
        "rates = 100, 1000, 20000\nlater_laps = 「same」\ngoal = 200万",
    ],
)
def test_files_as_people_type_them(text):
    assert read_house_rules(text.encode()) == RULES


def test_a_plain_toml_list_keeps_its_meaning():
    assert read_house_rules(b"rates = [100,200,300]").rates == (100, 200, 300)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rates = [1,500, 12,500]", "1,500 could be one amount or several"),
        ("\ngoal: 5", "line 2"),
        ("goal = 1.000", "goal must be a whole number"),
        ("goal = " + "9" * 5000, "goal must be a whole number"),
        ("rates = [" + "9" * 5000 + "]", "not TOML"),
        ("rates = " + "[" * 5000, "nested"),
        ("", "no rule"),
        ("# goal = 5000\n", "no rule"),
        ("#" * 20_000, "at most 16 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_names_the_cause(text, cause):
    with pytest.raises(GameError, match=cause):
        read_house_rules(text.encode())
