"""Clients that send too much, too slowly, or never read."""

import socket
import subprocess
import time
from contextlib import suppress
from urllib.parse import urlsplit

import httpx
import pytest

from tests.players import problem, sit
from tests.servers import Served, wait_until
from yomiai.web.runtime import protocol

pytestmark = pytest.mark.slow

GET = b"GET /healthz HTTP/1.1\r\nHost: here\r\n"
POST = b"POST /api/tables HTTP/1.1\r\nHost: here\r\nContent-Length: %d\r\n\r\n"


def connect(server):
    return socket.create_connection(("127.0.0.1", urlsplit(server.url).port), timeout=30)


def read_until_closed(connection):
    received = b""
    with suppress(ConnectionError):
        while more := connection.recv(65536):
            received += more
    return received


@pytest.mark.parametrize("sizes", [[70_000], [1000] * 70, [4_000_000]])
def test_too_many_bytes_of_headers_get_431(live, caplog, sizes):
    headers = {f"X-{number}": "a" * size for number, size in enumerate(sizes)}
    assert problem(httpx.get(live.url, headers=headers, timeout=30)) == (431, "headers_too_large")
    assert "bytes of headers" in caplog.text


def test_the_limit_on_headers_is_for_each_request(live):
    with httpx.Client(base_url=live.url, headers={"Cookie": "a" * 60_000}, timeout=30) as http:
        assert [sit(http, "you", "you").play()["version"] for _ in range(2)] == [1, 1]


@pytest.mark.parametrize(
    "sent",
    [b"", GET, POST % 10 + b"{", GET + b"\r\n" + GET, POST % 20_000 + b"x" * 19_000],
    ids=["nothing", "some headers", "some body", "a second request", "a refused body"],
)
def test_a_request_that_never_ends_is_hung_up_on(live, monkeypatch, sent):
    monkeypatch.setattr(protocol, "REQUEST_SECONDS", 0.2)
    with connect(live) as connection:
        connection.sendall(sent)
        assert b"201" not in read_until_closed(connection)[:20]


def test_a_trickle_of_bytes_does_not_put_off_the_deadline(live, monkeypatch):
    monkeypatch.setattr(protocol, "REQUEST_SECONDS", 0.2)
    with connect(live) as connection, pytest.raises(ConnectionError):
        connection.sendall(GET + b"X: ")
        wait_until(lambda: connection.sendall(b"a"))


def test_a_quiet_stream_outlasts_that_deadline(live, monkeypatch):
    monkeypatch.setattr(protocol, "REQUEST_SECONDS", 1)
    with httpx.Client(base_url=live.url, timeout=30) as http:
        host = sit(http, "you", "open")
        with host.stream() as views:
            next(views)
            time.sleep(1.2)
            host.invite()
            assert next(views)["started"]


def test_a_connection_that_rests_between_requests_outlasts_it_too(live, monkeypatch):
    monkeypatch.setattr(protocol, "REQUEST_SECONDS", 1)
    with connect(live) as connection:
        connection.sendall(GET + b"\r\n")
        time.sleep(1.2)
        connection.sendall(GET + b"Connection: close\r\n\r\n")
        assert read_until_closed(connection).count(b"200 OK") == 2


def test_shutdown_is_quiet_with_clients_that_are_stuck(database):
    with (
        Served(database, stderr=subprocess.PIPE) as server,
        connect(server) as deaf,
        connect(server) as mute,
    ):
        # Far more answers than any buffer holds, and none of them read.
        deaf.sendall(b"GET /openapi.json HTTP/1.1\r\nHost: here\r\n\r\n" * 1000)
        mute.sendall(POST % 10 + b"{")
        deaf.recv(1)
        httpx.get(f"{server.url}/healthz", timeout=30)
        server.process.terminate()
        assert server.process.communicate(timeout=30)[1] == ""
