"""The hard CPU at a table: the real solver, in real workers."""

import subprocess
import sys

import httpx
import pytest
from starlette.testclient import TestClient

from tests.players import CARGO, ask, ok, problem, sit
from tests.servers import make_app, wait_until
from yomiai.games.bell.cpu import hard
from yomiai.games.contract import Job
from yomiai.web.settings import Limits
from yomiai.workers import jobs

pytestmark = pytest.mark.slow

COMPILE_SECONDS = 400
OTHER_CARGOS = ["5m 2 4 4 1b 3b 2 2m 3", "4m 4 3c 2 4 1h 3 2h 5"]


def ready(player):
    return wait_until(lambda: (v := player.view())["thinking"] is None and v, COMPILE_SECONDS)


def test_an_unseen_cargo_shows_progress_and_then_starts_at_once_even_after_a_restart(database):
    with TestClient(make_app(database)) as client:
        player = sit(client, "you", "cpu:hard", cargo=CARGO)
        view = player.view()
        assert view["thinking"]["stage"] in ("queue", "compile", "solve")
        assert (view["legal"], view["waiting_for"]) == ([], [1])
        assert problem(player.send(0, "1")) == (409, "not_your_turn")
        for _ in range(3):
            assert ready(player)["sides"][1]["seal"]
            player.play()
    with TestClient(make_app(database)) as client:
        assert ask(client, "cpu:hard", "you", cargo=CARGO).json()["view"]["legal"]
        player = player.via(client)
        while not ready(player)["over"]:
            player.play()


def test_new_hard_games_start_at_once_from_the_stock(database):
    with TestClient(make_app(database, stock=1)) as client:
        store = client.app.state.services.store
        wait_until(lambda: client.portal.call(store.unused_stock, "bell"), COMPILE_SECONDS)
        assert all(ask(client, "you", "cpu:hard").json()["view"]["legal"] for _ in range(50))


def test_a_stocked_deal_whose_answer_is_under_another_tasks_key_is_solved_again(client):
    store = client.app.state.services.store
    key = jobs.key(Job("yomiai.games.bell.rival.solving:opening", (CARGO,)))
    client.portal.call(store.save_answer, key, "{}", 0)
    client.portal.call(store.add_stock, key, "bell", {"cargo": CARGO}, 0, 0)
    view = ready(sit(client, "you", "cpu:hard"))
    assert view["cargo"] == CARGO
    assert view["legal"]


@pytest.fixture
def stuck_solver(monkeypatch, tmp_path):
    def never(manifest):
        path = str(tmp_path / str(hash(manifest)))
        return Job("tests.workers.tasks:wait_for", (path,), heavy=True, keep=True)

    monkeypatch.setattr(hard, "opening_job", never)


@pytest.mark.usefixtures("stuck_solver")
@pytest.mark.parametrize(
    ("limits", "refusal"),
    [
        (Limits(solver_queue=2), (503, "solver_busy")),
        (Limits(solves_per_hour=2), (429, "too_much_solving")),
    ],
)
def test_too_much_solving_is_refused_while_other_tables_play_on(database, limits, refusal):
    with TestClient(make_app(database, limits=limits)) as client:
        waiting = [sit(client, "you", "cpu:hard", cargo=cargo) for cargo in OTHER_CARGOS]
        assert waiting[1].view()["thinking"] == {"stage": "queue", "progress": 0, "ahead": 1}
        refused = ask(client, "you", "cpu:hard", cargo=CARGO)
        assert problem(refused) == refusal
        assert int(refused.headers["Retry-After"]) > 0
        assert ask(client, "you", "cpu:hard", cargo=OTHER_CARGOS[0]).status_code == 201
        assert sit(client, "you", "cpu:normal").play()["turn"] == 1


@pytest.mark.usefixtures("stuck_solver")
def test_giving_an_open_seat_to_hard_counts_as_solving(database):
    with TestClient(make_app(database, limits=Limits(solves_per_hour=1))) as client:
        first, second = (sit(client, "you", "open", cargo=cargo) for cargo in OTHER_CARGOS)
        assert ok(first.post("/start", {"fill": "cpu:hard"}))["thinking"]
        assert problem(second.post("/start", {"fill": "cpu:hard"})) == (429, "too_much_solving")
        assert ok(second.post("/start", {"fill": "cpu:easy"}))["legal"]


@pytest.mark.usefixtures("stuck_solver")
@pytest.mark.parametrize("limits", [Limits(tables_per_hour=1), Limits(solver_queue=1)])
def test_a_refused_table_uses_up_no_stock(database, limits):
    with TestClient(make_app(database, limits=limits)) as client:
        store = client.app.state.services.store
        client.portal.call(store.add_stock, "key", "bell", {"cargo": CARGO}, 0, 0)
        sit(client, "you", "cpu:hard", cargo=OTHER_CARGOS[0])
        assert ask(client, "you", "cpu:hard").status_code in (429, 503)
        client.portal.call(store.ping)
        assert client.portal.call(store.unused_stock, "bell") == 1


@pytest.mark.usefixtures("stuck_solver")
def test_a_game_goes_before_reviews_and_another_address_before_the_rest(database):
    app = make_app(database, trusted_proxies=("127.0.0.1",))
    with TestClient(app, client=("127.0.0.1", 1)) as client:

        def review(weight, address):
            body, sender = {"record": f"{CARGO} | {weight}:1"}, {"X-Forwarded-For": address}
            return ok(client.post("/api/bell/review", json=body, headers=sender))["ahead"]

        sit(client, "you", "cpu:hard", cargo=OTHER_CARGOS[0])
        assert [review(weight, "192.0.2.1") for weight in range(1, 5)] == [1, 2, 3, 4]
        assert review(5, "192.0.2.2") == 2
        assert sit(client, "you", "cpu:hard", cargo=CARGO).view()["thinking"]["ahead"] == 1


@pytest.mark.usefixtures("stuck_solver")
def test_a_job_is_dropped_unless_someone_polls_or_streams(live, monkeypatch):
    with httpx.Client(base_url=live.url, timeout=30) as http:
        running = sit(http, "you", "cpu:hard", cargo=OTHER_CARGOS[0])
        wait_until(lambda: running.view()["thinking"]["stage"] != "queue")
        monkeypatch.setattr(jobs, "WANTED_SECONDS", 0)
        streamed = sit(http, "you", "cpu:hard", cargo=OTHER_CARGOS[1])
        with streamed.stream() as views:
            next(views)
            ok(ask(http, "you", "cpu:hard", cargo=CARGO))
            last = ok(ask(http, "you", "cpu:hard", cargo="1h 2h 3m 2m 4 3 5 4 3"))
            assert last["view"]["thinking"]["ahead"] == 2


def test_a_solver_that_keeps_failing_says_so_and_play_resumes_when_it_mends(live, monkeypatch):
    monkeypatch.setattr(hard, "opening_job", lambda _: Job("tests.workers.tasks:fail", heavy=True))
    with httpx.Client(base_url=live.url, timeout=60) as http:
        player = sit(http, "you", "cpu:hard", cargo=CARGO)
        with player.stream() as views:
            next(view for view in views if view["thinking"]["stage"] == "failed")
        assert player.view()["thinking"]["stage"] == "failed"
        monkeypatch.undo()
        assert wait_until(lambda: player.view()["legal"])


def test_the_server_never_imports_numba():
    check = "import sys, yomiai.cli, yomiai.web.runtime.server; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
