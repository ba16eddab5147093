"""The device's host under CPython, behind the same test client as the server."""

import asyncio
import json
import time

from starlette.requests import Request
from starlette.responses import Response
from starlette.testclient import TestClient

from yomiai.device.host import Device
from yomiai.device.jobs import work
from yomiai.web.games import SITES


class Storage:
    """Like IndexedDB, it lets other requests run between any two calls."""

    def __init__(self):
        self.logs, self.notes = {}, {}
        self.failure = None

    async def _turn(self):
        await asyncio.sleep(0)
        if self.failure:
            raise self.failure

    async def log(self, table_id):
        await self._turn()
        return self.logs.get(table_id, "")

    async def append(self, table_id, after, lines, over):
        await self._turn()
        text = self.logs.get(table_id, "")
        if fits := text.count("\n") == after:
            self.logs[table_id] = text + lines
        return fits

    async def recall(self, key):
        await self._turn()
        return self.notes.get(key, "")

    async def note(self, key, text):
        await self._turn()
        self.notes[key] = text


class Runner:
    async def here(self, job):
        return work(job, lambda stage, done: None)

    async def apart(self, job):
        return await self.here(job)

    async def progress(self):
        return 0.5


def make_device(storage=None, runner=None, clock=time.time, rng=None):
    games = [site.game for site in SITES]
    return Device(games, storage or Storage(), runner or Runner(), clock, rng)


def device_client(**parts):
    device = make_device(**parts)

    async def app(scope, receive, send):
        if scope["type"] == "lifespan":
            for _ in ("startup", "shutdown"):
                await send({"type": (await receive())["type"] + ".complete"})
            return
        request = Request(scope, receive)
        address = request.method, scope["path"], json.dumps(dict(request.query_params))
        token = request.headers.get("authorization", "").removeprefix("Bearer ")
        sent = (await request.body()).decode(errors="replace")
        status, body = json.loads(await device.answer(*address, token, sent))
        kind = "application/json" if status < 400 else "application/problem+json"
        await Response(json.dumps(body), status, media_type=kind)(scope, receive, send)

    return TestClient(app)
