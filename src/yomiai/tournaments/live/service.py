"""Everything that can be done with a tournament."""

import asyncio
import secrets
import unicodedata
from collections.abc import AsyncGenerator, Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from random import Random
from typing import Any, NamedTuple, TypeVarTuple

from yomiai.games.contract import Game, Json, Played
from yomiai.games.refusal import Refusal
from yomiai.tables.core import tokens
from yomiai.tables.core.decisions import come_back
from yomiai.tables.core.log import TOURNAMENT_LIFETIME
from yomiai.tables.core.opening import game_named
from yomiai.tables.live.cache import LogCache
from yomiai.tables.live.dealer import Dealer as TableDealer
from yomiai.tables.live.presence import Presence
from yomiai.tables.live.service import Caller
from yomiai.tables.live.table import LiveTable
from yomiai.tables.store import schema
from yomiai.tables.store.store import Store
from yomiai.tournaments.core import decisions
from yomiai.tournaments.core.errors import TournamentError
from yomiai.tournaments.core.log import Entry, Setup
from yomiai.tournaments.core.pairing import seatings
from yomiai.tournaments.core.tournament import Tournament
from yomiai.tournaments.core.view_types import Status, TournamentView
from yomiai.tournaments.live.dealer import Dealer
from yomiai.tournaments.live.news import News
from yomiai.tournaments.live.tournament import LiveTournament
from yomiai.workers.allowance import Allowance
from yomiai.workers.jobs import Done, Jobs, Thinking
from yomiai.workers.queue import Asker, Priority

Facts = TypeVarTuple("Facts")

CODE_DIGITS = 8
LESSON_PATIENCE = 2
PLAY_OUT_PATIENCE = 10
"""How long ending a round waits for its games. Longer ones go on after the answer."""


class Allowances(NamedTuple):
    tournaments: Allowance
    players: Allowance
    codes: Allowance


