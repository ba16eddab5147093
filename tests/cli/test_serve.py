import os
import signal
import subprocess
import sys

import httpx
import pytest
from typer.testing import CliRunner

from tests.players import sit
from tests.servers import Served, free_port
from yomiai.cli import app
from yomiai.cli.serve import _announce
from yomiai.web.runtime.server import listen
from yomiai.web.settings import Settings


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


def test_a_password_stays_out_of_the_message():
    with listen("127.0.0.1", 0) as closed:
        port = closed.getsockname()[1]
    line = refusal("--database", f"postgresql://me:hunter2@127.0.0.1:{port}/games")
    assert "cannot use the database" in line
    assert "hunter2" not in line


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


def test_sites_to_embed_from_are_spelt_as_origins(served_with, database):
    sites = ["--embed-from", "Blog.example/,http://localhost:3000", "--embed-from", "*.海.example"]
    _, settings = served_with(*sites, YOMIAI_PORT="0", YOMIAI_DATABASE=str(database))
    assert settings.embed_from == (
        "https://blog.example",
        "http://localhost:3000",
        f"https://*.{'海'.encode('idna').decode()}.example",
    )


def test_the_home_network_gets_its_address_and_a_qr_code(capsys):
    _announce("127.0.0.1", 8000, Settings(home_host="192.168.1.5", root_path="/games"))
    printed = capsys.readouterr().out
    assert "http://192.168.1.5:8000/games/" in printed
    assert printed.count("█") > 100
