"""Schemathesis, on the server's own OpenAPI document."""

from itertools import product

import pytest
import schemathesis
from httpx import Client
from hypothesis import HealthCheck, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.entrants import hold
from tests.players import sit
from tests.servers import in_thread, make_app

pytestmark = pytest.mark.slow

CHECKS = (
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
)
# A day's puzzle waits for a worker, whose low priority makes it slow on a busy machine.
PATIENCE = schemathesis.Config.from_dict({"request-timeout": 120})


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with in_thread(make_app(tmp_path_factory.mktemp("openapi") / "yomiai.db")) as server:
        yield server


@pytest.fixture(scope="module")
def players(server):
    with Client(base_url=server.url, timeout=30) as http:
        tables = [sit(http, "you", "you"), sit(http, "you", "open", "open", game="million")]
        return [*tables, hold(http, 3, "million")[0]]


def test_no_request_is_a_server_error(server, players):
    document = schemathesis.openapi.from_url(
        f"{server.url}/openapi.json", config=PATIENCE, timeout=30
    )
    operations = [found.ok() for found in document.get_all_operations()]
    assert len(operations) > 10

    for operation, mode in product(operations, GenerationMode):

        @settings(max_examples=20, suppress_health_check=list(HealthCheck))
        @given(operation.as_strategy(generation_mode=mode))
        def check(case):
            case.call_and_validate(checks=CHECKS)
            # Made-up ids stop at the door, so cases go to real ones too. A stream would not end.
            if "id" in (case.path_parameters or {}) and not case.path.endswith("/events"):
                for player in players:
                    if case.path.split("/")[2] not in player.path:
                        continue
                    case.path_parameters["id"] = player.id
                    case.call_and_validate(headers=player.headers, checks=CHECKS)

        # An operation that takes nothing, or only an id, has no invalid input.
        parameters = [each for each in operation.iter_parameters() if each.name != "id"]
        if mode is GenerationMode.POSITIVE or [*parameters, *operation.body]:
            check()
