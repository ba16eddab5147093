"""Twenty marked games of each of a few players against normal, from `benchmarks/rank_games.py`."""

import json

from tests.support import ROOT


def marked_games(player):
    lines = (ROOT / "tests/games/bell/rank/marked-games.jsonl").read_text().splitlines()
    return [game for game in map(json.loads, lines) if game.pop("player") == player]
