from urllib.parse import quote

import pytest

from tests.servers import wait_until
from tests.web.games.bell.support import codes, link_in
from yomiai.games.bell.notation import replay
from yomiai.games.bell.solver import solve
from yomiai.games.bell.solver.player import odds
from yomiai.games.bell.study.jobs import review_job
from yomiai.web.render.languages import Catalogue

pytestmark = pytest.mark.slow

CARGO = "2c 4 3m 5 1h 3 4b 2 5"
LATE = f"{CARGO} | 4:6 7:3 2:5 8+9:9 -:1"


def solved(client, route, **body):
    def finished():
        answer = client.post(f"/api/bell/{route}", json=body)
        return answer.status_code != 202 and [answer]

    return wait_until(finished, seconds=600)[0]


def test_a_position_has_the_value_and_strategy_of_bell_solve(host):
    assert host.post("/api/bell/position", json={"record": CARGO}).status_code == 202
    assert solved(host, "position", record=CARGO).json()["value"] == 0
    assert host.post("/api/bell/position", json={"record": f"{CARGO} | 1:9"}).status_code == 200
    for record in (f"{CARGO} | 4:6", f"{CARGO} | 4:6 7:3 2:5", "3 1 4 2 5 | 3:4", "1 2 | 1:2 2:1"):
        answer, exact = solved(host, "position", record=record).json(), solve(record)
        assert answer["value"] == pytest.approx(exact.value, abs=1e-9)
        assert answer["strategy"] == [odds(exact, side) for side in (0, 1)]
        assert answer["scores"] == list(exact.position.scores)


COSTLY = "1h 2h 4m 8m 9 9 9 9 9"


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("bell/position", {"record": COSTLY}, "too_costly"),
        ("bell/position", {"record": f"{COSTLY} | 1:2"}, "too_costly"),
        ("bell/position", {"record": "1h 2 4m 8 9 9 9 9 9"}, "too_costly"),
        ("bell/review", {"record": COSTLY}, "deal_points"),
        ("bell/puzzle", {"record": COSTLY, "side": 0}, "puzzle_length"),
        ("bell/puzzle/answer", {"record": COSTLY, "side": 0, "play": "1"}, "puzzle_length"),
        *(
            (
                "tables",
                {"game": "bell", "seats": ["you", cpu], "options": {start: COSTLY}},
                "deal_points",
            )
            for cpu in ("cpu:hard", "cpu:rival")
            for start in ("cargo", "record")
        ),
    ],
)
def test_no_route_starts_a_solve_that_costs_far_more_than_a_deal(client, path, body, code):
    answer = client.post(f"/api/{path}", json=body)
    assert (answer.status_code, answer.json()["code"]) == (422, code)
    assert client.app.state.services.jobs.idle


def test_a_costly_cargo_is_explained_on_the_board_and_its_later_dives_are_solved(client):
    later = f"{COSTLY} | 1:2 2:1"
    early = client.get("/bell/board", params={"record": later, "dive": 2})
    assert codes(link_in(early)) == ["too_costly"]
    assert link_in(client.get("/bell/board", params={"record": later}))["record"] == later
    assert solved(client, "position", record=later).status_code == 200


def test_the_board_takes_the_readings_of_played_dives_and_of_the_next(client):
    record = "3 2c 1 4 3m 2m 5 4h 3 | 3:8 7:3 1+8:5 -:9 9:7 6:4"
    page = link_in(client.get("/bell/board", params={"record": record, "readings": "6:4,6 7:1,2"}))
    assert page["readings"] == ["", "", "", "", "", "4,6", "1,2"]
    for impossible in ("6:1,2", "7:1,9", "8:1,2"):
        answer = client.get("/bell/board", params={"record": record, "readings": impossible})
        assert answer.status_code == 422


def test_a_puzzle_can_be_set_named_and_answered(host):
    puzzle = solved(host, "puzzle", seed=3, level=2).json()
    named = {"record": puzzle["record"], "side": puzzle["side"]}
    assert solved(host, "puzzle", **named).json() == puzzle
    assert (puzzle["level"], puzzle["dive"], len(puzzle["winning"])) == (2, 5, 1)
    for play in list(puzzle["weights"][puzzle["side"]])[:4] + puzzle["winning"]:
        answer = solved(host, "puzzle/answer", **named, play=play).json()
        assert answer["right"] == (play in puzzle["winning"])
        assert answer["line"][1]["last"]["plays"][1 - puzzle["side"]] == answer["reply"]

    loser = solved(host, "puzzle", record=puzzle["record"], side=1 - puzzle["side"])
    assert (loser.status_code, loser.json()["code"]) == (422, "no_forced_win")


@pytest.mark.parametrize(
    ("route", "body", "code"),
    [
        ("position", {"record": f"{CARGO} | 4:6 4:3"}, "weight_spent"),
        ("position", {"record": "1 " * 300}, "record_too_long"),
        ("position", {}, "bad_request"),
        ("standing", {"record": "x"}, "bad_cargo"),
        ("puzzle", {"seed": 1, "level": 9}, "bad_request"),
        ("puzzle", {"record": LATE}, "bad_request"),
        ("puzzle", {}, "bad_request"),
        ("puzzle", {"record": CARGO, "side": 0}, "puzzle_length"),
        ("puzzle", {"record": "1 2 | 1:2 2:1", "side": 0}, "puzzle_length"),
        ("puzzle/answer", {"record": LATE, "side": 0, "play": "4"}, "weight_spent"),
        ("puzzle/answer", {"record": LATE, "side": 2, "play": "1"}, "bad_request"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(host, route, body, code):
    answer = host.post(f"/api/bell/{route}", json=body)
    assert (answer.status_code, answer.json()["code"]) == (422, code)


def test_an_idle_review_is_not_started_while_the_solver_has_work(client, monkeypatch):
    jobs = client.app.state.services.jobs
    body, job = {"record": LATE, "idle": True}, review_job(replay(LATE), {})
    with monkeypatch.context() as busy:
        busy.setattr(type(jobs), "idle", False)
        assert client.post("/api/bell/review", json=body).status_code == 202
        assert client.portal.call(jobs.unseen, job)
    assert client.post("/api/bell/review", json=body).status_code == 202
    assert not client.portal.call(jobs.unseen, job)


@pytest.mark.parametrize("glue", ["", ".", "）。", "!", "」", "です"])
def test_links_survive_what_a_chat_app_glues_on(client, glue):
    query = f"?record={quote(LATE)}&side=1{quote(glue)}"
    assert link_in(client.get(f"/bell/review{query}"))["side"] == 1
    board = link_in(client.get(f"/bell/board{query}"))
    assert (board["record"], board["side"]) == (LATE, 1)
    assert link_in(client.get(f"/bell/puzzles{query}"))["named"] == {"record": LATE, "side": 1}
    seeded = link_in(client.get(f"/bell/puzzles?level=3&seed=12{quote(glue)}"))
    assert seeded["named"] == {"seed": 12, "level": 3}
    assert client.app.state.services.jobs.idle


@pytest.mark.parametrize(
    ("path", "cause"),
    [("/bell/board?record=2c+4x", "A cargo is"), (f"/bell/puzzles?record={CARGO}", "1 to 6 dives")],
)
def test_a_bad_link_can_be_mended_in_a_form(client, path, cause):
    answer = client.get(f"{path}&lang=en")
    (found,) = link_in(answer)["problems"]
    assert cause in Catalogue("en").text(f"error.{found['code']}", found["details"])
    assert f'action="{path.partition("?")[0]}"' in answer.text
