from collections import Counter

from tests.players import Player, ok

# Whoever gets a battle ahead breaks the goal, so a game is short.
TABLE = {"game": "million", "options": {"rates": [1], "goal": 100, "penalty": 1}}


def rematches(host, games, **table):
    """Each finished game's view."""
    made = host.post("/api/tables", json={**TABLE, **table}).json()
    player = Player(host, made["id"], made["token"])
    for _ in range(games):
        view = player.view()
        while not view["over"]:
            action = "stay" if "stay" in view["legal"] else view["legal"][0]
            view = ok(player.send(view["turn"], action))
        yield view
        first, again = (ok(player.post("/rematch"))["id"] for _ in range(2))
        assert first == again
        player = Player(host, first, made["token"])


def test_on_a_shared_phone_the_first_turn_passes_on_and_wins_follow_their_names(host):
    orders, wins = [], Counter()
    for view in rematches(host, 4, seats=["you", "you", "cpu:easy"], names=["A", "B"]):
        names = [seat["name"] or "c" for seat in view["seats"]]
        orders.append("".join(names))
        wins[names[view["winner"]]] += 1
        assert view["series"]["wins"] == [wins[name] for name in names]
    assert orders == ["ABc", "BcA", "cAB", "ABc"]


def test_one_player_keeps_the_seat_that_they_chose(host):
    views = rematches(host, 2, seats=["you", "cpu:easy"], names=["A"])
    assert [view["held"] for view in views] == [[0], [0]]


def test_players_known_only_by_their_seats_keep_them(host):
    views = rematches(host, 2, seats=["you", "you"], names=["A"])
    assert [view["seats"][0]["name"] for view in views] == ["A", "A"]
