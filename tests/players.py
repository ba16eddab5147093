"""A seat's side of the HTTP API, for tests."""

import json
import secrets
from contextlib import contextmanager

CARGO = "2c 4 3m 5 1h 3 4b 2 5"
FIRST_READS = f"{CARGO} | 4:6 7:3 9:5"
SECOND_READS = f"{CARGO} | 4:6 7:3 2:5"


class Player:
    def __init__(self, http, table, token=None):
        self.http, self.id, self.token = http, table, token
        self.path = f"/api/tables/{table}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def via(self, http):
        return Player(http, self.id, self.token)

    def get(self, tail="", **params):
        return self.http.get(self.path + tail, params=params, headers=self.headers)

    def post(self, tail, body=None, **params):
        return self.http.post(self.path + tail, json=body, params=params, headers=self.headers)

    def view(self, **params):
        return ok(self.get(**params))

    def send(self, turn, action, **more):
        return self.post("/actions", {"turn": turn, "action": action, **more})

    def play(self, action=None):
        view = self.view()
        return ok(self.send(view["turn"], action or view["legal"][0], seat=view["seat"]))

    def invite(self, **body):
        return Player(
            self.http, self.id, ok(self.http.post(f"{self.path}/seats", json=body))["token"]
        )

    @contextmanager
    def stream(self, **params):
        with self.http.stream(
            "GET", f"{self.path}/events", params=params, headers=self.headers
        ) as response:
            assert response.status_code == 200
            lines = response.iter_lines()
            yield (json.loads(line[6:]) for line in lines if line.startswith("data: "))


def ok(response):
    assert response.is_success, response.text
    return response.json()


def problem(response):
    assert response.headers["content-type"] == "application/problem+json"
    return response.status_code, response.json()["code"]


def ask(http, *seats, game="bell", token=None, **options):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    body = {"game": game, "seats": list(seats), "options": options}
    return http.post("/api/tables", json=body, headers=headers)


def sit(http, *seats, **more):
    made = ok(ask(http, *seats, **more))
    return Player(http, made["id"], made["token"])


def friends(http, **more):
    host = sit(http, "you", "open", **more)
    return host, host.invite()


def finish(*players):
    while not (view := players[0].view())["over"]:
        next(player for player in players if player.view()["legal"]).play()
    return view


def new_token():
    return secrets.token_urlsafe(16)
