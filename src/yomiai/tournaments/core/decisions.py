"""What a request adds to a tournament's log: an entry, nothing if it is a repeat, or a refusal."""

from yomiai.games.names import looks
from yomiai.tables.core.errors import TableError
from yomiai.tables.core.names import clean_name, passes_for_cpu
from yomiai.tournaments.core.errors import TournamentError
from yomiai.tournaments.core.log import Entry
from yomiai.tournaments.core.tournament import FEWEST_PLAYERS, MOST_PLAYERS, Player, Tournament
from yomiai.tournaments.core.view_types import Status

MOST_CHANGES = 1000
"""The host's changes to players, so that a log cannot grow without end."""
MOST_OWN_CHANGES = 100
"""Counted for each player, so that one of them cannot use up the host's."""


def join(tournament: Tournament, at: float, holder: str, name: str) -> Entry | None:
    if tournament.player_of(holder) is not None:
        return None
    if len(tournament.rounds) >= tournament.last_round:
        raise TournamentError("no_more_rounds")
    _check_room(tournament)
    return tournament.entry("join", at, name=_free_name(tournament, name), holder=holder)


def rename(tournament: Tournament, at: float, number: int, name: str) -> Entry | None:
    return _change(tournament, at, number, name=_free_name(tournament, name, but=number))


def remove(tournament: Tournament, at: float, number: int) -> Entry | None:
    return _change(tournament, at, number, removed=True)


def hand_over(tournament: Tournament, at: float, number: int, holder: str) -> Entry | None:
    if tournament.is_host(holder) or tournament.player_of(holder) not in (None, number):
        raise TournamentError("token_taken")
    return _change(tournament, at, number, holder=holder)


def set_status(
    tournament: Tournament, at: float, number: int, holder: str, status: Status
) -> Entry | None:
    """As the player or the host asks. Only the host can undo a removal."""
    player = _player(tournament, number)
    if tournament.is_host(holder):
        if player.removed and status == "in":
            _check_room(tournament)
            _free_name(tournament, player.name)
            return _change(tournament, at, number, removed=False, status=status)
        return _change(tournament, at, number, status=status)
    if player.holder != holder or player.removed:
        raise TournamentError("host_only")
    if player.status == status:
        return None
    if player.own_changes >= MOST_OWN_CHANGES:
        raise TournamentError("too_many_changes", limit=MOST_OWN_CHANGES)
    return tournament.entry("status", at, player=number, to=status)


def needs_pairing(tournament: Tournament, number: int) -> bool:
    if number <= len(tournament.rounds):
        return False
    if number > tournament.last_round:
        raise TournamentError("no_more_rounds")
    _check_reached(tournament, number - 1)
    if tournament.in_play:
        raise TournamentError("round_not_over")
    # Once it has begun, a tournament goes on for as long as two are left.
    least = 2 if tournament.rounds else FEWEST_PLAYERS
    if len(tournament.ready) < least:
        raise TournamentError("too_few_entrants", least=least)
    return True


def call(tournament: Tournament, at: float, number: int) -> Entry | None:
    _check_reached(tournament, number)
    asked = tournament.rounds[number - 1]
    return None if asked.over or asked.called else tournament.entry("call", at)


def finish(tournament: Tournament, at: float) -> Entry | None:
    _check_reached(tournament, 1)
    return (
        tournament.entry("finish", at) if len(tournament.rounds) < tournament.last_round else None
    )


def check_ended(tournament: Tournament, number: int) -> None:
    _check_reached(tournament, number)
    if not tournament.rounds[number - 1].over:
        raise TournamentError("round_not_over")


def _check_reached(tournament: Tournament, number: int) -> None:
    if number > len(tournament.rounds):
        raise TournamentError("wrong_round", round=len(tournament.rounds))


def _player(tournament: Tournament, number: int) -> Player:
    if number >= len(tournament.players):
        raise TournamentError("unknown_player")
    return tournament.players[number]


def _change(tournament: Tournament, at: float, number: int, **fields: object) -> Entry | None:
    player = _player(tournament, number)
    if all(getattr(player, field) == value for field, value in fields.items()):
        return None
    if tournament.changes >= MOST_CHANGES:
        raise TournamentError("too_many_changes", limit=MOST_CHANGES)
    return tournament.entry("change", at, player=number, to=fields)


def _check_room(tournament: Tournament) -> None:
    if len(tournament.present) >= MOST_PLAYERS:
        raise TournamentError("tournament_full", limit=MOST_PLAYERS)


def _free_name(tournament: Tournament, asked: str, but: int | None = None) -> str:
    name = clean_name(asked)
    if not name:
        raise TournamentError("name_required")
    if passes_for_cpu(name):
        raise TableError("name_reserved")
    others = (tournament.players[n].name for n in tournament.present if n != but)
    if looks(name) in map(looks, others):
        raise TournamentError("name_taken")
    return name
