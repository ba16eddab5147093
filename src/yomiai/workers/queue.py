"""Whose job is next: games before pages, and within each, one address after another."""

import asyncio
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from yomiai.games.contract import Job

GAMES_IN_A_ROW = 3
"""Then one page's job has a turn, so that a flood of games cannot shut pages out."""


class Priority(Enum):
    GAME = auto()
    """A table cannot go on without it."""
    PAGE = auto()
    """Someone is looking at a page that waits for it."""
    IDLE = auto()
    """Nobody waits for it yet, so it runs only when nothing else does."""


class Asker(NamedTuple):
    """On whose behalf a job is run. The server's own jobs have no address."""

    address: str = ""
    priority: Priority = Priority.PAGE


@dataclass(eq=False)
class Ticket:
    """A job's place in a queue. Its `answer` is JSON text."""

    job: Job
    wanted: Callable[[], bool] = lambda: True
    """Whether anyone still waits for it."""
    answer: asyncio.Future[str] = field(default_factory=asyncio.Future)
    stage: str = "queue"
    progress: float = 0.0


class FairQueue:
    """Orders tickets by priority and address. One with several askers takes its earliest place."""

    def __init__(self) -> None:
        self._requests: dict[tuple[Ticket, Asker], None] = {}
        self._addresses: list[str] = []
        """In the order of their next turns."""
        self._games_run = 0
        self._order: list[Ticket] | None = []
        self.running: Ticket | None = None

    def add(self, ticket: Ticket, asker: Asker) -> None:
        if (ticket, asker) not in self._requests:
            self._requests[ticket, asker] = None
            if asker.address not in self._addresses:
                self._addresses.append(asker.address)
            self._order = None

    def remove(self, ticket: Ticket) -> None:
        askers = [asker for each, asker in self._requests if each is ticket]
        for asker in askers:
            del self._requests[ticket, asker]
        if ticket is self.running:
            self.running = None
            served = {asker.address for asker in askers}
            self._addresses.sort(key=served.__contains__)
            for_game = any(asker.priority is Priority.GAME for asker in askers)
            self._games_run = self._games_run + 1 if for_game else 0
        waiting = {asker.address for _, asker in self._requests}
        self._addresses = [address for address in self._addresses if address in waiting]
        if not waiting:
            self._games_run = 0
        self._order = None

    def order(self) -> list[Ticket]:
        """Every ticket as it would be run if no other came, beginning with the running one."""
        if self._order is None:
            games, pages, idle = (self._by_turns(priority) for priority in Priority)
            order = [self.running] if self.running else []
            in_a_row = self._games_run
            while games and pages:
                in_a_row = in_a_row + 1 if in_a_row < GAMES_IN_A_ROW else 0
                order.append((games if in_a_row else pages).popleft())
            self._order = list(dict.fromkeys([*order, *games, *pages, *idle]))
        return self._order

    def _by_turns(self, priority: Priority) -> deque[Ticket]:
        """Each address's first ticket, then each one's second, and so on."""
        turn = {address: place for place, address in enumerate(self._addresses)}
        asked: Counter[str] = Counter()
        ranked = {}
        for ticket, asker in self._requests:
            if asker.priority is priority:
                asked[asker.address] += 1
                ranked[asked[asker.address], turn[asker.address]] = ticket
        return deque(ranked[rank] for rank in sorted(ranked))
