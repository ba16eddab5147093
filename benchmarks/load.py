"""Many two-player tables at once: python -m benchmarks.load [--postgresql] [--against CHECKOUT]

Each seat keeps a stream and a connection for its actions open, and plays real Salvage Bell. Actions
go out on a fixed schedule, and are timed from when they were due to when the other seat's stream
shows them, so a slow server cannot hide by slowing its clients. A finished table is replaced.
On PostgreSQL there are two server processes, and a table's seats are on different ones.
"""

import argparse
import asyncio
import gc
import json
import resource
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random
from typing import Any
from uuid import uuid4

import httptools
import psutil
import uvloop

from benchmarks.machine import undisturbed
from tests.postgres import Postgres
from tests.servers import Served

PATIENCE = 10
CPU = "CPU ms/action"

Figures = dict[str, float]


class Connection(asyncio.Protocol):
    """The least HTTP client that will do: a full one costs more than the server it measures."""

    def __init__(self) -> None:
        self.parser = httptools.HttpResponseParser(self)
        self.body = b""
        self.answer: asyncio.Future[bytes] | None = None

    def connection_made(self, transport: Any) -> None:
        self.transport = transport

    def data_received(self, data: bytes) -> None:
        self.parser.feed_data(data)

    def on_body(self, chunk: bytes) -> None:
        self.body += chunk

    def on_message_complete(self) -> None:
        if self.answer and not self.answer.done():
            self.answer.set_result(self.body)
        self.body = b""

    def send(self, method: str, path: str, token: str = "", body: str = "") -> None:
        bearer = f"Authorization: Bearer {token}\r\n" if token else ""
        self.transport.write(
            f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            f"{bearer}Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )

    async def post(self, path: str, body: object, token: str = "") -> bytes:
        self.answer = asyncio.get_running_loop().create_future()
        self.send("POST", path, token, json.dumps(body))
        answer = await self.answer
        if self.parser.get_status_code() >= 300:
            raise ConnectionError(answer)
        return answer


class Stream(Connection):
    def __init__(self) -> None:
        super().__init__()
        self.view: dict[str, Any] = {"version": -1}
        self.at = 0.0
        self.changed = asyncio.Event()

    def on_body(self, chunk: bytes) -> None:
        *events, self.body = (self.body + chunk).split(b"\n\n")
        for event in events:
            if event.startswith(b"data: "):
                self.at, self.view = time.perf_counter(), json.loads(event[6:])
                self.changed.set()

    async def reach(self, version: int) -> None:
        while self.view["version"] < version:
            self.changed.clear()
            await self.changed.wait()


class Table:
    def __init__(self, ports: list[int], rng: Random) -> None:
        self.ports, self.rng = ports, rng
        self.lines: list[Connection] = []
        self.streams: list[Stream] = []

    async def connect(self, kind: type[Connection]) -> list[Any]:
        """One for each seat."""
        loop, ports = asyncio.get_running_loop(), (self.ports[0], self.ports[-1])
        return [(await loop.create_connection(kind, "127.0.0.1", port))[1] for port in ports]

    async def deal(self) -> None:
        self.lines = self.lines or await self.connect(Connection)
        for stream in self.streams:
            stream.transport.close()
        request = {"game": "bell", "seats": ["you", "open"]}
        made = json.loads(await self.lines[0].post("/api/tables", request))
        self.path = f"/api/tables/{made['id']}"
        joined = json.loads(await self.lines[1].post(f"{self.path}/seats", {}))
        self.tokens = made["token"], joined["token"]
        self.streams = await self.connect(Stream)
        for stream, token in zip(self.streams, self.tokens, strict=True):
            stream.send("GET", f"{self.path}/events?after=0", token)
            await stream.reach(joined["view"]["version"])

    async def act(self) -> float:
        """Play one action, and return when the other seat saw it."""
        seat: int = self.streams[0].view["waiting_for"][0]
        view = self.streams[seat].view
        action = {"turn": view["turn"], "action": self.rng.choice(view["legal"][:12])}
        path = f"{self.path}/actions?after={view['version']}"
        await self.lines[seat].post(path, action, self.tokens[seat])
        for stream in self.streams:
            await stream.reach(view["version"] + 1)
        seen = self.streams[1 - seat].at
        if self.streams[0].view["over"]:
            await self.deal()
        return seen


async def drive(servers: list[Any], count: int, pace: float, seconds: float) -> Figures:
    rng, waits, errors = Random(1), list[float](), list[Exception]()
    tables = [
        Table(rng.sample([each.port for each in servers], len(servers)), rng) for _ in range(count)
    ]

    async def prepare(some: list[Table]) -> None:
        for table in some:
            await table.deal()
            # Games at every stage, so that they do not all end together.
            for _ in range(rng.randrange(18)):
                await table.act()

    async def play(table: Table, due: float) -> None:
        while due < began + seconds:
            await asyncio.sleep(due - time.perf_counter())
            try:
                async with asyncio.timeout(PATIENCE):
                    waits.append(await table.act() - due)
            except (OSError, RuntimeError) as error:  # uvloop's, for a closed connection
                errors.append(error)
                return
            due += pace / 2

    await asyncio.gather(*(prepare(tables[n::50]) for n in range(50)))
    gc.collect()
    gc.disable()
    processes = [psutil.Process(server.process.pid) for server in servers]
    began, cpu = time.perf_counter() + 0.5, sum(sum(each.cpu_times()[:2]) for each in processes)
    playing = asyncio.gather(*(play(t, began + rng.random() * pace / 2) for t in tables))
    memory = 0
    while not (await asyncio.wait([playing], timeout=1))[0]:
        memory = max(memory, sum(each.memory_info().rss for each in processes))
    playing.result()
    cpu = sum(sum(each.cpu_times()[:2]) for each in processes) - cpu
    gc.enable()
    cuts = statistics.quantiles(waits, n=100)
    return {
        "actions/s": len(waits) / seconds,
        "p50 ms": cuts[49] * 1000,
        "p99 ms": cuts[98] * 1000,
        "errors": len(errors),
        "MB": memory / 1e6,
        CPU: cpu / len(waits) * 1000,
    }


def show(label: str, figures: Figures) -> None:
    print(label, *(f"{name} {value:.2f}" for name, value in figures.items()), sep="  ", flush=True)


def summarise(label: str, runs: list[Figures]) -> None:
    print(f"{label}: median (range) of {len(runs)} runs")
    for name in runs[0]:
        values = [run[name] for run in runs]
        print(f"  {name}: {statistics.median(values):.2f} ({min(values):.2f} to {max(values):.2f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--pace", type=float, default=8, help="seconds between a seat's actions")
    parser.add_argument("--seconds", type=float, default=16)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument(
        "--against", type=Path, help="another checkout, with its own .venv, to alternate with"
    )
    options = parser.parse_args()
    pythons = {"this": Path(sys.executable)}
    if options.against:
        pythons["other"] = options.against.absolute() / ".venv/bin/python"
        if not pythons["other"].exists():
            parser.error(f"there is no {pythons['other']}")
    most_files = min(resource.getrlimit(resource.RLIMIT_NOFILE)[1], 65_536)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    runs: dict[str, list[Figures]] = {label: [] for label in pythons}
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = stack.enter_context(Postgres()) if options.postgresql else None

        def once(python: Path) -> Figures:
            database = postgres.new_database() if postgres else folder / f"{uuid4()}.db"
            # All the players here come from one address.
            limits = ("--tables-per-hour", "1000000", "--streams-per-address", "10000")
            with ExitStack() as running:
                servers = [
                    running.enter_context(
                        Served(database, *limits, command=(python, "-m", "yomiai"))
                    )
                    for _ in range(2 if postgres else 1)
                ]
                return uvloop.run(drive(servers, options.tables, options.pace, options.seconds))

        for run in range(options.runs):
            # Each goes first in turn, so that a machine that drifts favours neither.
            for label in sorted(pythons, reverse=bool(run % 2)):
                runs[label].append(undisturbed(partial(once, pythons[label])))
                show(f"run {run + 1}, {label}", runs[label][-1])
    for label, figures in runs.items():
        summarise(label, figures)
    if options.against:
        pairs = zip(runs["this"], runs["other"], strict=True)
        summarise(
            "this / other",
            [{name: this[name] / other[name] for name in (CPU, "p50 ms")} for this, other in pairs],
        )


if __name__ == "__main__":
    main()
