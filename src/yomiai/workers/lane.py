"""One worker process and the bounded queue in front of it."""

import multiprocessing
import threading
from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass, field
from multiprocessing.process import BaseProcess
from typing import Any

from yomiai.games.contract import Job
from yomiai.workers.process import work


class QueueFull(Exception):
    pass


class JobFailed(Exception):
    """The job raised, or its process died."""


@dataclass(eq=False)
class Ticket:
    """A job's place in a lane. Its `answer` is JSON text."""

    job: Job
    answer: Future[str] = field(default_factory=Future)
    stage: str = "queue"
    progress: float = 0.0


class Lane:
    """The process starts with the first job, and ends when idle so as to give its memory back."""

    def __init__(self, capacity: int, idle_seconds: float) -> None:
        self._capacity = capacity
        self._idle_seconds = idle_seconds
        self._tickets: deque[Ticket] = deque()
        self._changed = threading.Condition()
        self._closed = False
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._thread = threading.Thread(target=self._serve, name="lane", daemon=True)
        self._thread.start()

    def __len__(self) -> int:
        return len(self._tickets)

    def submit(self, job: Job) -> Ticket:
        with self._changed:
            if self._closed or len(self._tickets) >= self._capacity:
                raise QueueFull
            ticket = Ticket(job)
            # Running from the start, so that one waiter who gives up cannot cancel it for others.
            ticket.answer.set_running_or_notify_cancel()
            self._tickets.append(ticket)
            self._changed.notify()
            return ticket

    def ahead_of(self, ticket: Ticket) -> int:
        with self._changed:
            return self._tickets.index(ticket) if ticket in self._tickets else 0

    def close(self) -> None:
        with self._changed:
            self._closed = True
            if self._process:
                self._process.kill()
            self._changed.notify()
        self._thread.join()

    def _serve(self) -> None:
        while self._tickets or not self._closed:
            with self._changed:
                self._changed.wait_for(lambda: self._tickets or self._closed, self._idle_seconds)
            if not self._tickets:
                self._stop()
                continue
            try:
                answer = self._run(self._tickets[0])
            except JobFailed as failure:
                self._pop().answer.set_exception(failure)
            else:
                self._pop().answer.set_result(answer)
        self._stop()

    def _pop(self) -> Ticket:
        with self._changed:
            return self._tickets.popleft()

    def _run(self, ticket: Ticket) -> str:
        try:
            self._start()
            ticket.stage = "solve"
            self._pipe.send((ticket.job.task, ticket.job.args))
            while (message := self._pipe.recv())[0] == "progress":
                ticket.stage, ticket.progress = message[1]
        except Exception as error:
            # Whatever went wrong, this thread must live on, or every waiter would wait for ever.
            self._stop()
            raise JobFailed(f"the worker for {ticket.job.task} stopped: {error!r}") from error
        if message[0] == "failed":
            raise JobFailed(message[1])
        return str(message[1])

    def _start(self) -> None:
        with self._changed:
            if self._closed:
                raise JobFailed("the server is stopping")
            if self._process and self._process.is_alive():
                return
            self._stop()
            # Never fork: Numba's thread pool does not survive one.
            context = multiprocessing.get_context("spawn")
            self._pipe, theirs = context.Pipe()
            process = context.Process(target=work, args=(theirs,), daemon=True)
            process.start()
            self._process = process
            theirs.close()

    def _stop(self) -> None:
        with self._changed:
            process, self._process = self._process, None
        if process:
            process.kill()
            process.join()
            self._pipe.close()
