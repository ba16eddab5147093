from random import Random

import pytest

from tests.support import vectors
from yomiai.games.contract import Move
from yomiai.games.errors import IllegalAction
from yomiai.games.million.cpu.simulation import play_batch
from yomiai.games.million.game import MillionGame
from yomiai.games.million.house import house_rules
from yomiai.games.million.table.view import position_in

GAME = MillionGame()


def played(record, rules=None):
    """The match and the events after each token, played as a table would."""
    seats, tokens = record.split("|")
    match = GAME.start(GAME.settle(rules or {}, [], Random(0), None), int(seats))
    for token in tokens.split():
        (seat,) = GAME.to_act(match)
        if token.isdigit():
            match, _ = GAME.apply(match, Move(seat, "roll"))
        match, events = GAME.apply(match, Move(None if token.isdigit() else seat, token))
        yield match, events


@pytest.mark.parametrize("game", vectors("million-games")[::4])
def test_the_view_follows_the_record(game):
    for turn, (match, _) in enumerate(played(game["record"], game.get("rules")), 1):
        view = GAME.view(match, None)
        assert GAME.turn(match) == turn
        assert position_in(view) == match.position
    assert {key: view[key] for key in game if key != "rules"} == {
        key: game[key] for key in game if key != "rules"
    }
    if view["over"]:
        assert view["result"]["history"][-1][1:] == game["scores"]


def test_the_deciding_battle_is_the_final_that_was_won():
    *_, (match, _) = played("2 | 3 5 4 3 5 high stay 6 4 3 2 low 1", {"goal": 199, "penalty": 50})
    deciding = GAME.view(match, None)["result"]["deciding"]
    assert (deciding["final"], deciding["dice"], deciding["call"]) == (True, [4, 3, 2, 1], "low")


def test_by_laps_the_deciding_battle_gave_the_winner_the_lead_for_good():
    games = []
    rules = {"rates": [100], "later_laps": "same"}
    play_batch(house_rules(rules), ["normal"] * 2, 1, range(1), on_game=games.append)
    *_, (match, _) = played(games[0]["record"], rules)
    result, winner = GAME.view(match, None)["result"], games[0]["winner"]
    leads = {turn: scores[winner] > scores[1 - winner] for turn, *scores in result["history"]}
    last_behind = max((turn for turn, ahead in leads.items() if not ahead), default=0)
    assert result["deciding"]["turn"] == min(turn for turn in leads if turn > last_behind)


def test_events_tell_a_million_in_order():
    record = "2 | 3 5 4 3 5 high stay 6 4 3 5 high 6"
    events = [event for _, some in played(record, {"goal": 199, "penalty": 50}) for event in some]
    assert " ".join(event.type for event in events) == (
        "move turn move battle die die die call answer die settled "
        "million battle die die die call die settled over"
    )
    settled = events[10].facts["battle"]
    assert settled["winning_faces"] == {"high": [3, 4, 5, 6], "low": [1], "equal": [2]}
    assert [settled[key] for key in ("ending", "payer", "paid", "amount")] == ["right", 0, 1, 100]


@pytest.mark.parametrize("move", [Move(1, "roll"), Move(0, "6"), Move(0, "high"), Move(None, "6")])
def test_only_the_mover_rolls_and_nobody_names_the_die(move):
    with pytest.raises(IllegalAction):
        GAME.apply(GAME.start(GAME.settle({}, [], Random(0), None), 2), move)


def test_actions_have_one_spelling():
    assert [GAME.spell(typed) for typed in (" ＲＯＬＬ", "＠ ２")] == ["roll", "@2"]
    with pytest.raises(IllegalAction):
        GAME.spell("6")
