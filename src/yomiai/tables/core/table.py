"""A table as its log leaves it. Pure: a table and an entry give the next table."""

import json
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from typing import Any, NamedTuple

from yomiai.games.contract import Event, Game, Move
from yomiai.tables.core.errors import TableError
from yomiai.tables.core.log import FORMAT, Entry, Kind, Setup
from yomiai.tables.core.seats import PEOPLE, Seat

SEATING_SECONDS = 10
"""A clock waits this long at the first decision, while everyone's page opens."""
TIME_OUTS_TO_AWAY = 3


class LoggedEvent(NamedTuple):
    version: int
    scores: tuple[int, ...]
    event: Event


class Table(NamedTuple):
    setup: Setup
    game: Game[Any]
    seats: tuple[Seat, ...]
    state: Any
    changed_at: float
    waiting_since: float
    """When the seats that may act now were first able to."""
    shown_at: tuple[float, ...]
    """With a clock: for each seat, when its page will have shown all that has happened."""
    version: int = 0
    events: tuple[LoggedEvent, ...] = ()
    acts: tuple[tuple[int, int, str], ...] = ()
    """The turn, seat and action of each move by a seat, by which a repeated request is known."""
    rematch: str | None = None
    open_seats: tuple[int, ...] = ()
    online: bool = False
    turn: int = 0
    cpu_to_act: int | None = None
    """A CPU that owes a move. People wait for it, so that it is fixed before they choose."""
    people_to_act: tuple[int, ...] = ()
    by_cpu: tuple[tuple[int, int], ...] = ()
    """The turn and seat of each move that a CPU made in a person's place."""
    conceded: bool = False
    """Resigning has left nobody to play against."""
    unseated: tuple[tuple[str | None, str], ...] = ()
    """Each holder that lost a seat, and why: `moved`, `left` or `freed`."""
    removed: frozenset[int] = frozenset()
    """The seats whose owners a tournament's host has taken out."""
    absent: tuple[int, ...] = ()
    """Those who were not there for the game. Fixed as it ends, so a later visit changes nothing."""

    @classmethod
    def of(cls, setup: Setup, games: Mapping[str, Game[Any]]) -> "Table":
        if setup.format > FORMAT:
            raise TableError("newer_format")
        if setup.game not in games:
            raise TableError("unknown_table")
        game = games[setup.game]
        seats = tuple(Seat(**seat) for seat in setup.seats)
        state = game.start(setup.options, len(seats))
        seated = (setup.at + SEATING_SECONDS,) * len(seats)
        return cls(setup, game, seats, state, setup.at, setup.at, seated)._with_awaited()

    @property
    def over(self) -> bool:
        return self.conceded or self.game.is_over(self.state)

    @property
    def size(self) -> int:
        return self.version

    @property
    def gone(self) -> list[int]:
        """The seats that a CPU has taken over because their owners do not answer."""
        return [n for n, seat in enumerate(self.seats) if seat.stand_in and not seat.resigned]

    @property
    def resigned(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.resigned]

    @property
    def of_two(self) -> bool:
        """Whether just two people share this table, outside any tournament."""
        people = sum(seat.player in PEOPLE for seat in self.seats)
        return self.online and not self.setup.tournament and people == 2

    @property
    def unmoved(self) -> list[int]:
        """The people who have made no move of their own."""
        made = Counter(seat for _, seat, _ in self.acts)
        return [n for n, seat in enumerate(self.seats) if seat.holder and made[n] <= seat.cpu_moves]

    @property
    def contenders(self) -> list[int]:
        """The seats that can win: all but those who resigned or were absent."""
        return [n for n, s in enumerate(self.seats) if not s.resigned and n not in self.absent]

    @property
    def winner(self) -> int | None:
        """The game's own winner or, if that seat cannot win, the best of the contenders."""
        if not self.over:
            return None
        winner, rest = self.game.winner(self.state), self.contenders
        if winner in rest or len(rest) == len(self.seats):
            return winner
        scores = self.game.scores(self.state)
        best = [n for n in rest if scores[n] == max(scores[other] for other in rest)]
        return best[0] if len(best) == 1 else None

    @property
    def clock(self) -> int | None:
        """Seconds for each decision."""
        return self.setup.tournament["clock"] if self.setup.tournament else None

    @property
    def deadline(self) -> float | None:
        """When the clock runs out for the people who may act now, if the table has a clock."""
        if not self.clock or not self.people_to_act:
            return None
        return max(self.waiting_since, *(self.shown_at[n] for n in self.people_to_act)) + self.clock

    def held_by(self, holder: str | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if holder and seat.holder == holder]

    def cpu_at(self, number: int) -> str | None:
        """The CPU that plays this seat now, if one does."""
        seat = self.seats[number]
        if seat.player in PEOPLE:
            replaced = seat.stand_in or seat.overdue or seat.played_out or seat.resigned
            return self.game.stand_in if replaced else None
        return seat.player

    def entry(
        self,
        kind: Kind,
        at: float,
        seat: int | None = None,
        action: str = "",
        salt: str | None = None,
    ) -> Entry:
        """An entry that would come next in this table's log."""
        return Entry(self.version + 1, kind, at, seat, action, salt)

    def after(self, entry: Entry) -> "Table":
        table = self._changed_by(entry)._with_awaited()
        ends = table.online and entry.kind in ("move", "resign") and table.over
        return table._replace(absent=table._absent_now()) if ends else table

    def _absent_now(self) -> tuple[int, ...]:
        """Whoever is away while a CPU chooses for them, has been removed, or never moved."""
        never = {n for n in self.unmoved if self.seats[n].cpu_moves}
        if self.setup.format == 1:
            return tuple(sorted(never)) if self.setup.tournament else ()
        away = {n for n, s in enumerate(self.seats) if (s.away or s.stand_in) and s.cpu_last}
        return tuple(sorted(never | away | self.removed))

    def _with_awaited(self) -> "Table":
        """The turn, and who is awaited, are worked out once, since every request and view asks."""
        empty = tuple(n for n, seat in enumerate(self.seats) if seat.player == "open")
        due = () if empty or self.conceded else self.game.to_act(self.state, ahead=True)
        cpu = next(filter(self.cpu_at, due), None)
        people = self.game.to_act(self.state) if due and cpu is None else ()
        return self._replace(
            open_seats=empty,
            online=any(seat.invited for seat in self.seats),
            turn=self.game.turn(self.state),
            cpu_to_act=cpu,
            people_to_act=people,
        )

    def _changed_by(self, entry: Entry) -> "Table":
        table = self._replace(version=entry.version, changed_at=entry.at)
        match entry.kind:
            case "move":
                return table._moved(entry)
            case "start":
                return table._started(entry)
            case "rematch":
                return table._replace(rematch=entry.action)
            case "join":
                table = table._reseat(entry, player="you", **json.loads(entry.action))
                # A host who left the lobby has kept no game waiting yet.
                table = table._with_seats(range(len(self.seats)), away=False)
                return table._with_host()._replace(waiting_since=entry.at)
            case "leave":
                return table._vacated(entry)
            case "resign":
                table = table._with_seats(self._same_holder(entry), resigned=True)
                return table._replace(conceded=sum(not s.resigned for s in table.seats) < 2)
            case "away":
                return table._reseat(entry, away=True)
            case "stand_in":
                times = self.seats[entry.seat or 0].stood_in + 1
                return table._reseat(entry, stand_in=True, stood_in=times)
            case "back":
                table = table._reseat(entry, away=False, stand_in=False, expected=False)
                return table._replace(waiting_since=entry.at)
            case "reseat":
                return table._reseated(entry)
            case "time_up":
                return table._timed_out()
            case "resume":
                return table._replace(waiting_since=entry.at)
            case "play_out" if entry.seat is None:
                return table._with_seats(range(len(self.seats)), played_out=True)
            case "play_out":
                table = table._reseat(entry, played_out=True)
                return table._replace(removed=self.removed | {entry.seat or 0})
            case "restore":
                table = table._reseat(entry, played_out=False)
                return table._replace(removed=self.removed - {entry.seat})

    def _moved(self, entry: Entry) -> "Table":
        turn = self.turn
        state, events = self.game.apply(self.state, Move(entry.seat, entry.action, entry.salt))
        scores = tuple(self.game.scores(state))
        # One side's sealed choice does not restart the wait for the other's.
        same_wait = entry.seat is not None and self.game.turn(state) == turn and not entry.salt
        return self._with_mover(entry)._replace(
            state=state,
            waiting_since=self.waiting_since if same_wait else entry.at,
            shown_at=self._shown_after(entry, events) if self.clock else self.shown_at,
            events=self.events + tuple(LoggedEvent(entry.version, scores, e) for e in events),
            acts=self.acts
            if entry.seat is None
            else (*self.acts, (turn, entry.seat, entry.action)),
        )

    def _with_mover(self, entry: Entry) -> "Table":
        """Note who made a move for a person's seat: its owner, or a CPU."""
        if entry.seat is None or (seat := self.seats[entry.seat]).player not in PEOPLE:
            return self
        if not entry.salt:
            if not (seat.cpu_last or seat.time_outs):
                return self
            return self._reseat(entry, cpu_last=False, time_outs=0, away=False, stand_in=False)
        chose = seat.cpu_last or len(self.game.view(self.state, entry.seat)["legal"]) != 1
        table = self._reseat(entry, overdue=False, cpu_moves=seat.cpu_moves + 1, cpu_last=chose)
        return table._replace(by_cpu=(*self.by_cpu, (self.turn, entry.seat)))

    def _shown_after(self, entry: Entry, events: Sequence[Event]) -> tuple[float, ...]:
        """A page shows events one after another. Whoever has just moved had seen them all."""
        seconds = sum(map(self.game.seconds_to_show, events))
        return tuple(
            (entry.at if n == entry.seat and not entry.salt else max(entry.at, shown)) + seconds
            for n, shown in enumerate(self.shown_at)
        )

    def _timed_out(self) -> "Table":
        def late(seat: Seat) -> Seat:
            seat = seat._replace(overdue=True, time_outs=seat.time_outs + 1)
            if seat.time_outs < TIME_OUTS_TO_AWAY:
                return seat
            return seat._replace(away=True, stand_in=True, stood_in=seat.stood_in + 1)

        seats = (late(s) if n in self.people_to_act else s for n, s in enumerate(self.seats))
        return self._replace(seats=tuple(seats))

    def _started(self, entry: Entry) -> "Table":
        filled = (s._replace(player=entry.action) if s.player == "open" else s for s in self.seats)
        seats = tuple(seat for seat in filled if seat.player != "close")
        state = self.game.start(self.setup.options, len(seats))
        return self._replace(seats=seats, state=state, waiting_since=entry.at)

    def _vacated(self, entry: Entry) -> "Table":
        """Other people will play, so the game and the running score start afresh."""
        gone = self._same_holder(entry)
        seats = (Seat("open", invited=True) if n in gone else s for n, s in enumerate(self.seats))
        return self._replace(
            setup=self.setup._replace(series={"wins": [0] * len(self.seats), "draws": 0}),
            seats=tuple(seats),
            state=self.game.start(self.setup.options, len(self.seats)),
            events=(),
            acts=(),
            unseated=(*self.unseated, (self.seats[gone[0]].holder, entry.action)),
        )._with_host()

    def _reseated(self, entry: Entry) -> "Table":
        fields, holder = json.loads(entry.action), self.seats[entry.seat or 0].holder
        table = self._with_seats(self._same_holder(entry) or [entry.seat], **fields)
        if fields.get("holder", holder) == holder:
            return table
        return table._replace(unseated=(*self.unseated, (holder, "moved")))

    def _with_host(self) -> "Table":
        """When the host has left, the first person at the table takes over."""
        people = [seat for seat in self.seats if seat.holder]
        if not people or any(seat.host for seat in people):
            return self
        return self._with_seats(self.held_by(people[0].holder), host=True)

    def _same_holder(self, entry: Entry) -> list[int]:
        return self.held_by(self.seats[entry.seat or 0].holder)

    def _reseat(self, entry: Entry, **changes: Any) -> "Table":
        return self._with_seats([entry.seat], **changes)

    def _with_seats(self, numbers: Container[int | None], **changes: Any) -> "Table":
        seats = (s._replace(**changes) if n in numbers else s for n, s in enumerate(self.seats))
        return self._replace(seats=tuple(seats))
