import re
import socket

import httpx
import pytest

from tests.nginx import nginx
from tests.players import CARGO, friends, ok
from tests.servers import Served

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("slash", ["", "/"], ids=["prefix kept", "prefix stripped"])
def test_friends_play_under_a_sub_path(database, tmp_path, slash):
    with (
        Served(database, "--root-path", "/games", "--trusted-proxy", "127.0.0.1") as server,
        nginx(tmp_path, server.url + slash) as front,
        httpx.Client(base_url=f"{front}/games", timeout=30, follow_redirects=True) as http,
    ):
        host, guest = friends(http, cargo=CARGO)
        link = ok(host.get("/invitation"))["url"]
        assert link.startswith(f"{front}/games/t/{host.id}")
        assert "/games/static/" in http.get(link).text
        assert http.get(f"{front}/games").status_code == 200
        with host.stream() as views:
            next(views)
            guest.play("6")
            assert next(views)["sides"][1]["chosen"]


def test_a_sites_own_rules_and_a_missing_host_header_do_no_harm(database, tmp_path):
    with (
        Served(database, "--root-path", "/games") as server,
        nginx(tmp_path, server.url) as front,
        httpx.Client(base_url=front, timeout=30) as http,
    ):
        script = re.search(r'"(/games/static/[^"]+\.js)"', http.get("/games/").text)[1]
        assert [http.get(path).status_code for path in (script, "/own.js")] == [200, 410]
        # HTTP/1.0 may leave the header out, as HTTP/3 does.
        with socket.create_connection(("127.0.0.1", http.base_url.port), 30) as connection:
            connection.sendall(b"GET /games/ HTTP/1.0\r\n\r\n")
            assert b"http://games.example/games/" in connection.makefile("rb").read()
