import pytest

from tests.ranked import marked_games
from tests.servers import wait_until

GAMES = marked_games("normal")[:3]


def test_a_review_gives_the_marks_from_which_a_rank_is_worked_out(host):
    game = next(game for game in marked_games("normal") if "m" not in game["record"])

    def reviewed():
        answer = host.post("/api/bell/review", json={"record": game["record"]})
        return answer.status_code != 202 and answer.json()

    marks = wait_until(reviewed, seconds=600)["marks"][0]
    assert (marks["given"], marks["risked"]) == (game["marks"]["given"], game["marks"]["risked"])
    assert list(map(bool, marks["mixes"])) == list(map(bool, game["marks"]["mixes"]))
    found = host.post("/api/bell/rank", json={"history": GAMES}).json()
    assert (found["games"], found["games_needed"], found["dan"]) == (3, 0, None)
    assert host.post("/api/bell/rank", json={"history": []}).json()["games_needed"] == 3


@pytest.mark.parametrize(
    "damage",
    [
        {"risked": "9"},
        {"risked": -1},
        {"given": {"luck": 1}},
        {"given": []},
        {"mixes": []},
        {"mixes": [{"10": 1}] * 9},
        {"mixes": [None] * 9},
    ],
)
def test_damaged_marks_are_refused_with_their_game(host, damage):
    bad = {**GAMES[1], "marks": {**GAMES[1]["marks"], **damage}}
    refused = host.post("/api/bell/rank", json={"history": [GAMES[0], bad]})
    assert (refused.status_code, refused.json()["code"]) == (422, "bad_history")
    assert refused.json()["details"].items() >= {"game": 2, "cause": "bad_marks"}.items()


def test_a_tally_is_taken_beside_games_unless_it_is_damaged(host):
    tally = {"given": {"bell": 3}, "risked": 9, "habits": [4, 1, 1], "likeliest": [4, 2, 1.5]}
    found = host.post("/api/bell/rank", json={"history": [{"tally": tally}, *GAMES]}).json()
    assert (found["games"], found["tallies"][0]) == (4, tally)
    for damage in ({"habits": [4, 1]}, {"likeliest": [4, "2", 1]}, {"given": None}):
        refused = host.post("/api/bell/rank", json={"history": [{"tally": tally | damage}]})
        assert (refused.status_code, refused.json()["details"]["cause"]) == (422, "bad_marks")
