"""What real hosts do to a server: poolers, odd URLs, copied files, and several networks."""

import os
import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
import threading
from contextlib import closing
from types import SimpleNamespace

import httpx
import psutil
import psycopg
import pytest
from starlette.testclient import TestClient
from typer.testing import CliRunner

from tests.players import CARGO, friends, ok, sit
from tests.servers import Served, free_port, in_thread, make_app, wait_until
from tests.support import ROOT
from yomiai.cli import app
from yomiai.tables.store.database import describe, driver_arguments, locate, migrate
from yomiai.web.http import event_stream, home_network
from yomiai.web.runtime.server import Server, configure, listen

pytestmark = pytest.mark.slow


def back_up(file, database):
    return CliRunner().invoke(app, ["backup", str(file), "--database", str(database)])


def check_backup(database, copy):
    with TestClient(make_app(database)) as client:
        player = sit(client, "you", "cpu:easy")
        for _ in range(2):
            view = player.play()
            assert back_up(copy, database).exit_code == 0
    with TestClient(make_app(copy)) as client:
        assert player.via(client).view() == view


def test_a_backup_of_a_running_server_holds_its_games(database, tmp_path):
    check_backup(database, tmp_path / "copy.db")


def test_so_does_one_of_postgresql(postgres, tmp_path):
    check_backup(postgres.new_database(), tmp_path / "copy.db")


