import sqlite3
from collections import Counter
from contextlib import closing
from datetime import datetime, timedelta
from random import Random

import httpx
import pytest
from starlette.testclient import TestClient

from tests.entrants import Member, hold, play_round, sheet
from tests.players import CARGO, Player, new_token, ok, problem
from tests.servers import make_app, wait_until
from yomiai.games.bell.game import SalvageBell
from yomiai.games.bell.notation import replay
from yomiai.games.contract import Played
from yomiai.tournaments.core import decisions
from yomiai.tournaments.core.spreadsheet import as_text
from yomiai.tournaments.live import service
from yomiai.web.settings import Limits

DAY = timedelta(days=1)


def test_a_whole_tournament_adds_up(client):
    host, players = hold(client, 5)
    points, margins, met, cargos = Counter(), Counter(), [], []
    for number in (1, 2, 3):
        assert ok(host.pair(number))["round"] == number
        views = play_round(players, Random(number))
        cargos += {view["cargo"] for view in views}
        for player, view in zip(players, views, strict=True):
            seat, name = view["seat"], f"Player {player.number}"
            points[name] += 0.5 if view["winner"] is None else view["winner"] == seat
            margins[name] += view["scores"][seat] - view["scores"][1 - seat]
            met.append((name, view["seats"][1 - seat]["name"]))
    assert len(set(cargos)) == len(cargos) == 3
    assert len(set(met)) == len(met)

    view = Member(client, host.id).view()
    faced = {name: sum(points[b or a] for a, b in met if a == name) for name in list(points)}
    expected = sorted(((points[n], faced[n], margins[n], n) for n in faced), reverse=True)
    rows = [(r["points"], r["opponents"], r["margin"], r["name"]) for r in view["standings"]]
    assert view["over"]
    assert sorted(rows, reverse=True) == expected
    assert [row[:3] for row in rows] == [row[:3] for row in expected]
    assert problem(host.pair(4)) == (409, "no_more_rounds")
    last = {row["Name"]: row["Round 3 record"] for row in sheet(host)}
    assert last == {f"Player {n}": view["record"] for n, view in enumerate(views)}


@pytest.mark.parametrize(("people", "sizes"), [(3, [3]), (8, [4, 4]), (13, [5, 4, 4])])
def test_a_game_for_many_seats_even_tables(client, people, sizes):
    host, players = hold(client, people, "million", 1, options={"rates": [500_000]})
    assert [len(table["players"]) for table in ok(host.pair(1))["tables"]] == sizes
    for table in host.view()["tables"]:
        players[table["players"][0]].table().play()
    view = ok(host.end_round(1))
    assert view["over"]
    assert sum(row["points"] for row in view["standings"]) == len(sizes)


def test_repeats_change_nothing(client):
    body = {"game": "bell", "rounds": 2, "token": new_token()}
    made = ok(client.post("/api/tournaments", json=body))
    assert ok(client.post("/api/tournaments", json=body)) == made
    host = Member(client, made["id"], made["token"])
    player = Member(client, host.id, new_token())
    for name in ("Aki", "Ben"):
        host.admit(name)
    for step in (
        lambda: player.ask("POST", "/players", {"name": "Cho"}),
        lambda: host.pair(1),
        lambda: host.ask("POST", "/players/0/name", {"name": "Ami"}),
        lambda: host.ask("POST", "/players/0/token", {"token": "a1" * 20}),
        lambda: host.ask("DELETE", "/players/1"),
        lambda: host.end_round(1),
        lambda: host.pair(2),
        lambda: host.end_round(1),
        lambda: host.pair(1),
    ):
        assert ok(step()) == ok(step())
    assert host.view()["playing"]


def test_only_the_host_runs_it(client):
    host, players = hold(client, 3)
    for other in (players[0], Member(client, host.id), Member(client, host.id, new_token())):
        for response in (
            other.pair(1),
            other.end_round(1),
            other.ask("POST", "/end"),
            other.ask("POST", "/players/0/name", {"name": "x"}),
            other.ask("POST", "/players/0/token"),
            other.ask("DELETE", "/players/0"),
            other.ask("GET", "/results.csv"),
        ):
            assert problem(response) == (403, "host_only")


