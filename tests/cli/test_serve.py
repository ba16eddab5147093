import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import httpx
import pytest
from starlette.testclient import TestClient
from typer.testing import CliRunner

from tests.players import ask, ok, sit
from tests.servers import Served, free_port
from yomiai.cli import app
from yomiai.cli.serve import announce
from yomiai.web.app import create_app
from yomiai.web.runtime.server import listen
from yomiai.web.settings import Settings

pytestmark = pytest.mark.slow


def refusal(*arguments, **environment):
    ran = subprocess.run(
        [sys.executable, "-m", "yomiai", "serve", *map(str, arguments)],
        env={**os.environ, "YOMIAI_PORT": "0", **environment},
        capture_output=True,
        encoding="utf-8",
        timeout=60,
        check=False,
    )
    assert ran.returncode != 0
    (line,) = (ran.stdout + ran.stderr).splitlines()
    return line


def test_a_port_in_use_gets_one_line(database):
    with listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in refusal("--port", port, "--database", database)


def test_an_unusable_database_gets_one_line_and_is_left_alone(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("not a database, but somebody's notes " * 10)
    for path in (tmp_path, notes, notes / "below.db"):
        assert f"cannot use the database {path}" in refusal(YOMIAI_DATABASE=str(path))
    assert notes.read_text().startswith("not a database")


def test_a_second_server_on_one_sqlite_file_is_refused_by_any_name(database, tmp_path):
    with Served(database):
        (tmp_path / "link.db").symlink_to(database)
        assert "another server is using" in refusal("--database", tmp_path / "link.db")


def test_another_programs_database_gets_nothing_beside_it(database, tmp_path):
    with closing(sqlite3.connect(database)) as theirs:
        theirs.execute("CREATE TABLE orders (id)")
    assert "another program's tables (orders)" in refusal(DATABASE_URL=f"sqlite:///{database}")
    assert list(tmp_path.iterdir()) == [database]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("postgresql://me:hunter2@127.0.0.1:{}/games", "cannot use the database"),
        ("postgresql://me@127.0.0.1:{}/games?password=hunter2", "cannot use the database"),
        ("postgresql://me@127.0.0.1:{}/games?sslpassword=hunter2", "cannot use the database"),
        ("postgresql://me:a@hunter2@127.0.0.1:{}/games", "%40"),
        ("host=127.0.0.1 port={} password=hunter2", "as a URL"),
    ],
)
def test_a_password_stays_out_of_the_message(given, cause):
    ran = CliRunner().invoke(app, ["serve", "--port", "0", "--database", given.format(free_port())])
    assert cause in ran.stderr
    assert "hunter2" not in ran.output


def test_the_database_in_use_is_named(database):
    with Served(database) as server:
        assert server.process.stdout.readline() == f"Games are kept in {database}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--workers", "2"], "needs --database postgresql"),
        (["--database", "mysql://localhost/games"], "must be sqlite or postgresql"),
        (["--database", "sqlite://"], "needs a file"),
        (["--root-path", "/a b"], "--root-path"),
        (["--trusted-proxy", "everyone"], "--trusted-proxy"),
        (["--embed-from", "*"], "--embed-from"),
        (["--embed-from", "https://blog.example/post"], "with no path"),
        (["--embed-from", "blog.example; script-src"], "--embed-from"),
    ],
)
def test_a_bad_option_names_its_cause(arguments, cause):
    ran = CliRunner().invoke(app, ["serve", *arguments])
    assert ran.exit_code != 0
    assert cause in ran.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_open_streams_cleanly(database, stop):
    with (
        Served(database, stderr=subprocess.PIPE) as server,
        httpx.Client(base_url=server.url, timeout=30) as http,
        sit(http, "you", "open").stream() as views,
    ):
        next(views)
        server.process.send_signal(stop)
        assert list(views) == []
        assert server.process.communicate(timeout=30)[1] == ""


@pytest.fixture
def served_with(monkeypatch):
    """The port and settings that `serve` arrives at."""
    found = []

    def run(listener, settings, _):
        with listener:
            found.append((listener.getsockname()[1], settings))

    def served_with(*arguments, **environment):
        ran = CliRunner().invoke(app, ["serve", *arguments], env=environment)
        assert ran.exit_code == 0, ran.output
        return found.pop()

    monkeypatch.setattr("yomiai.web.runtime.server.run", run)
    return served_with


def test_a_hosts_port_and_database_are_used_unless_ours_are_set(served_with, tmp_path):
    theirs = {"PORT": str(free_port()), "DATABASE_URL": f"sqlite:///{tmp_path}/theirs.db"}
    port, settings = served_with(**theirs)
    assert [str(port), settings.database] == list(theirs.values())
    ours = {"YOMIAI_PORT": str(free_port()), "YOMIAI_DATABASE": f"{tmp_path}/ours.db"}
    port, settings = served_with(**theirs, **ours)
    assert [str(port), settings.database] == list(ours.values())


def test_the_address_that_kubernetes_gives_a_service_is_no_port(served_with, database):
    given = {"YOMIAI_PORT": "tcp://127.0.0.1:80", "PORT": str(free_port())}
    assert served_with("--database", str(database), **given)[0] == int(given["PORT"])


@pytest.mark.parametrize(("peer", "second"), [("::ffff:127.0.0.2", 201), ("::ffff:127.0.1.2", 429)])
def test_an_ipv4_proxy_is_known_on_an_ipv6_socket(served_with, database, peer, second):
    options = ("--trusted-proxy", "127.0.0.0/24", "--tables-per-hour", "1", "--stock", "0")
    _, settings = served_with(*options, "--port", "0", "--database", str(database))
    with TestClient(create_app(settings), client=(peer, 1)) as client:
        for visitor, status in (("192.0.2.1", 201), ("192.0.2.2", second)):
            client.headers["X-Forwarded-For"] = visitor
            assert ask(client, "you", "you").status_code == status


def test_a_link_with_a_token_is_secure_behind_any_tls_proxy(live):
    with httpx.Client(base_url=live.url, timeout=30) as http:
        host = sit(http, "you", "open")
        for headers, origin in [
            ({"X-Forwarded-Proto": "https"}, "https://games.example"),
            ({"X-Forwarded-Proto": "https, http"}, "https://games.example"),
            ({"Forwarded": "for=192.0.2.1;proto=https"}, "https://games.example"),
            ({"Sec-Fetch-Site": "same-origin"}, "https://games.example"),
            ({"Sec-Fetch-Site": "same-origin", "Host": "localhost:80"}, "http://localhost:80"),
            ({"Sec-Fetch-Site": "same-origin", "Host": "[::1]:80"}, "http://[::1]:80"),
            ({}, "http://games.example"),
        ]:
            http.headers = {"Host": "games.example", **headers}
            assert ok(host.get("/invitation", move=True))["url"].startswith(f"{origin}/t/")


def test_sites_to_embed_from_are_spelt_as_origins(served_with, database):
    sites = ["--embed-from", "Blog.example/,http://localhost:3000", "--embed-from", "*.海.example"]
    _, settings = served_with(*sites, YOMIAI_PORT="0", YOMIAI_DATABASE=str(database))
    assert settings.embed_from == (
        "https://blog.example",
        "http://localhost:3000",
        f"https://*.{'海'.encode('idna').decode()}.example",
    )


def test_the_home_network_gets_its_address_and_a_qr_code(capsys):
    announce("127.0.0.1", 8000, Settings(home_host="192.168.1.5", root_path="/games"))
    printed = capsys.readouterr().out
    assert "http://192.168.1.5:8000/games/" in printed
    assert printed.count("█") > 100