class Tournaments:
    def __init__(
        self,
        games: Mapping[str, Game[Any]],
        store: Store,
        tables: LogCache[LiveTable],
        table_dealer: TableDealer,
        jobs: Jobs,
        allowances: Allowances,
        rng: Random,
        clock: Callable[[], float],
    ) -> None:
        self._games = games
        self._store = store.log((schema.tournaments, Setup), (schema.tournament_entries, Entry))
        self._table_dealer = table_dealer
        self._jobs = jobs
        self._allowances = allowances
        self._rng = rng
        self._clock = clock
        self._cache = LogCache(
            self._store,
            lambda setup: LiveTournament(Tournament.of(setup, games)),
            lambda: TournamentError("unknown_tournament"),
            clock,
        )
        presence = Presence(store, table_dealer, table_dealer.uptime, clock)
        self._dealer = Dealer(self._cache, tables, table_dealer, presence, clock)

    async def create(
        self, address: str, token: str, name: str, rounds: int, clock: int | None, options: Json
    ) -> LiveTournament:
        game = game_named(self._games, name)
        asked = {"rounds": rounds, "clock": clock, "options": options}
        tournament_id = tokens.table_id("tournament", token, name, asked)
        settings = {**asked, "host": tokens.holder(token)}
        while not await self._cache.find(tournament_id):
            with self._allowances.tournaments.spending(address):
                await self._round_options(game, options, address)
                code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
                await self._cache.create(Setup(tournament_id, code, name, settings, self._clock()))
        return await self.visit(tournament_id)

    async def find(self, tournament_id: str) -> Tournament:
        """As this process last saw it."""
        return (await self._get(tournament_id)).state

    async def with_code(self, address: str, typed: str) -> str:
        """The id that a join code stands for. Spaces, dashes and wide digits are all right."""
        code = "".join(c for c in unicodedata.normalize("NFKC", typed) if c in "0123456789")
        with self._allowances.codes.spending(address):
            found = await self._store.setup(code=code)
        if found is None or not await self._cache.find(found.id):
            raise TournamentError("unknown_code")
        return found.id

    async def visit(self, tournament_id: str) -> LiveTournament:
        live = await self._get(tournament_id)
        await self._dealer.move_on(live)
        return live

    async def as_host(self, tournament_id: str, caller: Caller) -> LiveTournament:
        live = await self.visit(tournament_id)
        if not live.state.is_host(caller.holder):
            raise TournamentError("host_only")
        return live

    def watch(
        self, live: LiveTournament, holder: str | None, wake: asyncio.Event, *, brief: bool
    ) -> AsyncGenerator[TournamentView | None, None]:
        news = News(brief=brief)

        async def look() -> tuple[TournamentView | None, float | None]:
            if self._cache.expired(live):
                raise TournamentError("unknown_tournament")
            if live.watcher is None or live.watcher.done():
                live.watcher = asyncio.create_task(self._dealer.look_after(live))
            return news.of(live.view(holder), asyncio.get_running_loop().time())

        return live.watch(wake, look)

    async def change(
        self,
        live: LiveTournament,
        decide: Callable[[Tournament, float, *Facts], Entry | None],
        *facts: *Facts,
    ) -> None:
        """Carry out one of `decisions`."""

        async def decided(tournament: Tournament) -> Entry | None:
            return decide(tournament, self._clock(), *facts)

        await self._dealer.change(live, decided)

    async def join(self, tournament_id: str, caller: Caller, name: str) -> LiveTournament:
        live, holder = await self._get(tournament_id), caller.player()
        with self._allowances.players.spending(caller.address):
            await self.change(live, decisions.join, holder, name)
        return live

    async def set_status(
        self, tournament_id: str, caller: Caller, number: int, status: Status
    ) -> LiveTournament:
        live, holder = await self._get(tournament_id), caller.player()

        async def decide(tournament: Tournament) -> Entry | None:
            entry = decisions.set_status(tournament, self._clock(), number, holder, status)
            theirs = tournament.players[number].holder
            for table in live.tables.values():
                if status == "in" and table.state.held_by(theirs):
                    await self._table_dealer.change(table, come_back, theirs)
            return entry

        await self._dealer.change(live, decide)
        return live

    async def pair(self, live: LiveTournament, number: int, address: str) -> None:
        async def decide(tournament: Tournament) -> Entry | None:
            if not decisions.needs_pairing(tournament, number):
                return None
            asked = tournament.setup.settings["options"]
            options = await self._round_options(tournament.game, asked, address)
            lots = Random(self._rng.getrandbits(128))
            pairings = [
                {"table": tokens.table_id(secrets.token_hex()), "players": players}
                for players in await asyncio.to_thread(seatings, tournament, lots)
            ]
            return tournament.entry("round", self._clock(), options=options, pairings=pairings)

        await self._dealer.change(live, decide)

    async def end_round(self, live: LiveTournament, number: int) -> None:
        await self.change(live, decisions.call, number)
        if runs := [table.playing_on for table in live.tables.values() if table.playing_on]:
            await asyncio.wait(runs, timeout=PLAY_OUT_PATIENCE)
            await self._dealer.move_on(live)

    async def lesson(self, tournament_id: str, number: int, address: str) -> Done | Thinking:
        """What the game makes of a round that has ended, or how far it has come with that."""
        tournament = (await self.visit(tournament_id)).state
        decisions.check_ended(tournament, number)
        ended = tournament.rounds[number - 1]
        games = [
            Played(
                result.record,
                [seat for seat, player in enumerate(players) if player is not None],
                {(turn, seat) for turn, seat in result.by_cpu},
            )
            for _, players, result in ended.pairings
            if result
        ]
        lesson = tournament.game.lesson(ended.options, games)
        if lesson is None:
            raise TournamentError("no_lesson")
        answer = await self._jobs.poll(lesson.job, Asker(address), LESSON_PATIENCE)
        return Done(lesson.finish(answer.value)) if isinstance(answer, Done) else answer

    async def check_table(self, table: LiveTable) -> bool:
        """Bring one of a tournament's tables up to date with it. True if its round has ended."""
        place = table.state.setup.tournament
        live = await self._cache.find(place["id"], fresh=False) if place else None
        if not place or not live:
            return True
        await self._dealer.move_on(live)
        if table.state.over and place["round"] <= len(live.state.rounds):
            await self._dealer.seat_players(live.state, table)
        return place["round"] <= len(live.state.ended_rounds)

    async def save_results(self) -> None:
        """Log each game as it ends, whether or not anyone is looking at its tournament."""
        while True:
            tournament_id = await self._table_dealer.ended.get()
            # The store logs its own failure, and the table keeps the result for the next read.
            with suppress(Refusal):
                await self.visit(tournament_id)

    async def sweep(self, now: float) -> None:
        await self._store.sweep(now - TOURNAMENT_LIFETIME)

    async def _get(self, tournament_id: str) -> LiveTournament:
        return await self._cache.get(tournament_id, fresh=False)

    async def _round_options(self, game: Game[Any], asked: Json, address: str) -> Json:
        now = datetime.fromtimestamp(self._clock(), UTC)
        settled = game.settle(asked, ["you"] * game.seat_counts[0], self._rng, now)
        return await self._jobs.finished(settled, Asker(address, Priority.GAME))
