"""The server's handle on one worker process."""

import asyncio
import multiprocessing
from concurrent.futures import Future, ThreadPoolExecutor

from yomiai.games.contract import Job, Progress
from yomiai.workers.process import work


class JobFailed(Exception):
    """The job raised or ran out of time, or its process died."""


class Worker:
    """All that can block happens in a thread of its own. Killing the process frees that thread."""

    def __init__(self) -> None:
        # Never fork: Numba's thread pool does not survive one.
        context = multiprocessing.get_context("spawn")
        self._pipe, self._their_pipe = context.Pipe()
        self._process = context.Process(target=work, args=(self._their_pipe,), daemon=True)
        self._thread = ThreadPoolExecutor(1, "worker")
        self._started = self._thread.submit(self._start)
        self._stopped = False

    @property
    def usable(self) -> bool:
        return not self._stopped and (not self._started.done() or self._process.is_alive())

    async def run(self, job: Job, progress: Progress, seconds: float) -> str:
        """The job's answer as JSON text. A process that misbehaves is stopped."""
        loop = asyncio.get_running_loop()
        deadline = asyncio.timeout(seconds)

        def report(stage: str, done: float) -> None:
            progress(stage, done)
            # The first compile is slow on a small machine, so each step of it gets the whole time.
            if stage == "compile" and not self._stopped and not deadline.expired():
                deadline.reschedule(loop.time() + seconds)

        def relay(stage: str, done: float) -> None:
            loop.call_soon_threadsafe(report, stage, done)

        try:
            async with deadline:
                outcome, text = await loop.run_in_executor(self._thread, self._ask, job, relay)
        except TimeoutError:
            self.stop()
            raise JobFailed(f"no answer in {seconds:g} s, so its process was stopped") from None
        except Exception as error:
            self.stop()
            raise JobFailed(f"its process stopped: {error!r}") from error
        if outcome == "failed":
            raise JobFailed(text)
        return text

    def stop(self) -> None:
        if not self._stopped:
            self._stopped = True
            self._started.add_done_callback(self._kill)
            self._thread.submit(self._clean_up)
            self._thread.shutdown(wait=False)

    def _start(self) -> None:
        with self._their_pipe:
            self._process.start()

    def _kill(self, started: Future[None]) -> None:
        if not started.exception():
            self._process.kill()

    def _ask(self, job: Job, progress: Progress) -> tuple[str, str]:
        self._started.result()
        self._pipe.send((job.task, job.args))
        while (message := self._pipe.recv())[0] == "progress":
            progress(*message[1])
        return message[0], message[1]

    def _clean_up(self) -> None:
        if self._process.pid:
            self._process.join()
        self._pipe.close()
