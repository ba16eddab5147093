import pytest

CHECK = "/api/million/house-rules"


def test_the_form_and_a_new_table_read_house_rules_alike(host):
    typed = {"rates": ["１，０００", "5万"], "Fold_Pays": "CALLER"}
    checked = host.post(CHECK, json=typed).json()
    assert (checked["rates"], checked["fold_pays"]) == ([1000, 50_000], "caller")
    table = {"game": "million", "seats": ["you", "cpu:easy"], "options": typed}
    assert host.post("/api/tables", json=table).json()["view"]["rules"] == checked


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b'{"goal": 0}', "bad_amount"),
        (b'{"goal": NaN}', "bad_amount"),
        (b'{"rates": {"a": 1}}', "bad_rates"),
        (b'{"\\ud800": 1}', "unknown_option"),
        (b"[]", "bad_request"),
    ],
)
def test_bad_house_rules_are_a_problem(host, body, code):
    answer = host.post(CHECK, content=body, headers={"Content-Type": "application/json"})
    assert (answer.status_code, answer.json()["code"]) == (422, code)


def test_a_problem_is_the_first_mistake_and_lists_them_all(host):
    problem = host.post(CHECK, json={"rates": [1, "x"], "fold_pays": "me"}).json()
    details = problem["details"]
    assert (problem["code"], details["field"], details["lap"]) == ("bad_amount", "rates", 2)
    assert [(each["code"], each["details"]["field"]) for each in details["mistakes"]] == [
        ("bad_amount", "rates"),
        ("bad_choice", "fold_pays"),
    ]
