"""What a worker runs for a rank: two readers try to guess each of the player's drops."""

from collections.abc import Sequence

from yomiai.games.bell.notation import format_play
from yomiai.games.bell.rank.games import Marked, counted, from_argument
from yomiai.games.bell.rank.grading import Rank, Reads, rank
from yomiai.games.bell.rival.forecast import Forecaster
from yomiai.games.contract import Progress


def find_rank(games: str, *, progress: Progress) -> Rank:
    return rank_of(from_argument(games))


def rank_of(history: Sequence[Marked]) -> Rank:
    """One reader guesses by the rival's forecast. The other names perfect play's likeliest play."""
    games = counted(list(history))
    forecaster, by_habit, by_likeliest = Forecaster(), Reads(), Reads()
    for position, side, marks in games:
        for before in forecaster.follow(position, side):
            if not (mix := marks["mixes"][len(before.dives)]):
                continue
            made = format_play(position.dives[len(before.dives)].plays[side])
            odds = forecaster.forecast(before, side).odds.tolist()
            forecast = dict(zip(map(format_play, before.legal(side)), odds, strict=True))
            due = sum(forecast[play] * share for play, share in mix.items())
            by_habit = by_habit.plus(forecast[made], due)
            likeliest = max(sorted(mix), key=mix.__getitem__)
            by_likeliest = by_likeliest.plus(made == likeliest, mix[likeliest])
    return rank([game.marks for game in games], by_habit, by_likeliest)
