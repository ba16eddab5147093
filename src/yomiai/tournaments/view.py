"""What may be seen of a tournament, built field by field. It holds no play and no other's table."""

from collections.abc import Mapping

from yomiai.tournaments.errors import TournamentError
from yomiai.tournaments.standings import standings
from yomiai.tournaments.tournament import Tournament
from yomiai.tournaments.view_types import PublicView, TournamentView


def public_view(tournament: Tournament, progress: Mapping[str, float]) -> PublicView:
    charter = tournament.charter
    pairings = tournament.rounds[-1].pairings if tournament.rounds else ()
    return {
        "id": charter.id,
        "code": charter.code,
        "game": charter.game,
        "version": tournament.version,
        "rounds": tournament.last_round,
        "clock": charter.settings["clock"],
        "round": len(tournament.rounds),
        "playing": tournament.in_play is not None,
        "over": tournament.over,
        "standings": standings(tournament),
        "tables": [
            {
                "number": number,
                "players": list(players),
                "progress": 1.0 if result else progress.get(table, 0.0),
                "over": result is not None,
                "winner": result.winner if result else None,
            }
            for number, (table, players, result) in enumerate(pairings, 1)
        ],
    }


def view(tournament: Tournament, public: PublicView, holder: str | None) -> TournamentView:
    host, number = tournament.is_host(holder), tournament.player_of(holder)
    if number is None:
        if holder and not host:
            raise TournamentError("not_entered")
        return {**public, "host": host, "you": None, "table": None}
    player = tournament.players[number]
    pairings = tournament.rounds[-1].pairings if tournament.rounds and not player.removed else ()
    return {
        **public,
        "host": host,
        "you": {"player": number, "name": player.name, "removed": player.removed},
        "table": next((each.table for each in pairings if number in each.players), None),
    }
