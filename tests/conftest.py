from random import Random

import pytest
from hypothesis import HealthCheck, settings
from starlette.testclient import TestClient

from tests.servers import Clock, in_thread, make_app

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def rng():
    """The server's dice and deals."""
    return Random(0)


@pytest.fixture
def database(tmp_path):
    return tmp_path / "yomiai.db"


@pytest.fixture
def client(database, clock, rng):
    with TestClient(make_app(database, clock, rng=rng)) as client:
        yield client


@pytest.fixture
def live(database, clock, rng):
    """A server on a real port, and on the test's clock and dice."""
    with in_thread(make_app(database, clock, rng=rng)) as server:
        yield server
