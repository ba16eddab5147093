"""Real servers for tests and benchmarks: in a thread, or as the `yomiai serve` command."""

import os
import re
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import uvicorn

from yomiai.tables.store.database import locate, migrate
from yomiai.web.app import create_app
from yomiai.web.games import SITES
from yomiai.web.runtime.server import configure, listen
from yomiai.web.settings import Settings


class Clock:
    """Stands still until a test sets `now` or calls `advance`."""

    def __init__(self):
        self.now = datetime.now(UTC)

    def __call__(self):
        return self.now.timestamp()

    def advance(self, **span):
        self.now += timedelta(**span)


def make_app(database, clock=time.time, rng=None, games=SITES, **settings):
    """With `rng=Random(seed)`, the same requests meet the same deals, dice and CPUs' moves."""
    migrate(locate(str(database)))
    chosen = Settings(database=str(database), **{"stock": 0, **settings})
    return create_app(chosen, clock, rng, games=games)


@contextmanager
def refusing_entries(database):
    """A SQLite database that can be read, but takes no move."""
    with closing(sqlite3.connect(database, isolation_level=None)) as stored:
        stored.execute(
            "CREATE TRIGGER broken BEFORE INSERT ON entries BEGIN SELECT RAISE(FAIL, 'no'); END"
        )
        yield stored
        stored.execute("DROP TRIGGER broken")


def free_port():
    with listen("127.0.0.1", 0) as listener:
        return listener.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return found


@contextmanager
def in_thread(app):
    listener = listen("127.0.0.1", 0)
    server = uvicorn.Server(configure(lambda: app))
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    wait_until(lambda: server.started)
    try:
        yield SimpleNamespace(url=url, app=app)
    finally:
        server.servers[0].get_loop().call_soon_threadsafe(app.state.services.streams.end_all)
        server.should_exit = True
        thread.join()


class Served:
    """`yomiai serve` in its own process. It keeps its port when it is started again."""

    def __init__(self, database, *arguments, command=(sys.executable, "-m", "yomiai"), **popen):
        self._command = [*command, "serve", "--database", str(database), *arguments]
        self._popen = {"env": {**os.environ, "YOMIAI_STOCK": "0"}, **popen}
        self.port = 0

    def start(self):
        self.process = subprocess.Popen(
            [*self._command, "--port", str(self.port)],
            stdout=subprocess.PIPE,
            encoding="utf-8",
            **self._popen,
        )
        line = self.process.stdout.readline()
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)", line)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def stop(self):
        self.process.terminate()
        self.process.wait(30)
        self.process.stdout.close()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()
