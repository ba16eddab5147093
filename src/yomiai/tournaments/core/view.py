"""What may be seen of a tournament, built field by field. It holds no play and no other's table."""

from collections.abc import Container, Mapping, Sequence
from datetime import UTC, datetime

from yomiai.tournaments.core.errors import TournamentError
from yomiai.tournaments.core.standings import standings
from yomiai.tournaments.core.tournament import Tournament
from yomiai.tournaments.core.view_types import PublicView, TournamentView


def public_view(
    tournament: Tournament,
    progress: Mapping[str, float],
    resigned: Mapping[str, Sequence[int]],
    away: Container[int | None],
) -> PublicView:
    """From the games in play come `progress` and `resigned` by table, and who is `away`."""
    setup = tournament.setup
    kept_until = datetime.fromtimestamp(tournament.changed_at + setup.lifetime, UTC)
    pairings = tournament.rounds[-1].pairings if tournament.rounds else ()
    return {
        "id": setup.id,
        "code": setup.code,
        "game": setup.game,
        "version": tournament.version,
        "rounds": tournament.last_round,
        "clock": setup.settings["clock"],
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
                "resigned": list(result.resigned if result else resigned.get(table, ())),
            }
            for number, (table, players, result) in enumerate(pairings, 1)
        ],
    }


def view(tournament: Tournament, public: PublicView, holder: str | None) -> TournamentView:
    host, number = tournament.is_host(holder), tournament.player_of(holder)
    if holder and not host and number is None:
        raise TournamentError("not_entered")
    seen: TournamentView = {**public, "host": host, "you": None, "table": None, "removed": []}
    if host:
        players = enumerate(tournament.players)
        seen["removed"] = [{"player": n, "name": p.name} for n, p in players if p.removed]
    if number is not None:
        name, _, removed, status, _ = tournament.players[number]
        status = next((r["status"] for r in public["standings"] if r["player"] == number), status)
        pairings = tournament.rounds[-1].pairings if tournament.rounds and not removed else ()
        seen["you"] = {"player": number, "name": name, "removed": removed, "status": status}
        seen["table"] = next((each.table for each in pairings if number in each.players), None)
    return seen


def briefly(seen: TournamentView) -> TournamentView:
    """The view with only its owner's row and table."""
    own = seen["you"]["player"] if seen["you"] else -1
    return {
        **seen,
        "standings": [row for row in seen["standings"] if row["player"] == own],
        "tables": [table for table in seen["tables"] if own in table["players"]],
    }
