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
def database(tmp_path):
    return tmp_path / "yomiai.db"


@pytest.fixture
def client(database, clock):
    with TestClient(make_app(database, clock)) as client:
        yield client


@pytest.fixture
def live(database, clock):
    """A server on a real port, and on the test's clock."""
    with in_thread(make_app(database, clock)) as server:
        yield server
