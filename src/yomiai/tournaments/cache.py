"""The tournaments that this process holds in memory, one `LiveTournament` each."""

from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any
from weakref import WeakValueDictionary

from cachetools import LRUCache

from yomiai.games.contract import Game
from yomiai.tables.errors import TableError
from yomiai.tables.store import Store
from yomiai.tables.store.tournaments import TOURNAMENT_LIFETIME, Minute
from yomiai.tables.tokens import is_table_id
from yomiai.tournaments.decisions import Change
from yomiai.tournaments.errors import TournamentError
from yomiai.tournaments.live import LiveTournament
from yomiai.tournaments.tournament import FORMAT, Tournament

CACHED_TOURNAMENTS = 30
"""Besides those with a stream open, which are always kept."""


class TournamentCache:
    def __init__(
        self, store: Store, games: Mapping[str, Game[Any]], clock: Callable[[], float]
    ) -> None:
        self._store = store
        self._games = games
        self._clock = clock
        self._in_use: WeakValueDictionary[str, LiveTournament] = WeakValueDictionary()
        self._recent: LRUCache[str, LiveTournament] = LRUCache(CACHED_TOURNAMENTS)
        store.tournaments.changed_elsewhere = self._changed_elsewhere

    async def get(self, tournament_id: str) -> LiveTournament:
        """It may be behind the store, until `catch_up`."""
        live = self._in_use.get(tournament_id)
        if live is None or self.expired(live.tournament):
            self._in_use.pop(tournament_id, None)
            loaded = LiveTournament(await self._load(tournament_id))
            live = self._in_use.setdefault(tournament_id, loaded)
        self._recent[tournament_id] = live
        return live

    async def catch_up(self, live: LiveTournament) -> None:
        if live.behind or not self._store.only_writer:
            live.tournament = await self._latest(live.tournament)
            live.behind = False

    async def save(self, live: LiveTournament, change: Change) -> bool:
        """False if another writer got there first."""
        before = live.tournament
        minute = Minute(before.version + 1, change.kind, self._clock(), change.facts)
        after = before.after(minute)
        # Until the store says yes, only the store knows what its log ends with.
        live.behind = True
        if await self._store.tournaments.append(before.charter.id, minute):
            live.tournament, live.behind = after, False
        return not live.behind

    def expired(self, tournament: Tournament) -> bool:
        return self._clock() - tournament.changed_at > TOURNAMENT_LIFETIME

    async def _load(self, tournament_id: str) -> Tournament:
        known = is_table_id(tournament_id)
        charter = await self._store.tournaments.charter(tournament_id) if known else None
        if charter is None:
            raise TournamentError("unknown_tournament")
        if charter.format > FORMAT or charter.game not in self._games:
            raise TableError("newer_format")
        tournament = await self._latest(Tournament.of(charter, self._games[charter.game]))
        if self.expired(tournament):
            raise TournamentError("unknown_tournament")
        return tournament

    async def _latest(self, known: Tournament) -> Tournament:
        minutes = await self._store.tournaments.minutes(known.charter.id, known.version)
        return reduce(Tournament.after, minutes, known)

    def _changed_elsewhere(self, tournament_id: str | None) -> None:
        for known, live in list(self._in_use.items()):
            if tournament_id in (None, known):
                live.stirred.set()
