"""What a stream is told of a full room."""

import json
from random import Random

import pytest

from yomiai.games.bell.game import SalvageBell
from yomiai.tournaments.core.log import Setup
from yomiai.tournaments.core.result import Result
from yomiai.tournaments.core.tournament import Tournament
from yomiai.tournaments.core.view import public_view, view
from yomiai.tournaments.live.news import News


def changes():
    """200 people join, and play two rounds."""
    yield from (("join", {"name": f"プレイヤー{n}", "holder": str(n)}) for n in range(200))
    for rng in map(Random, range(2)):
        order = rng.sample(range(200), 200)
        pairings = [{"table": str(n), "players": order[n : n + 2]} for n in range(0, 200, 2)]
        yield "round", {"options": {}, "pairings": pairings}
        for pairing in rng.sample(pairings, 100):
            yield "results", {pairing["table"]: Result(0, [20, 9], "", [])._asdict()}


@pytest.mark.parametrize("seconds_apart", [0.5, 6])
def test_a_phone_gets_under_200_kb_a_round_and_its_own_news_at_once(seconds_apart):
    setup = Setup("a" * 20, "12345678", "bell", {"rounds": 2, "clock": None, "host": "host"}, 0)
    tournament, news = Tournament.of(setup, {"bell": SalvageBell()}), News(brief=False)
    sent, last = [0, 0, 0], None
    for step, (kind, facts) in enumerate(changes()):
        tournament = tournament.after(tournament.entry(kind, 0, **facts))
        now = view(tournament, public_view(tournament, {}, {}, ()), "0")
        told, again_in = news.of(now, step * seconds_apart)
        if told:
            last = told
            sent[told["round"]] += len(
                json.dumps(told, ensure_ascii=False, separators=(",", ":")).encode()
            )
        assert told or again_in
        assert (last["table"], last["playing"]) == (now["table"], now["playing"])
    assert last == now
    assert 0 < min(sent) <= max(sent) < 200_000
