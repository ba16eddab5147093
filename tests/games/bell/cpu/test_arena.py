from itertools import groupby
from random import Random

import pytest

from yomiai.games.bell.cpu import arena


def openings(games, deals=None):
    """The deal, and the first player's side, in each game of a match."""
    seen = []

    def noting(position, side, rng):
        if not position.dives:
            seen.append((position.manifest, side))
        return arena.player("climber")(position, side, rng)

    list(arena.match((noting, arena.player("easy")), games, Random(1), deals))
    return seen


def test_players_change_sides_every_game():
    assert [side for _, side in openings(5)] == [0, 1, 0, 1, 0]


@pytest.mark.parametrize(
    ("games", "deals", "runs"),
    [(3, None, [1, 1, 1]), (6, 2, [3, 3]), (7, 3, [3, 2, 2]), (2, 9, [1, 1]), (4, 1, [4])],
)
def test_games_on_one_deal_come_together(games, deals, runs):
    by_deal = groupby(manifest for manifest, _ in openings(games, deals))
    assert [len(list(run)) for _, run in by_deal] == runs


def test_a_win_goes_to_the_player_whichever_side_it_had():
    players = arena.player("appraiser"), arena.player("contrarian")
    assert set(arena.match(players, 10, Random(1), deals=1)) == {0}
