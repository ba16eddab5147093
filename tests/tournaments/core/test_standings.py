"""Standings are earned."""

from random import Random

import pytest

from tests.entrants import Member, hold, play_round, sheet
from tests.players import CARGO, finish, ok, problem
from yomiai.games.bell.game import SalvageBell
from yomiai.tournaments.core import decisions
from yomiai.tournaments.core.log import Setup
from yomiai.tournaments.core.pairing import seatings
from yomiai.tournaments.core.result import Result
from yomiai.tournaments.core.standings import standings
from yomiai.tournaments.core.tournament import Pairing, Player, Round, Tournament

# The crosstable of FIDE's exercises in tie-breaking. `f` is a forfeit and 0 a bye, here the CPU.
FIDE = (
    "1>9 2>10 3=11 4>12 13>5 14>6 7>15 8=16",
    "2>7 1=13 3>6 4=0 16>11 15>5 8>14 12>0 10>9",
    "1=2 3>8 4>13 16>7 6>0 5>11 12f14 15>10 9=0",
    "2>16 1>15 3=4 6>10 5=7 8>13 11f9",
    "2=3 1=4 16>15 6>8 5>10 11>7 14>13 9>0",
)


def tournament_of(size, rounds=()):
    blank = Tournament.of(Setup("", "", "bell", {"rounds": 5}, 0), {"bell": SalvageBell()})
    players = tuple(Player(str(n + 1), "") for n in range(size))
    return blank._replace(players=players, rounds=tuple(Round({}, tuple(r)) for r in rounds))


def game(text):
    sign = next(sign for sign in ">=f" if sign in text)
    players = [int(n) - 1 if int(n) else None for n in text.split(sign)]
    result = Result(None, [5, 5], "", []) if sign == "=" else Result(0, [6, 5], "", [])
    return Pairing("", players, result._replace(absent=[1] if sign == "f" else []))


def test_the_first_tie_break_is_fides_buchholz():
    rows = standings(tournament_of(16, [map(game, text.split()) for text in FIDE]))
    assert [(row["name"], row["points"], row["opponents"]) for row in rows[:5]] == [
        ("2", 4, 13),
        ("3", 3.5, 15.5),
        ("4", 3.5, 15),
        ("1", 3.5, 12.5),
        ("16", 3.5, 12.5),
    ]
    unplayed = {row["name"]: row["opponents"] for row in rows if row["name"] in ("9", "11", "12")}
    assert unplayed == {"9": 9, "11": 13.5, "12": 11.5}


@pytest.mark.parametrize("size", [3, 5, 7])
def test_the_cpu_goes_to_the_lowest_player_who_has_met_it_least(size):
    for rng in map(Random, range(12)):
        tournament, met = tournament_of(size), [0] * size
        for _ in range(5):
            claims = {r["player"]: (met[r["player"]], -r["rank"]) for r in standings(tournament)}
            tables = seatings(tournament, rng)
            (odd,) = (p for table in tables if None in table for p in table if p is not None)
            assert claims[odd] == min(claims.values())
            met[odd] += 1
            ends = [Result(0, [rng.randrange(6, 20), 5], "", []) for _ in tables]
            played = Round({}, tuple(map(Pairing, [""] * size, tables, ends)))
            tournament = tournament._replace(rounds=(*tournament.rounds, played))


def test_a_draw_at_a_large_table_pays_only_those_who_share_the_best_score():
    result = Result(None, [7, 2, 7, 2, 0, 7], "", [], absent=[5])
    assert [result.points(seat) for seat in range(6)] == [0.5, 0, 0.5, 0, 0, 0]


def test_whoever_makes_no_move_gets_no_point(client):
    host, players = hold(client, 5, options={"cargo": CARGO})
    tables = ok(host.pair(1))["tables"]
    mover, idle = (
        players[n] for n in next(t for t in tables if None not in t["players"])["players"]
    )
    mover.table().play("8+9")
    rows = ok(host.end_round(1))["standings"]
    assert {row["player"] for row in rows if row["points"]} == {mover.number}
    view = idle.table().view()
    assert (view["winner"], view["tournament"]["absent"]) == (0, [1])
    assert host.row(mover)["margin"] == -host.row(idle)["margin"] > 0
    assert len({row["Round 1 how it ended"] for row in sheet(host)}) == 2


def test_an_absent_player_sits_out_until_back(client, clock):
    host, players = hold(client, 4, clock=5)
    gone, rival = (players[n] for n in ok(host.pair(1))["tables"][0]["players"])
    play_round([p for p in players if p not in (gone, rival)], Random(0))
    while not (view := rival.table().view())["over"]:
        rival.table().play() if view["legal"] else clock.advance(seconds=20)
    assert (host.row(gone)["points"], host.row(gone)["status"]) == (0, "away")
    assert host.row(rival)["points"] == 1
    ok(host.pair(2))
    assert gone.view()["table"] is None
    ok(gone.ask("POST", f"/players/{gone.number}/back"))
    ok(host.end_round(2))
    ok(host.pair(3))
    assert gone.view()["table"]


def test_resigning_counts_as_the_rounds_heaviest_defeat(client):
    host, players = hold(client, 4, options={"cargo": CARGO})
    first, second = ([players[n] for n in t["players"]] for t in ok(host.pair(1))["tables"])
    for plays in (("9", "1"), ("8", "2")):
        for player, play in zip(first, plays, strict=True):
            player.table().play(play)
    assert ok(first[0].table().post("/resign"))["scores"] == [6, 0]
    scores = play_round(second, Random(1))[0]["scores"]
    heaviest = abs(scores[0] - scores[1])
    assert [host.row(player)["margin"] for player in first] == [-heaviest, heaviest] != [0, 0]
    endings = {row["Name"]: row["Round 1 how it ended"].lower() for row in sheet(host)}
    said = [endings[f"Player {player.number}"] for player in (*first, second[0])]
    assert ["resign" in ending for ending in said] == [True, True, False]
    assert said[0] != said[1]


