"""Points and tie-breaks, from the rounds that have ended."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from yomiai.tournaments.tournament import Result, Tournament
from yomiai.tournaments.view_types import StandingView


class Outing(NamedTuple):
    """One player's part in one finished game."""

    player: int
    round: int
    table: int
    seat: int
    opponents: list[int | None]
    result: Result

    @property
    def margin(self) -> int:
        """The player's score less the best of the others'."""
        scores = list(self.result.scores)
        return scores.pop(self.seat) - max(scores)


def outings(tournament: Tournament) -> Iterator[Outing]:
    for number, ended in enumerate(tournament.ended_rounds, 1):
        for table, (_, players, result) in enumerate(ended.pairings, 1):
            for seat, player in enumerate(players):
                if player is not None and result:
                    others = [*players[:seat], *players[seat + 1 :]]
                    yield Outing(player, number, table, seat, others, result)


def standings(tournament: Tournament) -> list[StandingView]:
    """Best first. Players who are level on all three counts share a rank."""
    games = list(outings(tournament))
    points: dict[int | None, float] = defaultdict(float)
    faced: dict[int, float] = defaultdict(float)
    margin: dict[int, int] = defaultdict(int)
    for game in games:
        points[game.player] += game.result.points(game.seat)
        margin[game.player] += game.margin
    for game in games:
        # The mean, so that a bigger table is no advantage. A CPU has no points.
        faced[game.player] += fmean(points[other] for other in game.opponents)

    counts = {n: (points[n], round(faced[n], 2), margin[n]) for n in tournament.present}
    ranks: dict[tuple[float, float, int], int] = {}
    return [
        {
            "rank": ranks.setdefault(counts[number], place),
            "player": number,
            "name": tournament.players[number].name,
            "points": counts[number][0],
            "opponents": counts[number][1],
            "margin": counts[number][2],
        }
        for place, number in enumerate(sorted(counts, key=counts.__getitem__, reverse=True), 1)
    ]
