import subprocess
from functools import cache
from random import Random

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings
from starlette.testclient import TestClient

from scripts.runtime.build import build
from tests.devices import device_client
from tests.postgres import Postgres
from tests.servers import Clock, in_thread, make_app
from tests.support import ROOT

NO_PAGES = ("games", "envs", "workers")
"""These folders' tests need none of the browser's files."""

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(ROOT / "tests/browser") or "postgres" in item.fixturenames:
            item.add_marker("slow")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if item.path.relative_to(ROOT / "tests").parts[0] not in NO_PAGES:
        bundle()


def building():
    """xdist's workers take turns."""
    return FileLock(ROOT / ".runtime_cache/lock")


@cache
def bundle():
    with building():
        if subprocess.run(["node", ROOT / "scripts/bundle.js"], check=False).returncode:
            pytest.exit("The browser's files did not build. Has `npm ci` been run?", 4)


@pytest.fixture(scope="session")
def runtime():
    """Builds the device's runtime if it is stale. Only a server made afterwards serves it."""
    with building():
        build()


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


@pytest.fixture(params=["server", "device"])
def host(request, clock, rng):
    """Each host in turn, for all that one browser does alone."""
    if request.param == "server":
        yield request.getfixturevalue("client")
    else:
        with device_client(clock=clock, rng=rng) as client:
            yield client


@pytest.fixture
def live(database, clock, rng):
    """A server on a real port, and on the test's clock and dice."""
    with in_thread(make_app(database, clock, rng=rng)) as server:
        yield server


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def any_database(request, database):
    if request.param == "sqlite":
        return str(database)
    return request.getfixturevalue("postgres").new_database()