def test_a_backup_overwrites_nothing_but_a_backup(client, database, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("my notes, which are long enough not to pass for an empty database")
    for file, source in ((notes, database), (database, database), (tmp_path / "a", tmp_path / "b")):
        assert back_up(file, source).exit_code == 1
    assert notes.read_text().startswith("my notes")
    assert not (tmp_path / "a").exists() and not (tmp_path / "b").exists()


@pytest.mark.parametrize("part", ["wal", "shm", "journal", "lock"])
def test_a_backup_replaces_no_part_of_a_database(client, database, part):
    sit(client, "you", "cpu:easy")
    with closing(sqlite3.connect(database)) as other:
        other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    refused = back_up(f"{database}-{part}", database)
    assert (refused.exit_code, "is part of the database" in refused.output) == (1, True)


def restore(file, database):
    return CliRunner().invoke(app, ["restore", str(file), "--database", str(database)])


def test_a_backup_is_restored_into_an_empty_database_and_no_other(any_database, tmp_path):
    live, file = tmp_path / "live.db", tmp_path / "backup.db"
    with TestClient(make_app(live)) as client:
        player = sit(client, "you", "cpu:easy")
        view = player.play()
        tournament = ok(client.post("/api/tournaments", json={"game": "bell", "rounds": 2}))
        assert back_up(file, live).exit_code == 0
    before = file.read_bytes()
    assert restore(file, any_database).exit_code == 0
    assert "holds games" in restore(file, any_database).output
    assert file.read_bytes() == before
    with TestClient(make_app(any_database)) as client:
        assert player.via(client).view() == view
        assert player.via(client).play()["turn"] == 2
        assert ok(client.get(f"/api/tournaments/{tournament['id']}"))["rounds"] == 2


def test_a_backup_of_the_first_release_is_restored(any_database, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((ROOT / "tests/tables/format-1.sql").read_text(encoding="utf-8"))
        (rows,) = old.execute("SELECT count(*) FROM entries").fetchone()
    assert restore(tmp_path / "old.db", any_database).exit_code == 0
    assert back_up(tmp_path / "again.db", any_database).exit_code == 0
    with closing(sqlite3.connect(tmp_path / "again.db")) as again:
        assert again.execute("SELECT count(*) FROM entries").fetchone() == (rows,)


def test_restore_takes_only_a_whole_backup_and_no_running_servers_file(database, tmp_path):
    file, new = tmp_path / "backup.db", tmp_path / "new.db"
    with Served(database):
        back_up(file, database)
        assert "another server is using" in restore(file, database).output
    for content in (file.read_bytes()[:20_000], b"", b"my notes" * 50):
        file.write_bytes(content)
        refused = restore(file, new)
        assert (refused.exit_code, str(file) in refused.output, new.exists()) == (1, True, False)


@pytest.mark.parametrize("name", ["~nobody-here/a/b", "x" * 300], ids=["tilde", "long"])
@pytest.mark.parametrize(
    "command",
    [
        "backup {} --database y.db",
        "backup b.db --database {}",
        "restore {} --database n.db",
        "bell gauntlet {}:play",
        "bell gauntlet {}.py:play",
        "million simulate --rules {}",
    ],
)
def test_an_odd_name_gets_one_line_and_no_traceback(tmp_path, monkeypatch, command, name):
    monkeypatch.chdir(tmp_path)
    migrate(locate("y.db"))
    ran = CliRunner().invoke(app, command.format(name).split())
    assert isinstance(ran.exception, SystemExit)
    assert ran.exit_code


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="it steps down from root")
def test_the_container_serves_as_a_user_who_can_read_its_home():
    with tempfile.TemporaryDirectory() as data:
        look = ["sh", "-c", 'test -r "$HOME" -a -w "$HOME" && id -u']
        given = {"PATH": os.environ["PATH"], "HOME": "/root", "XDG_DATA_HOME": data}
        user = subprocess.check_output(["sh", ROOT / "deploy/container.sh", *look], env=given)
    assert user == b"10001\n"


def test_a_roles_own_schema_holds_through_a_pooler(postgres):
    database = postgres.new_database()
    with psycopg.connect(database, autocommit=True) as direct:
        name = direct.info.dbname
        direct.execute("CREATE TABLE theirs (n int); CREATE SCHEMA games")
        direct.execute(f"ALTER ROLE yomiai IN DATABASE {name} SET search_path = games")
        with postgres.pooled(database) as pooled, TestClient(make_app(pooled)) as client:
            sit(client, "you", "cpu:easy")
        assert direct.execute("SELECT count(*) FROM games.tables").fetchone() == (1,)


def test_a_plain_copy_of_an_idle_servers_file_holds_its_games(client, database, tmp_path):
    sit(client, "you", "cpu:easy")

    def copied():
        with closing(sqlite3.connect(shutil.copy(database, tmp_path / "copy.db"))) as copy:
            return copy.execute("SELECT count(*) FROM tables").fetchone() == (1,)

    assert wait_until(copied)


def test_two_servers_behind_a_pooler_see_each_others_moves(postgres, monkeypatch):
    monkeypatch.setattr(event_stream, "HEARTBEAT_SECONDS", 600)
    with (
        postgres.pooled(postgres.new_database()) as database,
        in_thread(make_app(f"{database}?pgbouncer=true")) as one,
        httpx.Client(base_url=one.url, timeout=30) as first,
        TestClient(make_app(database)) as second,
    ):
        host, guest = friends(first, cargo=CARGO)
        with host.stream() as views:
            for turn, weight in enumerate("123456789"):
                host.play(weight)
                guest.via(second).play(weight)
                seen = next(view for view in views if view["turn"] > turn)
        assert seen["over"]


def test_a_url_means_what_it_does_to_libpq(postgres):
    database = postgres.new_database()
    for url in (
        postgres.by_socket(database),
        database.replace("@", f"@127.0.0.1:{free_port()},") + "?target_session_attrs=read-write",
    ):
        with TestClient(make_app(url)) as client:
            assert client.get("/healthz").status_code == 200


def test_a_url_keeps_its_own_patience_and_password():
    url = locate("postgres://me:a/b?c%20d@localhost/games?connect_timeout=25")
    given = driver_arguments(url)
    assert (given["connect_timeout"], given["password"]) == ("25", "a/b?c d")
    assert describe(url) == "postgresql://me@localhost/games"


@pytest.mark.parametrize("routed", ["10.20.3.4", "100.101.1.2", None])
def test_an_invitation_prefers_the_real_network_and_offers_the_rest(database, monkeypatch, routed):
    adapters = {
        "Ethernet 2": "192.168.56.1",
        "VMware Network Adapter VMnet8": "192.168.80.1",
        "bridge100": "192.168.64.1",
        "Tailscale": "100.101.1.2",
        "Wi-Fi": "10.20.3.4",
    }
    addresses = {
        n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in adapters.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: dict.fromkeys(adapters, SimpleNamespace(isup=True))
    )
    monkeypatch.setattr(home_network, "default_route", lambda: routed)
    assert home_network.home_hosts()[0] == "10.20.3.4"

    app = make_app(database, home_host="10.20.3.4")
    with TestClient(app, base_url="http://localhost") as client:
        host = sit(client, "you", "open")
        assert set(ok(host.get("/invitation"))["homes"]) == set(adapters.values())
        for asked, given in (("192.168.64.1", "192.168.64.1"), ("evil.example", "10.20.3.4")):
            assert ok(host.get("/invitation", home=asked))["url"].startswith(f"http://{given}/")


def test_the_server_listens_again_when_its_socket_is_closed_under_it(database):
    app, listener = make_app(database), listen("127.0.0.1", 0)
    url, server = (
        f"http://127.0.0.1:{listener.getsockname()[1]}/healthz",
        Server(configure(lambda: app), listener),
    )
    thread = threading.Thread(target=server.run, args=([listener],))
    thread.start()
    try:
        wait_until(lambda: server.started)
        (deaf,) = server.servers
        deaf.get_loop().call_soon_threadsafe(deaf.close)
        wait_until(lambda: server.servers != [deaf])
        assert httpx.get(url, timeout=30).status_code == 200
    finally:
        server.should_exit = True
        thread.join()
