"""Everything that can be done with a tournament."""

import asyncio
import secrets
import unicodedata
from collections.abc import AsyncGenerator, Callable, Mapping
from datetime import UTC, datetime
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

from yomiai.games.contract import Game, Json, Later, Played
from yomiai.tables import tokens
from yomiai.tables.allowance import Allowance
from yomiai.tables.errors import TableError
from yomiai.tables.fixtures import Fixtures
from yomiai.tables.jobs import Asker, Done, Jobs, Priority, Thinking
from yomiai.tables.log import Fixture
from yomiai.tables.service import HEARTBEAT_SECONDS, Caller
from yomiai.tables.store import Store
from yomiai.tables.store.tournaments import TOURNAMENT_LIFETIME, Charter
from yomiai.tournaments import decisions
from yomiai.tournaments.cache import TournamentCache
from yomiai.tournaments.decisions import Change
from yomiai.tournaments.errors import TournamentError
from yomiai.tournaments.live import LiveTournament
from yomiai.tournaments.pairing import seatings
from yomiai.tournaments.steward import Steward
from yomiai.tournaments.tournament import FORMAT, Tournament
from yomiai.tournaments.view_types import Status, TournamentView

CODE_DIGITS = 8
QUIET_SECONDS = 0.3
"""After each event, so that a room that joins all at once is not told of each arrival apart."""
LESSON_PATIENCE = 2


class Allowances(NamedTuple):
    tournaments: Allowance
    players: Allowance
    codes: Allowance


