from urllib.parse import urlencode

import pytest

from tests.players import ok, problem
from tests.web.games.bell.support import codes, link_in

CARGO = "2c 4b 3m 5 1h 3 4 2 5"


def read(host, page="start", glue="", **link):
    body = {"page": page, "query": f"?{urlencode(link)}{glue}"}
    return ok(host.post("/api/bell/link", json=body))


@pytest.mark.parametrize(("lang", "words"), [("en", "Choose in secret"), ("ja", "こっそり選ぶ")])
def test_the_start_screen_reads_without_scripts(client, lang, words):
    body = client.get("/bell", params={"lang": lang}).text.partition("page-data")[0]
    assert words in body
    assert 'href="/bell/rules"' in body


@pytest.mark.parametrize("cargo", [CARGO, "2c <b>"])
def test_the_server_puts_in_the_page_what_its_script_would_ask(client, cargo):
    assert link_in(client.get("/bell", params={"cargo": cargo})) == read(client, cargo=cargo)


def test_a_cargo_is_offered_however_it_was_typed_and_sent(host):
    offer = read(host, level="HARD", cargo="２Ｃ、4b,3m 5 1h 3 4 2 5", glue="%EF%BC%89.")
    assert (offer["options"], offer["level"], codes(offer)) == ({"cargo": CARGO}, "hard", [])


def test_a_record_is_offered_as_practice_from_either_side(host):
    offer = read(host, record=f"{CARGO} | 9+8:1", side="1")
    assert offer["options"] == {"record": f"{CARGO} | 8+9:1"}
    assert (offer["side"], offer["dive"]) == (1, 2)


@pytest.mark.parametrize(
    ("link", "code"),
    [
        ({"cargo": "2c <b>"}, "bad_cargo"),
        ({"cargo": "1 5"}, "deal_count"),
        ({"cargo": "5 " * 300}, "record_too_long"),
        ({"record": f"{CARGO} | 1:2 1:3"}, "weight_spent"),
        ({"record": f"{CARGO} | " + " ".join(f"{n}:{n}" for n in range(1, 10))}, "game_over"),
        ({"cargo": CARGO, "record": CARGO}, "bad_option"),
        ({"level": "brutal"}, "bad_level"),
        ({"side": "2"}, "bad_side"),
    ],
)
def test_a_bad_link_names_its_cause_and_still_offers_a_game(host, link, code):
    offer = read(host, **link)
    assert (offer["options"], codes(offer)) == ({}, [code])


def test_only_a_page_that_takes_a_link_can_be_asked_about(host):
    assert problem(host.post("/api/bell/link", json={"page": "faq"})) == (422, "bad_request")
