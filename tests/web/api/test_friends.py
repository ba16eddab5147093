"""Open seats, absence and rematches."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from starlette.testclient import TestClient

from tests.players import (
    CARGO,
    FIRST_READS,
    Player,
    finish,
    friends,
    new_token,
    ok,
    problem,
    sit,
)
from tests.servers import make_app
from yomiai.web.http import event_stream


@pytest.fixture
def http(live):
    with httpx.Client(base_url=live.url, timeout=30) as http:
        yield http


def test_only_joining_takes_a_seat_and_only_once(client):
    host = sit(client, "you", "open")
    assert client.get(f"/t/{host.id}").status_code == 200
    assert (host.view()["waiting_for"], host.view()["legal"]) == ([1], [])
    assert problem(host.send(0, "1")) == (409, "not_started")

    guest = Player(client, host.id, new_token())
    joined = guest.post("/seats", {"name": "  <b>海\n子\u202e "})
    assert joined.status_code == 201
    assert joined.json()["view"]["seats"][1]["name"] == "<b>海 子"
    assert ok(guest.post("/seats")) == joined.json()
    assert problem(client.post(f"{host.path}/seats")) == (409, "table_full")


def test_a_long_name_is_refused(client):
    host = sit(client, "you", "open")
    assert problem(client.post(f"{host.path}/seats", json={"name": "あ" * 21})) == (422, "bad_name")
    assert not host.view()["started"]


def test_the_host_closes_empty_seats(client):
    host = sit(client, "you", "open", "open", "cpu:easy", game="million")
    guest = host.invite()
    assert problem(guest.post("/start", {"fill": "close"})) == (403, "not_host")
    view = ok(host.post("/start", {"fill": "close"}))
    assert [seat["kind"] for seat in view["seats"]] == ["person", "person", "cpu"]
    assert (view["scores"], view["legal"]) == ([100] * 3, ["roll"])
    assert ok(host.post("/start", {"fill": "close"})) == view


def test_the_host_gives_an_empty_seat_to_a_cpu(client):
    host = sit(client, "you", "open")
    assert problem(host.post("/start", {"fill": "close"})) == (409, "too_few_players")
    assert ok(host.post("/start", {"fill": "cpu:easy"}))["sides"][1]["seal"]


def test_with_a_chart_the_other_side_chooses_first(client):
    reader, blind = friends(client, record=FIRST_READS)
    assert (reader.view()["waiting_for"], reader.view()["legal"]) == ([1], [])
    assert problem(reader.send(3, "1")) == (409, "not_your_turn")
    assert "reading" not in blind.play("8+9")
    assert 9 in reader.view()["reading"]


def test_plays_sent_at_the_same_moment_both_count(http):
    players = friends(http, cargo=CARGO)
    with ThreadPoolExecutor(4) as pool:
        for turn in range(9):
            sending = [pool.submit(player.send, turn, str(turn + 1)) for player in players * 2]
            assert [sent.result().status_code for sent in sending] == [200] * 4
    assert players[0].view()["record"].endswith("| " + " ".join(f"{n}:{n}" for n in range(1, 10)))


def test_a_stream_tells_that_the_other_has_chosen_and_then_the_dive(http):
    host, guest = friends(http, cargo=CARGO)
    with host.stream(after=host.view()["version"]) as views:
        assert next(views)["events"] == []
        guest.play("6")
        assert [event["type"] for event in next(views)["events"]] == ["chosen"]
        host.play("4")
        assert next(views)["events"][-1]["plays"] == ["4", "6"]


def test_a_seat_gone_for_two_minutes_goes_to_a_cpu_until_its_owner_returns(client, clock):
    host, guest = friends(client, cargo=CARGO)
    host.play("1")
    clock.advance(seconds=119)
    assert problem(host.post("/seats/1/stand-in")) == (409, "not_away")
    clock.advance(seconds=2)
    assert host.view()["seats"][1]["away"]
    assert problem(Player(client, host.id).post("/seats/1/stand-in")) == (401, "token_required")
    assert ok(host.post("/seats/1/stand-in"))["turn"] == 1

    seat = guest.view()["seats"][1]
    assert (seat["away"], seat["stand_in"], seat["stood_in"]) == (False, False, 1)
    assert host.play()["turn"] == 2
    assert 1 in host.view()["waiting_for"] or host.view()["reader"] == 1


def test_a_player_who_is_only_thinking_is_not_gone(client, clock):
    host, guest = friends(client)
    version = host.play()["version"]
    for _ in range(10):
        clock.advance(seconds=30)
        guest.view()
        assert host.view()["version"] == version


def test_a_stream_hears_that_a_player_has_gone(http, clock, monkeypatch):
    monkeypatch.setattr(event_stream, "HEARTBEAT_SECONDS", 0.05)
    host, _ = friends(http)
    host.play()
    with host.stream() as views:
        next(views)
        clock.advance(minutes=2)
        assert [seat["away"] for seat in next(views)["seats"]] == [False, True]


def test_a_rematch_keeps_the_people_and_the_score(client):
    host, guest = friends(client)
    assert problem(host.post("/rematch")) == (409, "not_over")
    wins, draws = [0, 0], 0
    for _ in range(2):
        host.play("9")
        end = finish(host, guest)
        draws += end["winner"] is None
        wins = [count + (end["winner"] == seat) for seat, count in enumerate(wins)]
        following = ok(guest.post("/rematch"))["id"]
        assert host.view()["rematch"] == ok(host.post("/rematch"))["id"] == following
        host, guest = (Player(client, following, player.token) for player in (host, guest))
        assert (host.view()["seat"], guest.view()["seat"], host.view()["turn"]) == (0, 1, 0)
        assert host.view()["series"] == {"wins": wins, "draws": draws}


@pytest.mark.parametrize(
    ("origin", "home", "link", "reach"),
    [
        ("http://127.0.0.1:8000", None, "http://127.0.0.1:8000", "this-device"),
        ("http://localhost:8000", "192.168.1.5", "http://192.168.1.5:8000", "home"),
        ("https://games.example", "192.168.1.5", "https://games.example", "public"),
    ],
)
def test_an_invitation_says_who_can_open_it(database, origin, home, link, reach):
    with TestClient(make_app(database, home_host=home), base_url=origin) as client:
        host = sit(client, "you", "open")
        invitation = ok(host.get("/invitation"))
        moving = ok(host.get("/invitation", move=True))
        assert problem(Player(client, host.id).get("/invitation", move=True))[0] == 401
    assert invitation["url"] == f"{link}/t/{host.id}?openExternalBrowser=1"
    assert invitation["reach"] == reach
    assert moving["url"] == f"{invitation['url']}#seat={host.token}"


@pytest.mark.parametrize("token", [None, "x" * 22 + "-", "x" * 22 + "."])
@pytest.mark.parametrize("move", [False, True])
def test_no_invitation_ends_in_punctuation_that_a_chat_app_would_cut(client, token, move):
    host = sit(client, "you", "open", token=token)
    link = ok(host.get("/invitation", move=move))["url"]
    assert link[-1].isalnum()
    assert (host.token in link) == move
