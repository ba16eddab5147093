"""A new table's set-up: its seats checked, its id, and its options settled."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from itertools import zip_longest
from random import Random
from typing import Any

from yomiai.games.contract import Game, Json, Later, then
from yomiai.tables.core import tokens
from yomiai.tables.core.errors import TableError
from yomiai.tables.core.log import Setup
from yomiai.tables.core.names import clean_name, passes_for_cpu
from yomiai.tables.core.seats import PEOPLE, Seat, told_apart
from yomiai.tables.core.table import Table
from yomiai.tables.core.view import series


def seat_kinds(games: Mapping[str, Game[Any]]) -> list[str]:
    """Every seat that a request can ask for, in one game or another."""
    return list(dict.fromkeys([*PEOPLE, *(cpu for game in games.values() for cpu in game.cpus)]))


def game_named(games: Mapping[str, Game[Any]], name: str) -> Game[Any]:
    if name not in games:
        raise TableError("unknown_game", f"the games are {' and '.join(games)}")
    return games[name]


def seats_of(
    players: Sequence[str], names: Sequence[str | None], pieces: Sequence[str | None]
) -> list[Seat]:
    if max(len(names), len(pieces)) > len(players):
        raise TableError("bad_seats", "there are more names or pieces than seats")
    return [
        Seat(str(player), name=name, piece=piece)
        for player, name, piece in zip_longest(players, names, pieces)
    ]


def asked_for(
    games: Mapping[str, Game[Any]], token: str, name: str, asked: Sequence[Seat], options: Json
) -> Setup:
    """The table that a request asks for, with its options still to be `settled`."""
    players = [seat.player for seat in asked]
    _check_players(games, name, players)
    seats: list[Seat] = []
    for seat in asked:
        yours = seat.player == "you"
        taken = seat._replace(
            holder=tokens.holder(token) if yours else None,
            name=clean_name(seat.name),
            host=yours,
            invited=seat.player == "open",
        )
        if yours and "open" in players and passes_for_cpu(taken.name):
            raise TableError("name_reserved")
        seats.append(told_apart(taken, seats))
    return first_of_series(tokens.table_id(token, name, players, options), name, seats, options)


def first_of_series(table_id: str, game: str, seats: Sequence[Seat], options: Json) -> Setup:
    no_games = {"wins": [0] * len(seats), "draws": 0}
    return Setup(table_id, game, options, [seat._asdict() for seat in seats], no_games, 0)


def rematch(table: Table, holder: str) -> Setup:
    """The next table of the same people, held by the same tokens, and still to be `settled`."""
    if table.setup.tournament:
        raise TableError("in_tournament")
    if not table.over:
        raise TableError("not_over")
    seats = [seat.again(holder) for seat in table.seats]
    next_id = table.rematch or tokens.table_id(table.setup.id, [seat.holder for seat in seats])
    score = series(table)
    if _passes_first_turn(table, holder):
        seats = [*seats[1:], seats[0]]
        score["wins"] = [*score["wins"][1:], score["wins"][0]]
    setup = first_of_series(next_id, table.setup.game, seats, table.game.again(table.setup.options))
    return setup._replace(series=dict(score))


def _passes_first_turn(table: Table, holder: str) -> bool:
    """On a shared phone. Someone with no name or piece is known by their seat, so none moves."""
    shared = not table.online and len(table.held_by(holder)) > 1
    known = all(seat.name or seat.piece for seat in table.seats if seat.holder)
    return table.game.passes_first_turn and shared and known


def settled(game: Game[Any], asked: Setup, rng: Random, now: float) -> Setup | Later[Setup]:
    players = [seat["player"] for seat in asked.seats]
    options = game.settle(asked.options, players, rng, datetime.fromtimestamp(now, UTC))
    return then(options, lambda options: asked._replace(options=options, at=now))


def _check_players(games: Mapping[str, Game[Any]], name: str, players: Sequence[str]) -> None:
    kinds = seat_kinds(games)
    for number, player in enumerate(players):
        if player not in kinds:
            field = f"seats.{number}"
            raise TableError("bad_request", f"{field}: one of {', '.join(kinds)}", field=field)
    game = game_named(games, name)
    if len(players) not in game.seat_counts or "you" not in players:
        low, high = game.seat_counts[0], game.seat_counts[-1]
        count = f"{low} to {high}" if low < high else low
        raise TableError("bad_seats", f"this game takes {count} seats, at least one of them you")
    if not set(players) <= {*PEOPLE, *game.cpus}:
        raise TableError("bad_seats", f"this game's CPUs are {', '.join(game.cpus)}", field="seats")