def test_what_is_refused(client, monkeypatch):
    host, _ = hold(client, ["Aki", "Ben"])

    def join(name):
        return problem(client.post(f"{host.path}/players", json={"name": name}))

    assert problem(host.pair(1)) == (409, "too_few_entrants")
    assert join("ＡＫＩ\u200b") == (409, "name_taken")
    assert join(" \u200b\u3164") == (422, "name_required")
    for twin in ("Aki\ufe0f", "A\u034fki", "Аkі", "aki\U000e0100"):
        assert join(twin) == (409, "name_taken")
    for blank in ("\ufe0f", "\u0301", "\u2800\uffa0", "\U000e0020"):
        assert join(blank) == (422, "name_required")
    for machine in ("CPU", "ｃｐｕ", "C.P.U. 2", "СРU", "CPU Hard"):
        assert join(machine) == (422, "name_reserved")
    assert join("x" * 21) == (422, "bad_name")
    host.admit("Cho")
    monkeypatch.setattr(decisions, "MOST_PLAYERS", 3)
    assert join("Dai") == (409, "tournament_full")
    assert problem(host.pair(2)) == (409, "wrong_round")
    ok(host.pair(1))
    assert problem(host.pair(2)) == (409, "round_not_over")
    assert problem(host.ask("DELETE", "/players/3")) == (404, "unknown_player")
    assert problem(Member(client, host.id, new_token()).ask("GET")) == (401, "not_entered")
    assert not ok(host.ask("POST", "/end"))["over"]
    assert join("Dai") == (409, "no_more_rounds")
    assert ok(host.end_round(1))["over"]
    bad = {"game": "million", "rounds": 1, "options": {"goal": "x"}}
    assert problem(client.post("/api/tournaments", json=bad)) == (422, "bad_amount")


def test_no_play_is_seen_from_another_table_until_the_round_ends(client):
    host, players = hold(client, 4)
    first = ok(host.pair(1))["tables"][0]["players"]
    done = [players[number] for number in first]
    other = next(player for player in players if player not in done)
    record, table = play_round(done, Random(0))[0]["record"], done[0].view()["table"]

    for token in (None, other.token, host.token):
        outsider = Player(client, table, token)
        for tail in ("", "/events", "/invitation"):
            assert problem(outsider.get(tail))[1] == ("bad_token" if token else "round_in_play")
        for tail, body in (("/seats", {}), ("/rematch", None), ("/start", {"fill": "close"})):
            assert outsider.post(tail, body).is_client_error
    assert problem(done[0].table().post("/rematch")) == (409, "in_tournament")
    assert problem(other.ask("GET", "/rounds/1/lesson")) == (409, "round_not_over")
    plays = record.partition("| ")[2]
    told = [member.ask("GET").text for member in (host, other, Member(client, host.id))]
    told += [host.ask("GET", "/results.csv").text, client.get(f"/tournaments/{host.id}").text]
    assert not [text for text in told if table in text or plays in text]
    assert plays not in client.get(f"/t/{table}").text
    assert {row["margin"] for row in other.view()["standings"]} == {0}

    ok(host.end_round(1))
    assert Player(client, table).view()["record"] == record


def test_a_cpu_plays_one_decision_when_the_clock_runs_out(client, clock):
    host, players = hold(client, 4, clock=20, options={"cargo": CARGO})
    quick, slow = (players[n].table() for n in ok(host.pair(1))["tables"][0]["players"])
    quick.play("1")
    clock.advance(seconds=29)
    assert slow.view()["tournament"]["seconds_left"] == 1
    clock.advance(seconds=2)
    assert [table["progress"] for table in host.view()["tables"]] == [0.11, 0.11]

    view = slow.view()
    assert (view["turn"], view["tournament"]["by_cpu"]) == (1, [[0, 1]])
    assert view["legal"]
    assert (view["tournament"]["starts_in"], view["tournament"]["seconds_left"]) == (5.5, 25.5)
    late = "2" if replay(view["record"]).dives[0].plays[1] != (2,) else "3"
    refused = slow.send(0, late)
    assert (*problem(refused), refused.json()["details"]) == (409, "already_acted", {"by": "cpu"})


@pytest.mark.parametrize("game", ["bell", "million"])
def test_the_clock_alone_brings_a_round_to_its_end(client, clock, game):
    options = {"rates": [500_000]} if game == "million" else {}
    host, _ = hold(client, 3, game, 1, clock=5, options=options)
    ok(host.pair(1))
    wait_until(lambda: clock.advance(seconds=20) or host.view()["over"])
    assert all(int(row["Round 1 moves by CPU"]) for row in sheet(host))


def test_latecomers_removals_names_and_a_lost_phone(client):
    host, players = hold(client, 4)
    (a, b), (c, d) = (table["players"] for table in ok(host.pair(1))["tables"])
    late = host.admit("Late")
    assert late.view()["table"] is None

    ok(host.ask("POST", f"/players/{a}/name", {"name": "Aki"}))
    assert players[b].table().view()["seats"][0]["name"] == "Aki"

    lost = players[a].table()
    found = Member(client, host.id, ok(host.ask("POST", f"/players/{a}/token"))["token"])
    assert problem(lost.get()) == (401, "bad_token")
    assert problem(players[a].ask("GET")) == (401, "not_entered")
    assert found.table().id == lost.id
    found.table().play()

    ok(host.ask("DELETE", f"/players/{c}"))
    assert players[c].view()["you"]["removed"]
    assert play_round([players[d]], Random(0))[0]["tournament"]["played_out"] == [0]

    ok(host.end_round(1))
    view = ok(host.pair(2))
    seated = {player for table in view["tables"] for player in table["players"]}
    assert seated == {row["player"] for row in view["standings"]} == {a, b, d, late.number}
    assert sheet(host)[-1]["Name"] == f"Player {c}"


