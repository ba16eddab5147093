"""A tournament's tables: how each is set up, who should be sitting there, and its result."""

from collections.abc import Iterator
from typing import NamedTuple

from yomiai.tables.core.log import Place, Setup
from yomiai.tables.core.opening import first_of_series
from yomiai.tables.core.seats import Seat
from yomiai.tables.core.table import Table
from yomiai.tournaments.core.result import Result
from yomiai.tournaments.core.tournament import Tournament


class Occupant(NamedTuple):
    holder: str
    name: str | None
    played_out: bool


def table_setup(tournament: Tournament, number: int, at: float) -> Setup:
    """Of this table of the latest round. Tables count from 1."""
    setup, latest = tournament.setup, tournament.rounds[-1]
    pairing = latest.pairings[number - 1]
    place = Place(
        id=setup.id, round=len(tournament.rounds), number=number, clock=setup.settings["clock"]
    )
    seats = [Seat(tournament.game.stand_in)] * len(pairing.players)
    for seat, occupant in occupants(tournament, place):
        seats[seat] = Seat("you", occupant.holder, occupant.name, invited=True)
    table = first_of_series(pairing.table, setup.game, seats, latest.options)
    return table._replace(at=at, tournament=place)


def occupants(tournament: Tournament, place: Place) -> Iterator[tuple[int, Occupant]]:
    """Each person's seat at a table, as the tournament's log would have it now."""
    played = tournament.rounds[place["round"] - 1]
    for seat, number in enumerate(played.pairings[place["number"] - 1].players):
        if number is not None:
            name, holder, removed, *_ = tournament.players[number]
            yield seat, Occupant(holder, None if removed else name, removed or played.called)


def result_of(table: Table) -> Result:
    seen = table.game.view(table.state, None)
    unmoved = [n for n in table.absent if n in table.unmoved]
    left = [n for n in table.absent if n not in unmoved]
    scores, record, resigned = seen["scores"], seen["record"], table.resigned
    return Result(table.winner, scores, record, table.by_cpu, resigned, unmoved, table.gone, left)
