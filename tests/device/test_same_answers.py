"""The two hosts, asked the same things. The API's own tests also run on both, through `host`."""

import json
import re
import sqlite3

import pytest

from tests.devices import Storage, device_client
from tests.players import CARGO, Player, ask, finish, new_token, ok, problem, sit

ENDING = f"{CARGO} | 4:6 7:3 2:5 1:1 3:2"
TABLE = {"game": "bell", "seats": ["you", "you"]}


@pytest.fixture
def storage():
    return Storage()


@pytest.fixture
def device(storage, clock, rng):
    with device_client(storage=storage, clock=clock, rng=rng) as device:
        yield device


def plain(answer):
    """Without what is drawn afresh or marked by its host: salts, seals and ids."""
    text = re.sub(r'"[0-9a-f]{32,64}"|"[0a-z2-7][a-z2-7]{19}"', '"…"', json.dumps(answer.json()))
    return answer.status_code, json.loads(text)


@pytest.mark.parametrize(
    ("seats", "more"),
    [
        (["you", "you"], {}),
        (["captain", "you"], {"daily": "2026-01-02"}),
        (["cpu:easy", "you", "cpu:hard"], {"game": "million", "rates": [500_000]}),
    ],
)
def test_a_game_and_its_rematch_give_the_same_views_and_events(client, device, rng, seats, more):
    def play(http):
        rng.seed(0)
        player = sit(http, *seats, token="a" * 32, **more)
        seen = [plain(player.get(after=0))]
        while not (view := player.view())["over"]:
            move = {"turn": view["turn"], "action": view["legal"][-1]}
            seen.append(plain(player.post("/actions", move, after=view["version"])))
        return [*seen, *(plain(player.post("/rematch")) for _ in range(2)), plain(player.get())]

    for here, there in zip(play(device), play(client), strict=True):
        assert here == there


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("tables", None),
        ("tables", {"game": "bell"}),
        ("tables", {**TABLE, "seats": "you"}),
        ("tables", {**TABLE, "seats": ["you", 1]}),
        ("tables", {**TABLE, "seats": ["you", "x" * 65]}),
        ("tables", {**TABLE, "names": ["a", "b", "c"]}),
        ("tables", {**TABLE, "names": ["a" * 21]}),
        ("tables", {**TABLE, "pieces": [None, "Red"]}),
        ("tables", {**TABLE, "options": []}),
        ("tables", {**TABLE, "colour": 1}),
        ("tables", {**TABLE, "token": "x" * 20_000}),
        ("tables/nothing/actions", {"turn": -1, "action": "1"}),
        ("tables/nothing/actions?after=x", {"turn": 1, "action": "1"}),
        ("tables/nothing/actions", {"turn": 1, "action": "1"}),
        ("tables/nothing/rematch", None),
        ("bell/nothing", {}),
        ("bell/daily", {}),
        ("bell/review", {}),
        ("bell/review", {"record": 5}),
        ("bell/review", {"record": "1 2 3"}),
        ("bell/puzzle", {"seed": 1, "level": 99}),
        ("bell/puzzle", {}),
        ("bell/puzzle", {"seed": "x"}),
        ("tables/nothing/actions", {"turn": "1", "action": "1"}),
        ("bell/standing", {"record": ENDING, "colour": 1}),
        ("bell/tells", {"history": [{"record": "?", "side": 0}]}),
        ("million/house-rules", {"rates": [1, "x"], "fold_pays": "me"}),
        ("million/house-rules", {"rates": ["5万"]}),
    ],
)
def test_a_request_gets_the_same_status_and_body(client, device, path, body):
    asked = [plain(http.post(f"/api/{path}", json=body)) for http in (device, client)]
    assert asked[0] == asked[1]


def test_a_log_has_the_servers_columns(client, database, device, storage):
    there, here = (sit(http, "you", "you", cargo=CARGO) for http in (client, device))
    finish(there)
    finish(here)
    setup, *entries = map(json.loads, storage.logs[here.id].splitlines())
    with sqlite3.connect(database) as stored:
        stored.row_factory = sqlite3.Row
        row = dict(stored.execute("SELECT * FROM tables").fetchone())
        rows = [dict(each) for each in stored.execute("SELECT * FROM entries ORDER BY version")]
    assert setup.keys() == row.keys()
    assert (setup["format"], setup["options"]) == (row["format"], json.loads(row["options"]))
    assert [{**entry, "table_id": there.id} for entry in entries] == rows


def test_a_table_lasts_a_week_after_its_last_move_and_on_a_device_for_good(client, device, clock):
    player, on_device = (sit(http, "you", "cpu:easy") for http in (client, device))
    clock.advance(days=6)
    player.play()
    clock.advance(days=6)
    assert player.view()["turn"] == 1
    clock.advance(days=2)
    assert problem(player.get()) == (404, "unknown_table")
    clock.advance(days=4000)
    assert on_device.play()["turn"] == 1


def test_playing_with_others_is_refused(device, storage):
    assert problem(ask(device, "you", "open")) == (501, "needs_server")
    assert problem(device.post("/api/tournaments", json={})) == (501, "needs_server")
    assert not storage.logs
    player = sit(device, "you", "cpu:easy")
    assert problem(player.post("/hand-over", {"token": new_token()})) == (501, "needs_server")


def test_an_id_says_which_host_has_the_table(client, device):
    token = new_token()
    there, here = (ok(ask(http, "you", "you", token=token))["id"] for http in (client, device))
    assert here.startswith("0")
    assert problem(Player(client, here, token).get()) == (404, "unknown_table")
    assert problem(Player(device, there, token).get()) == (404, "unknown_table")
