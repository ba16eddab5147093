from yomiai.tournaments.tournament import Result


def test_a_draw_at_a_large_table_pays_only_those_who_share_the_best_score():
    result = Result(None, [7, 2, 7, 2, 0], "", [])
    assert [result.points(seat) for seat in range(5)] == [0.5, 0, 0.5, 0, 0]
