import json
from urllib.parse import quote, unquote

import pytest

from tests.servers import wait_until
from tests.support import vectors
from tests.web.games.bell.support import link_in
from yomiai.games.bell.notation import format_record, replay
from yomiai.games.bell.study.jobs import review_job
from yomiai.web.render.languages import Catalogue

CARGO = "2c 4 3m 5 1h 3 4b 2 5"
GAME = f"{CARGO} | 4:6 7:3 2:5 8+9:9 -:1 1:2 5:4 3:7 6:8"


def unseen(client, record):
    return client.portal.call(client.app.state.services.jobs.unseen, review_job(replay(record), {}))


def test_the_page_carries_the_game_and_each_position_before_a_dive(client):
    page = link_in(
        client.get("/bell/review", params={"record": GAME, "readings": "4:3,9", "side": 1})
    )
    assert page["side"] == 1
    assert page["game"]["scores"] == [13, 16]
    assert page["game"]["dives"][3]["shown"] == [3, 9]
    assert page["before"][4]["record"] == f"{CARGO} | 4:6 7:3 2:5 8+9:9"
    assert page["before"][4]["scores"] == [9, 5]


def test_fetching_the_link_starts_no_solve_and_asking_does(client):
    assert client.get("/bell/review", params={"record": GAME}).status_code == 200
    assert unseen(client, GAME)

    first = client.post("/api/bell/review", json={"record": GAME})
    assert first.status_code == 202
    assert set(first.json()) == {"stage", "progress", "ahead"}
    assert not unseen(client, GAME)

    def finished():
        answer = client.post("/api/bell/review", json={"record": GAME})
        return answer.status_code != 202 and answer

    review = wait_until(finished, seconds=600).json()
    assert review["record"] == GAME
    assert review["values"][0] == pytest.approx(0, abs=1e-6)
    assert review["values"][-1] == -1


def test_a_record_typed_on_a_japanese_keyboard_is_read(client):
    typed = (
        "２Ｃ、４、３ｍ、５、１ｈ、３、４ｂ、２、５｜４：６　７：３　２：５　９ ＋ ８：９　ー：１"
    )
    page = link_in(client.get("/bell/review", params={"record": typed}))
    assert page["game"]["record"] == f"{CARGO} | 4:6 7:3 2:5 8+9:9 -:1"


def test_a_plus_that_became_a_space_is_put_back(client):
    rung = [game["record"] for game in vectors("bell-games") if "+" in game["record"]]
    assert len(rung) > 40
    for record in rung[:40]:
        page = link_in(client.get(f"/bell/review?record={quote(record, safe='+')}"))
        assert page["game"]["record"] == format_record(replay(record))


LINK = f"https://example.org/bell/review?record={quote(GAME)}&readings=4%3A3%2C9&dive=4&side=1"


@pytest.mark.parametrize(
    "pasted",
    [
        LINK,
        f"My game, 13–16, dive by dive\n{LINK}&openExternalBrowser=1\nHave a look?",
        f"見て（{LINK}）。",
        f"{LINK}です ね",
        unquote(LINK),
        LINK.replace("%20", "+"),
    ],
)
def test_a_link_pasted_into_the_form_opens(client, pasted):
    page = link_in(client.get("/bell/review", params={"record": pasted, "readings": "", "side": 0}))
    assert (page["game"]["record"], page["game"]["readings"]) == (GAME, "4:3,9")
    assert (page["side"], page["dive"]) == (1, 3)


@pytest.mark.parametrize(
    ("query", "token", "cause"),
    [
        ({"record": f"{CARGO} | 4:6 4:3"}, "4:3", "Weight 4 has already been dropped"),
        ({"record": f"{CARGO} | 4:6 8 9:1 7:7"}, "8", "two plays joined by a colon"),
        ({"record": f"{CARGO} | ² 4:6 ٣"}, "2", "two plays joined by a colon"),
        ({"record": "2c 4x 3"}, "4x", "A cargo is its points"),
        ({"record": "1 2 3 | 1:2"}, "1 2 3", "needs 9 cargos"),
        ({"record": "9 4 3m 5 1h 3 4b 2c 5"}, "9 4 3m 5 1h 3 4b 2c 5", "worth 1 to 5"),
        ({"record": "1 " * 3000}, "1 " * 12 + "…", "the limit is 400"),
        ({"record": GAME, "readings": "4:3,5"}, "4:3,5", "No chart could have shown"),
    ],
)
def test_a_bad_link_gets_a_page_naming_the_token_and_the_cause(client, query, token, cause):
    link = link_in(client.get("/bell/review", params=query))
    (found,) = link["problems"]
    assert found["details"]["token"] == token
    assert cause in Catalogue("en").text(f"error.{found['code']}", found["details"])
    assert link["typed"]["record"] == query["record"]


def test_what_was_typed_stays_text(client):
    answer = client.get("/bell/review", params={"record": f"{CARGO} | 4:6 <b>:3"})
    assert link_in(answer)["problems"][0]["details"]["dive"] == 2
    assert "<b>" not in answer.text


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"record": f"{CARGO} | 4:6 4:3"}, "weight_spent"),
        ({"record": "1 2 3 | 1:2"}, "deal_count"),
        ({"record": GAME, "readings": "2:1,2"}, "impossible_reading"),
        ({"record": "\ud800"}, "bad_cargo"),
        ({"record": 7}, "bad_request"),
        ({}, "bad_request"),
    ],
)
def test_the_api_refuses_what_it_cannot_review(client, body, code):
    headers = {"Content-Type": "application/json"}
    answer = client.post("/api/bell/review", content=json.dumps(body), headers=headers)
    assert (answer.status_code, answer.json()["code"]) == (422, code)
    assert client.app.state.services.jobs.idle
