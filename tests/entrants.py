"""A tournament's side of the HTTP API, for tests and benchmarks."""

import csv
import io

from tests.players import Player, ok


class Member:
    """The host, a player or, with no token, the projector."""

    def __init__(self, http, tournament, token=None, number=None):
        self.http, self.id, self.token, self.number = http, tournament, token, number
        self.path = f"/api/tournaments/{tournament}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def via(self, http):
        return Member(http, self.id, self.token, self.number)

    def ask(self, method, tail="", body=None):
        return self.http.request(method, self.path + tail, json=body, headers=self.headers)

    def view(self):
        return ok(self.ask("GET"))

    def pair(self, number):
        return self.ask("POST", "/rounds", {"round": number})

    def end_round(self, number):
        return self.ask("POST", f"/rounds/{number}/end")

    def row(self, player):
        return next(row for row in self.view()["standings"] if row["player"] == player.number)

    def admit(self, name):
        entered = ok(self.http.post(f"{self.path}/players", json={"name": name}))
        return Member(self.http, self.id, entered["token"], entered["view"]["you"]["player"])

    def table(self):
        return Player(self.http, self.view()["table"], self.token)

    stream = Player.stream


def hold(http, names, game="bell", rounds=3, **more):
    """A new tournament's host, and its players: these names, or this many."""
    made = ok(http.post("/api/tournaments", json={"game": game, "rounds": rounds, **more}))
    host = Member(http, made["id"], made["token"])
    names = [f"Player {n}" for n in range(names)] if isinstance(names, int) else names
    return host, [host.admit(name) for name in names]


def sheet(host):
    response = host.http.get(f"{host.path}/results.csv?lang=en", headers=host.headers)
    assert response.content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


def play_round(players, rng):
    """Every player plays at random until their game is over. Gives each one's last view."""
    seats = [player.table() for player in players]
    while not all(view["over"] for view in [seat.view() for seat in seats]):
        for seat in seats:
            while (view := seat.view())["legal"]:
                ok(seat.send(view["turn"], rng.choice(view["legal"])))
    return [seat.view() for seat in seats]
