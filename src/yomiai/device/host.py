"""The HTTP API without HTTP: a request in, and the server's status and JSON out."""

import json
import logging
import time
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, datetime
from random import Random, SystemRandom
from typing import Any

from yomiai.device.brought import Brought
from yomiai.device.errors import BadRequest, DeviceError
from yomiai.device.fields import from_body, from_fields
from yomiai.device.jobs import Done, Jobs, Runner, Urgency
from yomiai.device.stock import Stock
from yomiai.device.storage import Logs, Notes, Storage
from yomiai.device.tables import Tables
from yomiai.games.contract import Game, Later, Question
from yomiai.games.errors import GameError
from yomiai.games.refusal import Refusal
from yomiai.tables.core import opening, tokens
from yomiai.tables.core.errors import TableError
from yomiai.tables.core.limits import BODY_BYTES
from yomiai.tables.core.problems import problem, refused, too_large
from yomiai.tables.core.requests import Action, Looking, NewTable

Answer = tuple[int, object]

logger = logging.getLogger(__name__)


class Device:
    def __init__(
        self,
        games: Iterable[Game[Any]],
        storage: Storage,
        runner: Runner,
        clock: Callable[[], float] = time.time,
        rng: Random | None = None,
    ) -> None:
        """By default `rng` holds no state, so a memory snapshot can repeat no deal or die."""
        self._games = {game.name: game for game in games}
        self._questions = {
            (game.name, *question.path.split("/")): question
            for game in self._games.values()
            for question in game.questions
        }
        self._clock = clock
        rng, notes = rng or SystemRandom(), Notes(storage)
        brought = Brought(self._games.values())
        self._jobs = Jobs(runner, notes, brought, clock)
        stock = Stock(notes, brought, self._jobs, rng)
        logs = Logs(storage, self._games)
        self._tables = Tables(self._games, logs, self._jobs, stock, rng, clock)

    async def answer(self, method: str, path: str, query: str, token: str, body: str) -> str:
        """`[status, body]` as JSON, which `query` is too. A missing token or body is empty."""
        found: Answer
        try:
            found = await self._route(method, path, json.loads(query), token or None, _parsed(body))
        except BadRequest as error:
            found = error.problem["status"], error.problem
        except (GameError, Refusal) as error:
            found = refused(error)["status"], refused(error)
        except Exception:
            logger.exception("could not answer a request")
            found = 500, problem(500, "device_error", "something went wrong on this device")
        return json.dumps(found)

    async def _route(
        self, method: str, path: str, query: Mapping[str, str], token: str | None, body: object
    ) -> Answer:
        parts = tuple(path.removeprefix("/api/").split("/"))
        match method, parts:
            case "POST", ["tables"]:
                return await self._create(token, from_body(NewTable, body, strict=True))
            case "GET", ["tables", table_id]:
                looking, holder = from_fields(Looking, query), token and tokens.holder(token)
                standing = await self._tables.visit(table_id)
                return 200, standing.view(holder, looking.seat, looking.after)
            case "POST", ["tables", table_id, "actions"]:
                looking, action = from_fields(Looking, query), from_body(Action, body, strict=True)
                return await self._act(table_id, _player(token), action, looking)
            case "POST", ["tables", table_id, "rematch"]:
                holder = _player(token)
                view = (await self._tables.rematch(table_id, holder)).view(holder)
                return 201, {"id": view["id"], "view": view}
            case _, ["tables", _, _, *_] | ["tournaments", *_]:
                raise DeviceError("needs_server")
        if not (question := self._questions.get(parts)):
            raise BadRequest(problem(404, "not_found", "Not Found"))
        if method != question.method:
            raise BadRequest(problem(405, "method_not_allowed", "Method Not Allowed"))
        if method == "GET":
            return await self._ask(question, from_fields(question.asked, query))
        return await self._ask(question, from_body(question.asked, body))

    async def _create(self, token: str | None, asked: NewTable) -> Answer:
        token = tokens.own_or_new(token or asked.token)
        seats = opening.seats_of(asked.seats, asked.names, asked.pieces)
        standing = await self._tables.create(token, asked.game, seats, asked.options)
        view = standing.view(tokens.holder(token))
        return 201, {"id": view["id"], "token": token, "view": view}

    async def _act(self, table_id: str, holder: str, sent: Action, looking: Looking) -> Answer:
        seat = looking.seat if sent.seat is None else sent.seat
        standing = await self._tables.act(
            table_id, holder, seat, sent.turn, sent.action, looking.seat
        )
        return 200, standing.view(holder, looking.seat, looking.after)

    async def _ask(self, question: Question, asked: object) -> Answer:
        found = question.answer(asked, lambda: datetime.fromtimestamp(self._clock(), UTC))
        if not (isinstance(found, Later) and question.polled):
            return 200, await self._jobs.finished(found)
        urgency = Urgency.IDLE if getattr(asked, "idle", False) else Urgency.PAGE
        polled = await self._jobs.poll(found.job, urgency)
        return (200, found.finish(polled.value)) if isinstance(polled, Done) else (202, polled)


def _parsed(body: str) -> object:
    if len(body.encode(errors="replace")) > BODY_BYTES:
        raise BadRequest(too_large(BODY_BYTES))
    try:
        return json.loads(body) if body else None
    except (ValueError, RecursionError) as error:
        detail = f"the body is not JSON: {getattr(error, 'msg', error)}"
        raise BadRequest(problem(400, "bad_json", detail)) from None


def _player(token: str | None) -> str:
    if token is None:
        raise TableError("token_required")
    return tokens.holder(token)
