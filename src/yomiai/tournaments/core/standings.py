"""Points and tie-breaks, from the rounds that have ended."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from yomiai.tournaments.core.result import Result
from yomiai.tournaments.core.tournament import Tournament
from yomiai.tournaments.core.view_types import StandingView


class Outing(NamedTuple):
    """One player's part in one finished game."""

    player: int
    round: int
    table: int
    seat: int
    opponents: Mapping[int, int | None]
    """By seat. None is a CPU."""
    result: Result
    margin: int


def outings(tournament: Tournament) -> Iterator[Outing]:
    for number, ended in enumerate(tournament.ended_rounds, 1):
        results = [pairing.result for pairing in ended.pairings if pairing.result]
        # A forfeit counts as the round's heaviest defeat, so that giving up never pays.
        leads = (r.lead(r.winner) for r in results if r.winner is not None and not r.forfeited)
        forfeit = max([1, *leads])
        for table, (pairing, result) in enumerate(zip(ended.pairings, results, strict=True), 1):
            for seat, player in enumerate(pairing.players):
                if player is not None:
                    others = {n: other for n, other in enumerate(pairing.players) if n != seat}
                    margin = result.margin(seat, forfeit)
                    yield Outing(player, number, table, seat, others, result, margin)


def standings(tournament: Tournament) -> list[StandingView]:
    """Best first. Players who are level on all three counts share a rank."""
    rounds = len(tournament.ended_rounds)
    games: dict[int, list[Outing]] = defaultdict(list)
    for game in outings(tournament):
        games[game.player].append(game)
    strengths = {player: _strength(own, rounds) for player, own in games.items()}
    counts = {
        n: (_points(games[n]), _faced(games[n], rounds, strengths), sum(g.margin for g in games[n]))
        for n in tournament.present
    }
    ranks: dict[tuple[float, float, int], int] = {}
    return [
        {
            "rank": ranks.setdefault(counts[number], place),
            "player": number,
            "name": tournament.players[number].name,
            "status": tournament.players[number].status,
            "points": counts[number][0],
            "opponents": counts[number][1],
            "margin": counts[number][2],
        }
        for place, number in enumerate(sorted(counts, key=counts.__getitem__, reverse=True), 1)
    ]


def _points(games: Sequence[Outing]) -> float:
    return sum((game.result.points(game.seat) for game in games), 0.0)


def _strength(games: Sequence[Outing], rounds: int) -> float:
    """What a player adds to an opponent's tie-break. Rounds missed since leaving are draws."""
    last = max((game.round for game in games if game.seat not in game.result.absent), default=0)
    missed = rounds - last - sum(game.round > last for game in games)
    return _points(games) + missed / 2


def _faced(games: Sequence[Outing], rounds: int, strengths: Mapping[int, float]) -> float:
    """FIDE's Buchholz: in a round with nobody to play against, a player meets their own score."""
    own = _points(games)

    def met(game: Outing) -> float:
        absent = game.result.absent
        # The mean, so that a bigger table is no advantage.
        return fmean(
            own if other is None or seat in absent or game.seat in absent else strengths[other]
            for seat, other in game.opponents.items()
        )

    return round(sum(map(met, games)) + own * (rounds - len(games)), 2)