def test_sitting_out_and_coming_back(client, monkeypatch):
    monkeypatch.setattr(decisions, "MOST_OWN_CHANGES", 2)
    host, (aki, ben, *_) = hold(client, ["Aki", "Ben", "Cho", "Dai"])
    assert problem(ben.ask("POST", "/players/0/sit-out")) == (403, "host_only")
    for _ in range(2):
        assert ok(aki.ask("POST", "/players/0/sit-out"))["you"]["status"] == "sitting_out"
    assert 0 not in {n for table in ok(host.pair(1))["tables"] for n in table["players"]}
    assert ok(aki.ask("POST", "/players/0/back"))["you"]["status"] == "in"
    assert problem(aki.ask("POST", "/players/0/sit-out")) == (409, "too_many_changes")
    ok(host.ask("POST", "/players/0/sit-out"))
    assert host.row(aki)["status"] == "sitting_out"


def test_the_host_brings_a_removed_player_back_with_their_points(client):
    host, players = hold(client, ["Aki", "Ben", "Cho", "Dai"])
    ok(host.pair(1))
    play_round(players, Random(0))
    best = host.view()["standings"][0]
    player, path = players[best["player"]], f"/players/{best['player']}"
    assert ok(host.ask("DELETE", path))["removed"] == [
        {"player": player.number, "name": best["name"]}
    ]
    assert Member(client, host.id).view()["removed"] == []
    assert problem(player.ask("POST", f"{path}/back")) == (403, "host_only")
    host.admit(best["name"])
    assert problem(host.ask("POST", f"{path}/back")) == (409, "name_taken")
    ok(host.ask("POST", f"{path}/name", {"name": "Eri"}))
    assert ok(host.ask("POST", f"{path}/back"))["standings"][0] == {**best, "name": "Eri"}


def walk_off(clock, gone, rival):
    """One plays the heaviest weight and leaves. The other plays as weakly as can be."""
    gone.play("9")
    while not (view := rival.view())["over"]:
        rival.play(min(view["legal"])) if view["legal"] else clock.advance(seconds=40)
    return view


def test_whoever_is_away_at_the_end_gets_nothing_even_after_looking_in(client, clock):
    host, players = hold(client, 4, clock=30, options={"cargo": CARGO})
    gone, rival = (players[n] for n in ok(host.pair(1))["tables"][0]["players"])
    view = walk_off(clock, gone.table(), rival.table())
    assert (view["winner"], view["absent"]) == (1, [0])
    assert (gone.table().view()["winner"], gone.table().view()["absent"]) == (1, [0])
    ok(host.end_round(1))
    assert [host.row(player)["points"] for player in (gone, rival)] == [0, 1]
    assert host.row(gone)["margin"] < 0 < host.row(rival)["margin"]
    endings = {row["Name"]: row["Round 1 how it ended"] for row in sheet(host)}
    assert endings[f"Player {gone.number}"] == "Left before the end"
    assert endings[f"Player {rival.number}"] == "Opponent left before the end"


def test_ending_a_round_pays_only_those_who_were_there(client, clock):
    host, players = hold(client, 4, options={"cargo": CARGO})
    tables = ok(host.pair(1))["tables"]
    deserted, busy = ([players[n].table() for n in table["players"]] for table in tables)
    for first, second in (deserted, busy):
        first.play("9")
        second.play("1")
    clock.advance(minutes=3)
    for seat in busy:
        seat.play("2")
    points = [table["points"] for table in ok(host.end_round(1))["tables"]]
    assert (points[0], sum(points[1])) == ([0, 0], 1)
    assert busy[0].view()["absent"] == []


@pytest.mark.parametrize("restored", [False, True])
def test_a_removed_player_cannot_win_unless_brought_back_to_the_seat(client, restored):
    host, players = hold(client, 4, options={"cargo": CARGO})
    out, rival = (players[n] for n in ok(host.pair(1))["tables"][0]["players"])
    seat, other = out.table(), rival.table()
    seat.play("9")
    ok(host.ask("DELETE", f"/players/{out.number}"))
    assert seat.view()["tournament"]["removed"] == [0]
    if restored:
        ok(host.ask("POST", f"/players/{out.number}/back"))
    other.play("1")
    assert bool(seat.view()["legal"]) == restored
    assert finish(other, seat)["absent"] == ([] if restored else [0])


def test_a_larger_table_shows_who_has_resigned_while_it_plays_on(client):
    host, (quitter, *_) = hold(client, 3, "million")
    ok(host.pair(1))
    seat = ok(quitter.table().post("/resign"))["seat"]
    (table,) = quitter.view()["tables"]
    assert (table["over"], table["resigned"]) == (False, [seat])


def test_the_sheet_says_why_a_player_had_no_game(client):
    host, _ = hold(client, ["Aki", "Ben", "Cho", "Dai", "Eri"])
    ok(host.ask("POST", "/players/0/sit-out"))
    ok(host.ask("DELETE", "/players/1"))
    ok(host.pair(1))
    ok(host.ask("POST", "/players/1/back"))
    host.admit("Fuyu")
    ok(host.end_round(1))
    endings = {row["Name"]: row["Round 1 how it ended"] for row in sheet(host)}
    said = [endings[name] for name in ("Aki", "Ben", "Fuyu")]
    assert said == ["Sat out", "Removed at the time", "Not yet joined"]
