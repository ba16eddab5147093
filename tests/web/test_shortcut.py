"""An action gets the same answer by the shortcut as through FastAPI."""

import json
from random import Random

from tests.players import CARGO, friends, ok, sit

SHORT, LONG = "application/json", "application/json; charset=utf-8"


def test_a_usual_action_needs_no_route(client):
    me = sit(client, "you", "you")
    client.app.router.routes.clear()
    assert ok(me.post("/actions", {"turn": 0, "action": "3"}, after=0, seat=1))["seat"] == 1
    assert me.get().status_code == 404


def test_both_ways_give_the_same_answers(client):
    # Without a chart, whose reading is drawn at random.
    tables = {way: friends(client, cargo=CARGO.replace("3m", "3c")) for way in (SHORT, LONG)}
    rng, statuses = Random(1), set()

    def send(way, who, query, body):
        host = tables[way][0]
        headers = [*(each.headers for each in tables[way]), {"Authorization": "Bearer x"}, {}][who]
        response = client.post(
            f"{host.path}/actions{query}", content=body, headers={**headers, "Content-Type": way}
        )
        return response.status_code, dict(response.headers), response.text.replace(host.id, "")

    for _ in range(400):
        turn = tables[SHORT][0].view()["turn"]
        fields = {
            "turn": rng.choice([turn] * 6 + [turn + 1, -1, float(turn), str(turn), True]),
            "action": rng.choice([*"123456789", "８＋９", "x" * 65, 3]),
            **rng.choice([{}] * 6 + [{"seat": 0}, {"seat": None}, {"seat": 7}, {"more": 1}]),
        }
        body = rng.choice([json.dumps(fields)] * 12 + ["", "{", "[]"])
        query = rng.choice(["", "?after=0", "?after=2&seat=1", "?seat=0", "?after=-1"])
        who = rng.choice([0, 1] * 4 + [2, 3])
        short, long = (send(way, who, query, body) for way in (SHORT, LONG))
        assert short == long
        statuses.add(short[0])
    assert statuses >= {200, 400, 401, 403, 409, 422}
