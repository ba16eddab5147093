import pytest

from tests.postgres import Postgres


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(params=["sqlite", "postgresql"])
def any_database(request, database):
    if request.param == "sqlite":
        return str(database)
    return request.getfixturevalue("postgres").new_database()
