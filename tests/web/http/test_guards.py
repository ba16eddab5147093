"""Limits, proxies and headers."""

from contextlib import ExitStack
from random import Random

import httpx
import pytest
from starlette.testclient import TestClient

from tests.players import ask, finish, problem, sit
from tests.servers import in_thread, make_app, wait_until
from yomiai.web.settings import Limits

TWO_TABLES = Limits(tables_per_hour=2)
POLICY = "Content-Security-Policy"


def statuses(database, forwarded, **settings):
    app = make_app(database, limits=TWO_TABLES, **settings)
    with TestClient(app, client=("127.0.0.1", 1)) as client:
        found = []
        for address in forwarded:
            client.headers["X-Forwarded-For"] = address
            found.append(ask(client, "you", "you").status_code)
        return found


def test_tables_from_one_address_are_limited_and_the_allowance_comes_back(database, clock):
    with TestClient(make_app(database, clock, limits=TWO_TABLES)) as client:
        player, _ = sit(client, "you", "you"), sit(client, "you", "you")
        refused = ask(client, "you", "you")
        assert problem(refused) == (429, "too_many_tables")
        assert player.play()["version"] == 1
        clock.advance(seconds=int(refused.headers["Retry-After"]) + 1)
        assert [ask(client, "you", "you").status_code for _ in range(2)] == [201, 429]


def test_forwarded_addresses_are_believed_only_from_a_named_proxy(database):
    three = ["192.0.2.1", "192.0.2.2", "192.0.2.3"]
    assert statuses(database, three) == [201, 201, 429]
    assert statuses(database, three, trusted_proxies=("192.0.2.99",)) == [201, 201, 429]
    assert statuses(database, three, trusted_proxies=("127.0.0.1/32",)) == [201, 201, 201]


@pytest.mark.parametrize(
    "forwarded",
    [
        [f"192.0.2.{n}, 192.0.2.200" for n in range(3)],
        [f"2001:db8::{n}" for n in range(3)],
    ],
)
def test_one_household_cannot_pass_for_several(database, forwarded):
    assert statuses(database, forwarded, trusted_proxies=("127.0.0.1",)) == [201, 201, 429]


@pytest.mark.parametrize(
    ("limits", "status"), [(Limits(streams_per_address=2), 429), (Limits(streams=2), 503)]
)
def test_open_streams_are_limited_and_a_closed_one_makes_room(database, limits, status):
    app = make_app(database, limits=limits)
    with in_thread(app) as server, httpx.Client(base_url=server.url, timeout=30) as http:
        player = sit(http, "you", "open")
        with ExitStack() as streams:
            for _ in range(2):
                streams.enter_context(player.stream())
            assert problem(player.get("/events")) == (status, "too_many_streams")

        def opens():
            with http.stream("GET", f"{player.path}/events") as response:
                return response.status_code == 200

        assert wait_until(opens)


@pytest.mark.parametrize("path", ["/", "/nowhere", "/healthz", "/api/tables/none"])
def test_every_answer_carries_a_strict_policy(client, path):
    policy = client.get(path).headers[POLICY]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_a_picture_that_could_hold_a_script_carries_the_policy_too(client):
    static = f"/static/{client.get('/healthz').headers['x-build']}/"
    assert "default-src 'none'" in client.get(f"{static}icons/icon.svg").headers[POLICY]
    assert client.get(f"{static}kit.js").headers["X-Content-Type-Options"] == "nosniff"


def test_only_named_sites_may_frame_a_page(client, tmp_path):
    assert client.get("/").headers[POLICY].endswith("frame-ancestors 'none'")
    with TestClient(make_app(tmp_path / "other.db", embed_from=("https://blog.example",))) as open_:
        assert open_.get("/").headers[POLICY].endswith("frame-ancestors https://blog.example")


@pytest.mark.parametrize("path", ["/games/crash", "/crash", "/games/api/crash"])
def test_a_crash_is_answered_like_any_other_problem(database, path):
    app = make_app(database, root_path="/games")
    for route in ("/crash", "/api/crash"):
        app.get(route)(lambda: 1 / 0)
    with TestClient(app, raise_server_exceptions=False) as client:
        answer, usual = client.get(path), client.get("/games/")
    assert answer.status_code == 500
    for name in (POLICY, "X-Content-Type-Options", "Referrer-Policy"):
        assert answer.headers[name] == usual.headers[name]
    if "api" in path:
        assert problem(answer) == (500, "server_error")
    else:
        assert '"/games/static/' in answer.text


@pytest.mark.parametrize("root", ["/bell", "/million", "/t", "/api", "/static"])
def test_a_sub_path_may_be_named_like_a_page(database, clock, root):
    with TestClient(make_app(database, clock, root_path=root), follow_redirects=False) as client:
        table, build = sit(client, "you", "open"), client.get("/").headers["X-Build"]
        pages = ["/", "/bell", "/bell/rules", "/million", "/million/rules", f"/t/{table.id}"]
        seen = set()
        for path in [*pages, table.path, f"/static/{build}/icons/icon.svg"]:
            stripped, kept = client.get(path), client.get(root + path)
            assert (stripped.status_code, stripped.text) == (200, kept.text)
            seen.add(kept.text)
        assert len(seen) == len(pages) + 2


def test_every_route_is_found_when_a_proxy_strips_a_sub_path_named_like_it(database):
    for root in ("/bell", "/api"):
        with TestClient(make_app(database, root_path=root)) as client:
            api = [path for path in client.get("/openapi.json").json()["paths"] if "{" not in path]
            pages = [
                f"/bell/{name}" for name in ("review", "study", "board", "puzzles", "mistakes")
            ]
            # No route takes OPTIONS, so one that is found answers 405 and does no work.
            assert {client.options(path).status_code for path in (*api, *pages)} == {405}


def test_a_seed_decides_every_deal_and_choice(tmp_path):
    def played(name, seed):
        with TestClient(make_app(tmp_path / name, rng=Random(seed))) as client:
            return finish(sit(client, "you", "cpu:easy"))["record"]

    assert played("a.db", 1) == played("b.db", 1) != played("c.db", 2)
