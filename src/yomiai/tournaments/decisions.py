"""What a request adds to a tournament's log: a change, nothing if it is a repeat, or a refusal."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from yomiai.games.contract import Json
from yomiai.tables.seats import clean_name
from yomiai.tournaments.errors import TournamentError
from yomiai.tournaments.tournament import FEWEST_PLAYERS, MOST_PLAYERS, Kind, Tournament

MOST_CHANGES = 1000
"""Renamings, removals and new tokens, so that a log cannot grow without end."""

_BLANK_LETTERS = set("\u115f\u1160\u2800")


class Change(NamedTuple):
    kind: Kind
    facts: Json


def join(tournament: Tournament, holder: str, name: str) -> Change | None:
    if tournament.player_of(holder) is not None:
        return None
    if len(tournament.rounds) >= tournament.last_round:
        raise TournamentError("no_more_rounds")
    if len(tournament.present) >= MOST_PLAYERS:
        raise TournamentError("tournament_full", limit=MOST_PLAYERS)
    return Change("join", {"name": _free_name(tournament, name), "holder": holder})


def rename(tournament: Tournament, number: int, name: str) -> Change | None:
    return _change(tournament, number, name=_free_name(tournament, name, but=number))


def remove(tournament: Tournament, number: int) -> Change | None:
    return _change(tournament, number, removed=True)


def hand_over(tournament: Tournament, number: int, holder: str) -> Change | None:
    if tournament.is_host(holder) or tournament.player_of(holder) not in (None, number):
        raise TournamentError("token_taken")
    return _change(tournament, number, holder=holder)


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
    if len(tournament.present) < least:
        raise TournamentError("too_few_entrants", least=least)
    return True


def call(tournament: Tournament, number: int) -> Change | None:
    _check_reached(tournament, number)
    asked = tournament.rounds[number - 1]
    return None if asked.over or asked.called else Change("call", {})


def finish(tournament: Tournament) -> Change | None:
    _check_reached(tournament, 1)
    return Change("finish", {}) if len(tournament.rounds) < tournament.last_round else None


def check_ended(tournament: Tournament, number: int) -> None:
    _check_reached(tournament, number)
    if not tournament.rounds[number - 1].over:
        raise TournamentError("round_not_over")


def _check_reached(tournament: Tournament, number: int) -> None:
    if number > len(tournament.rounds):
        raise TournamentError("wrong_round", round=len(tournament.rounds))


def _change(tournament: Tournament, number: int, **fields: object) -> Change | None:
    if number >= len(tournament.players):
        raise TournamentError("unknown_player")
    player = tournament.players[number]
    if all(getattr(player, field) == value for field, value in fields.items()):
        return None
    if player.removed:
        raise TournamentError("unknown_player")
    if tournament.changes >= MOST_CHANGES:
        raise TournamentError("too_many_changes", limit=MOST_CHANGES)
    return Change("change", {"player": number, "to": fields})


def _free_name(tournament: Tournament, asked: str, but: int | None = None) -> str:
    name = clean_name(asked)
    if not name or not _looks(name):
        raise TournamentError("name_required")
    others = (tournament.players[n].name for n in tournament.present if n != but)
    if _looks(name) in map(_looks, others):
        raise TournamentError("name_taken")
    return name


@lru_cache(4096)
def _looks(name: str) -> str:
    """Names that differ only in width, case or unseen marks are one name on a projector."""
    return "".join(
        char
        for char in unicodedata.normalize("NFKC", name).casefold()
        if unicodedata.category(char) not in ("Cf", "Zs") and char not in _BLANK_LETTERS
    )
