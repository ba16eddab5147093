"""What a serving process changes about itself."""

import asyncio
import gc
import itertools
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import FrameType

OPEN_FILES = (65_536, 10_240)
"""Each stream is an open file. The second figure is the most that macOS allows."""
YOUNG_SECONDS = 0.25
FULL_SECONDS = 86_400
"""A full collection stops a thousand tables for half a second, and seldom finds anything."""


@contextmanager
def serving(on_signal: Callable[[], None]) -> Iterator[None]:
    """Tune the process, and call `on_signal` at shutdown: Uvicorn waits for streams to end.

    An app that runs in a thread of someone else's program leaves that process alone.
    """
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    _allow_open_files()
    # What is loaded by now lasts as long as the process, so no collection need walk it again.
    gc.freeze()
    # `_collect_garbage` does the collecting, so Python's own trigger is only a backstop.
    gc.set_threshold(20_000, 50, 100)

    loop = asyncio.get_running_loop()
    collecting = loop.create_task(_collect_garbage())
    earlier = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def handle(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(on_signal)
        if callable(handler := earlier[signal.Signals(number)]):
            handler(number, frame)

    for number in earlier:
        signal.signal(number, handle)
    try:
        yield
    finally:
        collecting.cancel()
        for number, handler in earlier.items():
            signal.signal(number, handler)


async def _collect_garbage() -> None:
    """Little and often, which keeps each pause short. docs/benchmarks.md gives the gain.

    Python collects only when the count of objects has grown. In steady play it hardly does, so new
    objects pile up for one long pause.
    """
    for tick in itertools.count(1):
        await asyncio.sleep(YOUNG_SECONDS)
        gc.collect(1 if tick % (FULL_SECONDS // YOUNG_SECONDS) else 2)


def _allow_open_files() -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in OPEN_FILES:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
            return
