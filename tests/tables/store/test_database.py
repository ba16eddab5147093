"""Which databases a server will take for its own."""

import pytest
from sqlalchemy import create_engine, inspect
from sqlalchemy.pool import NullPool

from yomiai.tables.store.database import DatabaseError, describe, locate, migrate

STAMP = [
    "CREATE TABLE alembic_version (version_num text)",
    "INSERT INTO alembic_version VALUES ('0001')",
]
OTHER_SCHEMA = ["CREATE SCHEMA shop", "CREATE TABLE shop.orders (id int)"]


def run(url, *statements):
    """Gives the tables that are there afterwards."""
    with create_engine(url, poolclass=NullPool).begin() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)
        return inspect(connection).get_table_names()


@pytest.mark.parametrize(
    "theirs",
    [
        ["CREATE TABLE orders (id int)"],
        ["CREATE VIEW totals AS SELECT 1 AS total"],
        [*STAMP, "CREATE TABLE tables (id int)", "CREATE TABLE stock (id int)"],
    ],
)
def test_another_programs_database_is_refused_untouched(any_database, tmp_path, theirs):
    url = locate(any_database)
    tables = run(url, *theirs)
    files = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(DatabaseError, match="another program's tables"):
        migrate(url)
    assert run(url) == tables
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == files


def test_our_database_opens_with_other_tables_in_it(any_database):
    url = locate(any_database)
    migrate(url)
    tables = run(url, "CREATE TABLE notes (id int)")
    migrate(url)
    assert run(url) == tables


def test_a_program_in_another_schema_is_joined_only_in_a_schema_set_aside(postgres):
    given = postgres.new_database()
    run(locate(given), *OTHER_SCHEMA, "CREATE SCHEMA games")
    with pytest.raises(DatabaseError, match="orders"):
        migrate(locate(given))
    aside = locate(f"{given}?options=-csearch_path%3Dgames")
    migrate(aside)
    assert "alembic_version" in run(aside)
    assert run(locate(given)) == []


def test_a_hosts_own_schemas_and_extensions_leave_a_database_empty(postgres):
    url = locate(postgres.new_database())
    hosts = ["CREATE ROLE host", "ALTER TABLE shop.orders OWNER TO host"]
    run(url, *OTHER_SCHEMA, *hosts, "CREATE EXTENSION pg_stat_statements")
    migrate(url)
    assert "alembic_version" in run(url)


def test_a_database_is_described_without_its_secrets():
    url = locate("postgres://me:one@db.example:5433/games?password=two&sslpassword=three")
    assert describe(url) == "postgresql://me@db.example:5433/games"
