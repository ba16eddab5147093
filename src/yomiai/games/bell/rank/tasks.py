"""What a worker runs for a rank: two readers try to guess each of the player's drops."""

from collections.abc import Sequence

from yomiai.games.bell.notation import format_play
from yomiai.games.bell.rank.games import Marked, counted, from_argument
from yomiai.games.bell.rank.grading import Rank, Reads, Tally, rank
from yomiai.games.bell.rival.forecast import Forecaster
from yomiai.games.contract import Progress


def find_rank(games: str, *, progress: Progress) -> Rank:
    return rank_of(from_argument(games))


def rank_of(history: Sequence[Marked | Tally]) -> Rank:
    forecaster = Forecaster()
    return rank(
        [
            _tally(game, forecaster) if isinstance(game, Marked) else game
            for game in counted(history)
        ]
    )


def _tally(game: Marked, forecaster: Forecaster) -> Tally:
    """One reader guesses by the rival's forecast. The other names perfect play's likeliest play."""
    position, side, marks = game
    by_habit, by_likeliest = [], []
    for before in forecaster.follow(position, side):
        if not (mix := marks["mixes"][len(before.dives)]):
            continue
        made = format_play(position.dives[len(before.dives)].plays[side])
        odds = forecaster.forecast(before, side).odds.tolist()
        forecast = dict(zip(map(format_play, before.legal(side)), odds, strict=True))
        due = sum(forecast[play] * share for play, share in mix.items())
        by_habit.append(Reads(1, forecast[made], due))
        likeliest = max(sorted(mix), key=mix.__getitem__)
        by_likeliest.append(Reads(1, made == likeliest, mix[likeliest]))
    return {
        "given": marks["given"],
        "risked": marks["risked"],
        "habits": [round(each, 4) for each in Reads.total(by_habit)],
        "likeliest": [round(each, 4) for each in Reads.total(by_likeliest)],
    }
