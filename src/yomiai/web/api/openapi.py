"""The OpenAPI document, with this API's token and problems in place of FastAPI's defaults."""

from typing import Any

from fastapi import FastAPI

from yomiai.web.api.schemas import ProblemBody
from yomiai.web.http.problems import MEDIA_TYPE


class Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        document = super().openapi()
        components = document["components"]
        components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        components["schemas"]["Problem"] = ProblemBody.model_json_schema()
        for unused in ("HTTPValidationError", "ValidationError"):
            components["schemas"].pop(unused, None)
        content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
        for operations in document["paths"].values():
            for operation in operations.values():
                responses = operation["responses"]
                responses.pop("422", None)
                responses["4XX"] = {"description": "Refused; see `code`", "content": content}
                responses["503"] = {"description": "Busy; see Retry-After", "content": content}
        return document