class Tournaments:
    def __init__(
        self,
        games: Mapping[str, Game[Any]],
        store: Store,
        jobs: Jobs,
        fixtures: Fixtures,
        allowances: Allowances,
        rng: Random,
        clock: Callable[[], float],
    ) -> None:
        self._games = games
        self._store = store.tournaments
        self._jobs = jobs
        self._fixtures = fixtures
        self._allowances = allowances
        self._rng = rng
        self._clock = clock
        self._cache = TournamentCache(store, games, clock)
        self._steward = Steward(store, self._cache, fixtures, clock)
        fixtures.round_ended = self._round_ended

    async def create(
        self, address: str, token: str, name: str, rounds: int, clock: int | None, options: Json
    ) -> LiveTournament:
        if name not in self._games:
            raise TableError("unknown_game", f"the games are {' and '.join(self._games)}")
        asked = {"rounds": rounds, "clock": clock, "options": options}
        tournament_id = tokens.table_id("tournament", token, name, asked)
        settings = {**asked, "host": tokens.holder(token)}
        while not await self._exists(tournament_id):
            with self._allowances.tournaments.spending(address):
                await self._round_options(self._games[name], options, address)
                # Now, so that the first round does not wait for the matching library.
                await asyncio.to_thread(import_module, "yomiai.tournaments.swiss")
                code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
                charter = Charter(tournament_id, code, name, settings, self._clock(), FORMAT)
                await self._store.create(charter, unless_since=self._clock() - TOURNAMENT_LIFETIME)
        return await self.visit(tournament_id)

    async def find(self, tournament_id: str) -> Tournament:
        """As this process last saw it."""
        return (await self._cache.get(tournament_id)).tournament

    async def with_code(self, address: str, typed: str) -> str:
        """The id that a join code stands for. Spaces, dashes and wide digits are all right."""
        code = "".join(c for c in unicodedata.normalize("NFKC", typed) if c in "0123456789")
        with self._allowances.codes.spending(address):
            found = await self._store.with_code(code)
        if found is None or not await self._exists(found):
            raise TournamentError("unknown_code")
        return found

    async def visit(self, tournament_id: str) -> LiveTournament:
        live = await self._cache.get(tournament_id)
        await self._steward.settle(live)
        return live

    async def as_host(self, tournament_id: str, caller: Caller) -> LiveTournament:
        live = await self.visit(tournament_id)
        if not live.tournament.is_host(caller.holder):
            raise TournamentError("host_only")
        return live

    async def watch(
        self, live: LiveTournament, holder: str | None, wake: asyncio.Event
    ) -> AsyncGenerator[TournamentView | None, None]:
        """A view now and whenever there is news, None at each quiet heartbeat or `wake`.

        A table's progress is news to the host and the projector, but not to 200 phones.
        """
        live.streams.add(wake)
        if live.keeper is None or live.keeper.done():
            live.keeper = asyncio.create_task(self._steward.keep(live))
        loop, told, beat_at = asyncio.get_running_loop(), None, 0.0
        try:
            while not self._cache.expired(live.tournament):
                wake.clear()
                view = live.view(holder)
                news = view["version"], None if view["you"] else view["tables"]
                yield None if news == told else view
                if news != told:
                    told, beat_at = news, loop.time() + HEARTBEAT_SECONDS
                    await asyncio.sleep(QUIET_SECONDS)
                elif loop.time() >= beat_at:
                    beat_at = loop.time() + HEARTBEAT_SECONDS
                timer = loop.call_at(beat_at, wake.set)
                await wake.wait()
                timer.cancel()
        finally:
            live.streams.discard(wake)

    async def join(self, tournament_id: str, caller: Caller, name: str) -> LiveTournament:
        live, holder = await self._cache.get(tournament_id), caller.player()
        with self._allowances.players.spending(caller.address):
            await self.change(live, lambda tournament: decisions.join(tournament, holder, name))
        return live

    async def change(
        self, live: LiveTournament, decide: Callable[[Tournament], Change | None]
    ) -> None:
        """Carry out one of `decisions`."""

        async def decided(tournament: Tournament) -> Change | None:
            return decide(tournament)

        await self._steward.change(live, decided)

    async def set_status(
        self, tournament_id: str, caller: Caller, number: int, status: Status
    ) -> LiveTournament:
        live, holder = await self._cache.get(tournament_id), caller.player()

        async def decide(tournament: Tournament) -> Change | None:
            change = decisions.set_status(tournament, number, holder, status)
            for table in live.tables.values() if status == "in" else ():
                for seat in table.table.held_by(tournament.players[number].holder):
                    await self._fixtures.bring_back(table, seat)
            return change

        await self._steward.change(live, decide)
        await self._steward.settle(live)
        return live

    async def pair(self, live: LiveTournament, number: int, address: str) -> None:
        async def decide(tournament: Tournament) -> Change | None:
            if not decisions.needs_pairing(tournament, number):
                return None
            asked = tournament.charter.settings["options"]
            options = await self._round_options(tournament.game, asked, address)
            lots = Random(self._rng.getrandbits(128))
            pairings = [
                {"table": tokens.table_id(secrets.token_hex()), "players": players}
                for players in await asyncio.to_thread(seatings, tournament, lots)
            ]
            return Change("round", {"options": options, "pairings": pairings})

        await self._steward.change(live, decide)

    async def lesson(self, tournament_id: str, number: int, address: str) -> Done | Thinking:
        """What the game makes of a round that has ended, or how far it has come with that."""
        tournament = (await self.visit(tournament_id)).tournament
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

    async def _round_options(self, game: Game[Any], asked: Json, address: str) -> Json:
        now = datetime.fromtimestamp(self._clock(), UTC)
        settled = game.settle(asked, ["you"] * game.seat_counts[0], self._rng, now)
        if isinstance(settled, Later):
            answer = await self._jobs.result(settled.job, Asker(address, Priority.GAME))
            return settled.finish(answer)
        return settled

    async def _exists(self, tournament_id: str) -> bool:
        try:
            await self._cache.get(tournament_id)
        except TournamentError:
            return False
        return True

    async def _round_ended(self, fixture: Fixture) -> bool:
        if not await self._exists(fixture["id"]):
            return True
        tournament = (await self.visit(fixture["id"])).tournament
        return fixture["round"] <= len(tournament.ended_rounds)
