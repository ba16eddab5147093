"""The OpenAPI document: FastAPI's, with this API's token, problems, games and seats."""

from collections.abc import Mapping
from typing import Any

from yomiai.games.contract import Game, Json
from yomiai.tables.core.opening import seat_kinds
from yomiai.tables.core.seats import levels
from yomiai.web.api.schemas import ProblemBody
from yomiai.web.http.problems import MEDIA_TYPE


def complete(document: Json, games: Mapping[str, Game[Any]]) -> Json:
    components = document["components"]
    components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    components["schemas"]["Problem"] = ProblemBody.model_json_schema()
    for unused in ("HTTPValidationError", "ValidationError"):
        components["schemas"].pop(unused, None)
    new_table = components["schemas"]["NewTable"]["properties"]
    new_table["game"]["examples"] = list(games)
    components["schemas"]["NewTournament"]["properties"]["game"]["examples"] = list(games)
    new_table["seats"]["items"]["enum"] = seat_kinds(games)
    fills = dict.fromkeys(["close", *(cpu for game in games.values() for cpu in levels(game))])
    components["schemas"]["Start"]["properties"]["fill"]["enum"] = list(fills)
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    for operations in document["paths"].values():
        for operation in operations.values():
            responses = operation["responses"]
            responses.pop("422", None)
            responses["4XX"] = {"description": "Refused; see `code`", "content": content}
            responses["503"] = {"description": "Busy; see Retry-After", "content": content}
    return document
