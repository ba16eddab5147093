import pytest

from tests.players import finish, ok, problem, sit
from yomiai.games.million.house import house_rules
from yomiai.games.million.review.report import review

REVIEW = "/api/million/review"


def test_a_tables_record_and_rules_give_its_review(host):
    player = sit(host, "you", "cpu:easy", "cpu:hard", game="million", rates=[500_000])
    view = finish(player)
    found = ok(host.post(REVIEW, json={"record": view["record"], "rules": view["rules"]}))
    assert found == review(view["record"], house_rules({"rates": [500_000]}))
    assert found["end"][view["winner"]] == 100


def test_a_record_as_typed_needs_no_rules_and_no_end(host):
    found = ok(host.post(REVIEW, json={"record": "２｜３　５　４　３　５　ＬＯＷ"}))
    (call,) = found["decisions"]
    assert (call["seat"], call["made"], call["best"]) == (1, "low", "high")


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({}, "bad_request"),
        ({"record": "2 |", "rules": "quick"}, "bad_request"),
        ({"record": "7 | 1"}, "bad_seats"),
        ({"record": "2 |" + " 1" * 5_001}, "record_too_long"),
        ({"record": "2 |", "rules": {"goal": 0}}, "bad_amount"),
    ],
)
def test_a_bad_request_is_a_problem(host, body, code):
    assert problem(host.post(REVIEW, json=body)) == (422, code)


def test_a_token_against_the_rules_is_named(host):
    answer = host.post(REVIEW, json={"record": "2 | 3 high"})
    assert problem(answer) == (422, "not_due")
    assert answer.json()["details"]["token"] == "high"
    assert "seat 2 for a die from 1 to 6 (token 2)" in answer.json()["detail"]
