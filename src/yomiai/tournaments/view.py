"""What may be seen of a tournament, built field by field. It holds no play and no other's table."""

from collections.abc import Container, Mapping
from datetime import UTC, datetime

from yomiai.tables.store.tournaments import TOURNAMENT_LIFETIME
from yomiai.tournaments.errors import TournamentError
from yomiai.tournaments.standings import standings
from yomiai.tournaments.tournament import Tournament
from yomiai.tournaments.view_types import PublicView, TournamentView


def public_view(
    tournament: Tournament, progress: Mapping[str, float], away: Container[int | None]
) -> PublicView:
    """`progress` by table and the players who are `away` come from the games still in play."""
    kept_until = datetime.fromtimestamp(tournament.changed_at + TOURNAMENT_LIFETIME, UTC)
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
        "kept_until": kept_until.isoformat(timespec="seconds"),
        "standings": [
            {**row, "status": "away"} if row["player"] in away else row
            for row in standings(tournament)
        ],
        "tables": [
            {
                "number": number,
                "players": list(players),
                "progress": 1.0 if result else progress.get(table, 0.0),
                "over": result is not None,
                "winner": result.winner if result else None,
                "points": list(map(result.points, range(len(players)))) if result else None,
            }
            for number, (table, players, result) in enumerate(pairings, 1)
        ],
    }


def view(tournament: Tournament, public: PublicView, holder: str | None) -> TournamentView:
    host, number = tournament.is_host(holder), tournament.player_of(holder)
    if number is None:
        if holder and not host:
            raise TournamentError("not_entered")
        seen: TournamentView = {**public, "host": host, "you": None, "table": None}
        if host:
            players = enumerate(tournament.players)
            seen["removed"] = [{"player": n, "name": p.name} for n, p in players if p.removed]
        return seen
    player = tournament.players[number]
    status = next((r["status"] for r in public["standings"] if r["player"] == number), "in")
    pairings = tournament.rounds[-1].pairings if tournament.rounds and not player.removed else ()
    return {
        **public,
        "host": host,
        "you": {"player": number, "name": player.name, "removed": player.removed, "status": status},
        "table": next((each.table for each in pairings if number in each.players), None),
    }


def briefly(seen: TournamentView) -> TournamentView:
    """The view with only its owner's row and table."""
    own = seen["you"]["player"] if seen["you"] else -1
    return {
        **seen,
        "standings": [row for row in seen["standings"] if row["player"] == own],
        "tables": [table for table in seen["tables"] if own in table["players"]],
    }