def test_a_replaced_phone_takes_over_the_finished_tables_too(client):
    host, players = hold(client, 4)
    tables = []
    for number in (1, 2):
        ok(host.pair(number))
        tables.append(players[0].table())
        ok(host.end_round(number))
    token = ok(host.ask("POST", "/players/0/token"))["token"]
    assert problem(tables[0].get()) == (401, "bad_token")
    for lost in tables:
        assert Player(client, lost.id, token).view()["held"]
        assert problem(lost.get()) == (401, "bad_token")


def test_the_room_is_answered_while_cpus_finish_endless_games(client, monkeypatch):
    monkeypatch.setattr(service, "PLAY_OUT_PATIENCE", 0)
    host, players = hold(client, 12, "million", options={"rates": [100], "later_laps": "same"})
    ok(host.pair(1))
    assert ok(host.end_round(1))["playing"]
    seen = players[0].table().view()
    assert not seen["over"] and seen["thinking"]
    assert wait_until(lambda: not host.view()["playing"], 300)
    assert players[0].table().view()["over"]


def test_a_stream_brings_each_table(live):
    with httpx.Client(base_url=live.url, timeout=30) as http:
        host, players = hold(http, 3)
        with players[0].stream() as views, Member(http, host.id).stream() as screen:
            assert next(views)["table"] is None
            ok(host.pair(1))
            assert next(views)["table"] == players[0].view()["table"]
            play_round(players, Random(0))
            assert next(view for view in screen if view["round"] and not view["playing"])


def test_names_stay_text_in_a_spreadsheet(client):
    names = ["=1+1", '山田, "太郎"', "007"]
    host, _ = hold(client, names)
    assert [row["Name"] for row in sheet(host)] == ["'=1+1", names[1], "'007"]
    for risky in ("+81", "-a", "@x", "＝A1", "\u200b=A1", "1-2", "1E5", "3月4日", "Mar 1", "TRUE"):
        assert as_text(risky) == f"'{risky}"
    for plain in ("Eve", "May", "3年B組", "P1", CARGO):
        assert as_text(plain) == plain


def test_the_lesson_counts_only_drops_that_people_chose():
    games = [
        Played(f"{CARGO} | 4:6", [0, 1], {(0, 1)}),
        Played(f"{CARGO} | 4:7", [0], set()),
        Played(f"{CARGO} | 9:1+2 3:-", [0, 1], {(1, 0)}),
        Played(CARGO, [0, 1], set()),
    ]
    lesson = SalvageBell().lesson({"record": CARGO}, games).finish({"": {"4": 0.75, "5": 0.25}})
    drops = {d["play"]: (d["count"], d["equilibrium"]) for d in lesson["drops"]}
    shown = {play: both for play, both in drops.items() if any(both)}
    assert shown == {"4": (2, 0.75), "5": (0, 0.25), "9": (1, 0), "1+2": (1, 0)}
    assert lesson["people"] == 4


def test_codes_lead_in_and_are_limited(database, clock):
    limits = Limits(codes_per_hour=2, tournaments_per_hour=1, entrants_per_hour=3)
    with TestClient(make_app(database, clock, limits=limits), follow_redirects=False) as client:
        host, _ = hold(client, 3)
        code = host.view()["code"]
        typed = f"{code[:4]} " + "".join(chr(ord(digit) + 0xFEE0) for digit in code[4:])
        assert client.get("/join", params={"code": typed}).headers["location"].endswith(host.id)
        assert client.get("/join?code=1").status_code == 404
        assert client.get(f"/join?code={code}").status_code == 429
        another = client.post("/api/tournaments", json={"game": "bell", "rounds": 1})
        assert problem(another) == (429, "too_many_tournaments")
        fourth = client.post(f"{host.path}/players", json={"name": "Dai"})
        assert problem(fourth) == (429, "too_many_entrants")


def test_it_expires_90_days_after_its_last_change(client, clock, database):
    host, players = hold(client, 4)
    ok(host.pair(1))
    chosen = players[0].table().play()["choice"]
    clock.advance(days=6)
    host.admit("Late")
    clock.advance(days=6)
    client.portal.call(client.app.state.services.sweep)
    assert players[0].table().view()["choice"] == chosen
    clock.advance(days=83)
    assert datetime.fromisoformat(host.view()["kept_until"]).date() == (clock.now + DAY).date()
    client.portal.call(client.app.state.services.sweep)
    assert len(host.view()["standings"]) == 5
    clock.advance(days=2)
    assert problem(host.ask("GET")) == (404, "unknown_tournament")
    assert client.get(f"/tournaments/{host.id}").status_code == 404
    client.portal.call(client.app.state.services.sweep)
    with closing(sqlite3.connect(database)) as db:
        assert db.execute("SELECT count(*) FROM tournament_entries").fetchone() == (0,)
