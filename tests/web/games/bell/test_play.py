import json
import re

import pytest

CARGO = "2c 4b 3m 5 1h 3 4 2 5"


def visit(client, lang="en", **link):
    response = client.get("/bell", params={**link, "lang": lang})
    body, data = re.search(
        r'(?s)(<main.*</main>).*class="page-data">(.*?)</script>', response.text
    ).groups()
    return response.status_code, body, json.loads(data)["offer"]


@pytest.mark.parametrize(("lang", "words"), [("en", "Choose in secret"), ("ja", "こっそり選ぶ")])
def test_the_start_screen_reads_without_scripts(client, lang, words):
    status, body, offer = visit(client, lang)
    assert (status, offer["options"]) == (200, {})
    assert words in body
    assert 'href="/bell/rules"' in body


def test_a_cargo_is_offered_however_it_was_typed(client):
    status, body, offer = visit(client, cargo="２Ｃ、4b,3m 5 1h 3 4 2 5", level="HARD")
    assert (status, offer["options"]) == (200, {"cargo": CARGO})
    assert 'value="hard" checked' in body


def test_a_record_is_offered_as_practice_from_either_side(client):
    status, body, offer = visit(client, record=f"{CARGO} | 9+8:1", side="1")
    assert (status, offer["options"], offer["side"]) == (200, {"record": f"{CARGO} | 8+9:1"}, 1)
    assert "Practise from dive 2" in body


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ({"cargo": "2c <b>"}, "“&lt;b&gt;”"),
        ({"cargo": "1 5"}, "this manifest has 2"),
        ({"cargo": "5 " * 300}, "400"),
        ({"record": f"{CARGO} | 1:2 1:3"}, "Weight 1 has already been dropped."),
        ({"record": f"{CARGO} | " + " ".join(f"{n}:{n}" for n in range(1, 10))}, "already over"),
        ({"cargo": CARGO, "record": CARGO}, "cannot be used"),
        ({"level": "brutal"}, "no level “brutal”"),
        ({"side": "2"}, "0 or 1"),
    ],
)
def test_a_bad_link_names_its_cause_and_still_offers_a_game(client, link, cause):
    status, body, offer = visit(client, **link)
    assert (status, offer["options"]) == (422, {})
    assert cause in body
    assert "Play the CPU" in body
