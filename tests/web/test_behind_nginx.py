import httpx
import pytest

from tests.nginx import nginx
from tests.players import CARGO, friends, ok
from tests.servers import Served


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
