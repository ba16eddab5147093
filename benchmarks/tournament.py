"""A full room: python -m benchmarks.tournament [--players 200] [--game bell] [--postgresql]

Every player keeps a stream open, as their phone does. A round is timed from the host's request to
the moment when the last player has heard of their table, and then to when the last has fetched it.
The first seat at each table moves, and the host then ends the round, so that later rounds are
paired on results. The bytes are the most that a stream took to reach that round.
"""

import argparse
import asyncio
import json
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import psutil
import uvloop

from tests.postgres import Postgres
from tests.servers import Served

PATIENCE = 60
REST = 1.0
"""A host takes at least this long between two rounds."""


class Phone:
    """A bare HTTP/1.0 client, since 200 full ones cost more than the server that they measure."""

    def __init__(self, port: int, token: str = "") -> None:
        self.port, self.token = port, token
        self.streamed = 0

    async def _send(
        self, method: str, path: str, body: object = None
    ) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        content = b"" if body is None else json.dumps(body).encode()
        head = [f"{method} {path} HTTP/1.0", "Host: localhost", f"Content-Length: {len(content)}"]
        head += ["Content-Type: application/json"]
        head += [f"Authorization: Bearer {self.token}"] * bool(self.token)
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=2**20)
        writer.write("\r\n".join(head).encode() + b"\r\n\r\n" + content)
        answer = await reader.readuntil(b"\r\n\r\n")
        if not answer.split()[1].startswith(b"2"):
            raise RuntimeError(f"{method} {path}: {await reader.read()!r}")
        return reader, writer

    async def ask(self, method: str, path: str, body: object = None) -> Any:
        reader, writer = await self._send(method, path, body)
        content = await reader.read()
        writer.close()
        return json.loads(content)

    async def listen(self, path: str) -> None:
        self._events, self.stream = await self._send("GET", f"{path}/events")

    async def sit_down(self, number: int) -> tuple[float, float]:
        """When this round's table was heard of, and when it had been fetched."""
        view = {"round": 0}
        while view["round"] < number:
            line = await self._events.readuntil(b"\n")
            self.streamed += len(line)
            if line.startswith(b"data:"):
                view = json.loads(line[5:])
        heard = time.perf_counter()
        table = await self.ask("GET", f"/api/tables/{view['table']}")
        assert table["held"] and table["started"]
        seated = time.perf_counter()
        if table["seat"] == 0 and table["legal"]:
            action = {"turn": table["turn"], "action": table["legal"][0]}
            await self.ask("POST", f"/api/tables/{table['id']}/actions", action)
        return heard, seated


async def measure(servers: list[Any], game: str, players: int, rounds: int) -> None:
    ports, process = [each.port for each in servers], psutil.Process(servers[0].process.pid)
    made = await Phone(ports[0]).ask("POST", "/api/tournaments", {"game": game, "rounds": rounds})
    host, path = Phone(ports[0], made["token"]), f"/api/tournaments/{made['id']}"
    phones = [Phone(ports[n % len(ports)]) for n in range(players)]

    async def join(phone: Phone, name: str) -> None:
        phone.token = (await phone.ask("POST", f"{path}/players", {"name": name}))["token"]
        await phone.listen(path)

    began = time.perf_counter()
    await asyncio.gather(*(join(phone, f"Player {n}") for n, phone in enumerate(phones)))
    print(f"{players} players, all joining at once: {time.perf_counter() - began:.2f} s\n")
    print("round  paired s  all told s  all seated s  ended by CPUs s  KB streamed  MB")
    for number in range(1, rounds + 1):
        async with asyncio.timeout(PATIENCE):
            seated = asyncio.gather(*(phone.sit_down(number) for phone in phones))
            await asyncio.sleep(REST)
            began = time.perf_counter()
            await host.ask("POST", f"{path}/rounds", {"round": number})
            paired = time.perf_counter() - began
            told, fetched = (max(times) - began for times in zip(*await seated, strict=True))
            began = time.perf_counter()
            while (await host.ask("POST", f"{path}/rounds/{number}/end"))["playing"]:
                pass
            ended = time.perf_counter() - began
        print(
            f"{number:5}  {paired:8.2f}  {told:10.2f}  {fetched:12.2f}  {ended:15.2f}",
            f"{max(phone.streamed for phone in phones) / 1e3:12.0f}",
            f"{process.memory_info().rss / 1e6:4.0f}",
        )
        for phone in phones:
            phone.streamed = 0
    for phone in phones:
        phone.stream.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--game", default="bell")
    parser.add_argument("--postgresql", action="store_true", help="two processes on PostgreSQL")
    asked = parser.parse_args()
    with ExitStack() as stack:
        if asked.postgresql:
            databases = [stack.enter_context(Postgres()).new_database()] * 2
        else:
            databases = [Path(stack.enter_context(tempfile.TemporaryDirectory())) / "yomiai.db"]
        servers = [stack.enter_context(Served(database)) for database in databases]
        uvloop.run(measure(servers, asked.game, asked.players, asked.rounds))


if __name__ == "__main__":
    main()
