"""The store, on both databases."""

import asyncio
import multiprocessing
import threading
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select, text
from starlette.testclient import TestClient

from tests.servers import wait_until
from yomiai.tables.core.errors import TableError
from yomiai.tables.core.log import LIFETIME, Entry, Setup
from yomiai.tables.store import logs, schema, threads
from yomiai.tables.store.database import DatabaseError, connect, locate, migrate
from yomiai.tables.store.listener import Listener
from yomiai.tables.store.store import Store
from yomiai.web.app import create_app
from yomiai.web.settings import Settings

SETUP = Setup("one", "bell", {"record": "１"}, [{"player": "you"}], {"wins": [0], "draws": 0}, 1.5)


@pytest.fixture
def url(any_database):
    url = locate(any_database)
    migrate(url)
    return url


@pytest.fixture
def engine(url):
    engine = connect(url)
    yield engine
    engine.dispose()


@pytest.fixture
def run(url):
    """Runs a coroutine on one loop, on which `run.store` lives."""
    with asyncio.Runner() as runner:

        async def open_store():
            return Store(url, lambda: None)

        runner.store = runner.run(open_store())
        yield runner
        runner.store.close()


def move(version, action="1", at=2.0):
    return Entry(version, "move", at, 0, action, "salt")


def test_the_migrations_build_the_schema(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_several_servers_may_migrate_at_once(any_database):
    with ProcessPoolExecutor(3, multiprocessing.get_context("spawn")) as pool:
        list(pool.map(migrate, [locate(any_database)] * 3))
    with TestClient(create_app(Settings(database=any_database, stock=0))) as client:
        assert client.get("/healthz").status_code == 200


def test_a_database_from_a_newer_release_is_left_alone(url, engine):
    with engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(DatabaseError, match="newer release"):
        migrate(url)


def test_a_table_comes_back_as_it_was_stored(run):
    assert run.run(run.store.tables.create(SETUP, unless_since=0))
    assert not run.run(run.store.tables.create(SETUP._replace(game="other"), unless_since=0))
    assert run.run(run.store.tables.append("one", [move(1), move(2)]))
    assert run.run(run.store.tables.setup(id="one")) == SETUP
    assert run.run(run.store.tables.entries("one", after=1)) == [move(2)]
    assert run.run(run.store.tables.setup(id="two")) is None


def test_one_writer_wins_a_race_and_the_losers_write_nothing(run):
    async def race():
        await run.store.tables.create(SETUP, unless_since=0)
        tries = [[move(n + 1, str(writer)) for n in range(writer + 1)] for writer in range(8)]
        won = await asyncio.gather(*(run.store.tables.append("one", entries) for entries in tries))
        assert won.count(True) == 1
        assert await run.store.tables.entries("one", after=0) == tries[won.index(True)]

    run.run(race())


def test_a_sweep_deletes_only_tables_idle_for_a_week(run, engine, monkeypatch):
    monkeypatch.setattr(logs, "SWEEP_BATCH", 2)
    for number in range(6):
        run.run(run.store.tables.create(SETUP._replace(id=str(number)), unless_since=0))
        run.run(run.store.tables.append(str(number), [move(1, at=100 if number else 101)]))
    run.run(run.store.sweep(LIFETIME + 100.5))
    with engine.connect() as connection:
        assert connection.scalars(select(schema.tables.c.id)).all() == ["0"]
        assert connection.scalar(select(func.count()).select_from(schema.entries)) == 1


def test_answers_stay_while_they_are_used_or_in_stock(run):
    for key in ("old", "used", "stocked"):
        run.run(run.store.save_answer(key, "{}", now=0))
    run.run(run.store.add_stock("stocked", "bell", {}, 0, now=0))
    run.run(run.store.answer("used", now=LIFETIME))
    run.run(run.store.sweep(LIFETIME + 1))
    found = [run.run(run.store.answer(key, now=0)) for key in ("old", "used", "stocked")]
    assert found == [None, "{}", "{}"]


def test_the_least_used_stock_is_taken_first(run):
    assert run.run(run.store.take_stock("bell")) is None
    for at, key in enumerate("ab"):
        run.run(run.store.add_stock(key, "bell", {"cargo": key}, 0, at))
    assert run.run(run.store.unused_stock("bell")) == 2
    assert [run.run(run.store.take_stock("bell"))[1]["cargo"] for _ in range(4)] == list("abab")
    assert run.run(run.store.unused_stock("bell")) == 0


def test_the_last_time_that_a_seat_was_seen_is_kept(run):
    async def times():
        await run.store.tables.create(SETUP, unless_since=0)
        run.store.note_seen("one", 1, 10)
        run.store.note_seen("one", 1, 20)
        return [await run.store.last_seen("one", seat) for seat in (0, 1)]

    assert run.run(times()) == [0, 20]


def test_a_failing_write_does_not_fail_the_others_in_its_batch(run, caplog):
    async def batch():
        for name in "az":
            await run.store.tables.create(SETUP._replace(id=name), unless_since=0)
        writes = (run.store.tables.append(name, [move(1)]) for name in ("a", "missing", "z"))
        first, failed, last = await asyncio.gather(*writes, return_exceptions=True)
        assert (first, failed.code, last) == (True, "store_unavailable", True)
        assert [await run.store.tables.entries(name, after=0) for name in "az"] == [[move(1)]] * 2

    run.run(batch())
    assert "foreign key" in caplog.text.lower()


def test_a_write_stuck_behind_another_is_refused_and_never_made(engine, monkeypatch):
    release, made = threading.Event(), []

    async def stuck():
        with closing(threads.Threads(engine, lambda: None)) as writer:
            with monkeypatch.context() as patch:
                patch.setattr(threads, "DEADLINE_SECONDS", 0.1)
                writer.write_unawaited("first", lambda _: release.wait())
                with pytest.raises(TableError, match="not answering"):
                    await writer.write("second", lambda _: made.append("second"))
            release.set()
            await writer.write("third", lambda _: made.append("third"))

    asyncio.run(stuck())
    assert made == ["third"]


@pytest.mark.parametrize("name", ["a%41/y.db", "a?b=c/y.db", "a#b/y z.db", "海@:;/y%.db"])
def test_a_path_means_itself(tmp_path, name):
    migrate(locate(str(tmp_path / name)))
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [tmp_path / name]


@pytest.mark.parametrize("given", ["", "folder/", ":memory:", "sqlite://a/b.db", "sqlite:///a?.db"])
def test_a_path_that_would_not_mean_itself_is_refused(given):
    with pytest.raises(DatabaseError):
        locate(given)


@pytest.mark.parametrize(
    ("user", "query"), [("yomiai:a b", ""), ("yomiai", "?options=-c%20search_path%3Dpublic")]
)
def test_two_stores_hear_each_other_whatever_their_url_holds(postgres, user, query):
    url = locate(postgres.new_database().replace("yomiai@", f"{user}@") + query)
    migrate(url)

    async def talk():
        heard = asyncio.Queue()
        with closing(Store(url, lambda: None)) as one, closing(Store(url, lambda: None)) as other:
            other.tables.listen(heard.put_nowait)
            async with asyncio.timeout(30):
                assert await heard.get() is None
                await one.tables.create(SETUP, unless_since=0)
                await one.tables.append("one", [move(1)])
                assert await heard.get() == "one"

    asyncio.run(talk())


def test_a_listener_that_cannot_connect_says_so(postgres, caplog):
    async def listen():
        with closing(Listener(locate(postgres.new_database() + "x"), print)):
            wait_until(lambda: "does not exist" in caplog.text)

    asyncio.run(listen())
