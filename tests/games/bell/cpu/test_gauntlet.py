from yomiai.games.bell.cpu import arena, gauntlet
from yomiai.games.bell.deal import format_manifest

OPPONENTS = ["easy", "climber", "contrarian"]


def test_the_deals_are_the_ones_that_published_scores_come_from():
    assert format_manifest(gauntlet.fixed_deal(0)) == "3 5 1c 5h 4 2 2m 2b 3"
    assert len({gauntlet.fixed_deal(number) for number in range(gauntlet.DEALS)}) == gauntlet.DEALS


def test_each_opponent_is_met_from_both_sides_of_each_deal():
    met = []

    def player(name):
        def noting(position, side, rng):
            if name != "mine" and not position.dives:
                met.append((position.manifest, name, side))
            return position.legal(side)[0]

        return noting

    list(gauntlet.play("mine", OPPONENTS, player, deals=2))
    deals = map(gauntlet.fixed_deal, range(2))
    assert met == [(deal, name, side) for deal in deals for name in OPPONENTS for side in (1, 0)]


def test_a_win_counts_one_and_a_draw_a_half():
    played = list(gauntlet.play("appraiser", ["appraiser", "contrarian"], arena.player, deals=1))
    assert played == [{"appraiser": 1, "contrarian": 2}]
    assert gauntlet.score(played, ["appraiser", "contrarian"]).score == 0.75


def test_games_repeat_whoever_else_is_played():
    def against_easy(opponents):
        return [each["easy"] for each in gauntlet.play("easy", opponents, arena.player, deals=20)]

    assert against_easy(["easy"]) == against_easy(OPPONENTS[::-1])
