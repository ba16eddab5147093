"""Whose turn it is at the device's one solver."""

import asyncio
import json

import pytest

from tests.devices import Runner, Storage, device_client
from tests.players import CARGO, finish, ok, problem, sit
from tests.servers import wait_until
from yomiai.device.brought import Brought, file_of
from yomiai.device.jobs import work
from yomiai.games.bell.game import SalvageBell

BELL = SalvageBell()
REVIEW = {"record": f"{CARGO} | 1:1 2:2 3:3 4:4 5:5 6:6 7:7 8:8 9:9"}
DROP_ONE = {"": {"1": 1.0}, **{f"1:{weight}": {"2": 1.0} for weight in range(1, 10)}}


class Held(Runner):
    """Its heavy jobs end when the test gives an answer. Its light ones are only counted."""

    def __init__(self):
        self.heavy, self.light, self.answer = [], [], None

    async def apart(self, job):
        self.heavy.append(json.loads(job))
        while self.answer is None:
            await asyncio.sleep(0.01)
        if isinstance(self.answer, Exception):
            raise self.answer
        return json.dumps(self.answer)

    async def here(self, job):
        self.light.append(job)
        return json.dumps({"1:1 2:2": {"3": 1.0}})

    def began(self, count):
        wait_until(lambda: len(self.heavy) >= count)
        return [task.partition(":")[2] for task, _ in self.heavy]


@pytest.fixture
def runner():
    return Held()


@pytest.fixture
def storage():
    return Storage()


@pytest.fixture
def device(runner, storage, clock):
    with device_client(storage=storage, runner=runner, clock=clock) as device:
        yield device


def review(device, **more):
    return device.post("/api/bell/review", json={**REVIEW, **more})


def ready(player):
    return wait_until(lambda: (view := player.view())["legal"] and view)


def test_a_review_shows_its_progress_and_is_kept(device, runner, storage):
    assert review(device).status_code == 202
    assert review(device).json() == {"stage": "solve", "progress": 0.5, "ahead": 0}
    runner.answer = {**REVIEW, "dives": []}
    wait_until(lambda: storage.notes)
    with device_client(storage=storage, runner=runner) as later:
        assert ok(review(later)).items() >= runner.answer.items()
    assert len(runner.heavy) == 1


def test_a_game_takes_the_solver_from_a_review(device, runner):
    review(device)
    assert sit(device, "you", "cpu:easy").play()["turn"] == 1
    hard = sit(device, "you", "cpu:hard", cargo=CARGO)
    assert runner.began(2) == ["review", "opening"]
    assert review(device).json() == {"stage": "queue", "progress": 0.0, "ahead": 1}
    runner.answer = DROP_ONE
    ready(hard)
    review(device)
    assert runner.began(3) == ["review", "opening", "review"]


def test_hard_games_begin_at_once_on_brought_deals_and_then_on_one_solved_between_games(
    device, runner, storage
):
    def begin():
        view = sit(device, "you", "cpu:hard").view()
        assert view["legal"]
        return view["cargo"]

    finish(sit(device, "you", "you"))
    cargoes = [begin() for _ in Brought([BELL]).deals(BELL)]
    assert len(set(cargoes)) == len(cargoes) > 1
    assert not runner.heavy

    finish(sit(device, "you", "you"))
    assert runner.began(1) == ["opening"]
    assert begin() == cargoes[0]
    runner.answer, notes = DROP_ONE, len(storage.notes)
    wait_until(lambda: len(storage.notes) > notes)
    assert [begin(), begin()] == [runner.heavy[0][1][0], cargoes[1]]


def test_a_brought_day_needs_no_search(device, runner, clock):
    day = json.loads(brought_lines()[-1][2])
    clock.advance(days=4000)
    assert ok(device.get(f"/api/bell/daily?date={day['date']}"))["best"] == day["best"]
    assert not runner.light


def brought_lines():
    return [line.split("\t") for line in file_of(BELL).read_text("utf-8").splitlines()]


@pytest.mark.slow
@pytest.mark.parametrize("line", [0, 40, -1])
def test_brought_answers_are_what_their_jobs_give(line):
    def rounded(text):
        answer = json.loads(text, parse_float=lambda number: round(float(number), 5))
        # Processors round a budget differently in its last place, and so repeat other mixes.
        if rival := answer.get("rival"):
            rival["mixes"] = {frozenset(mix["odds"].items()) for mix in rival["mixes"]}
        return answer

    job, _, answer = brought_lines()[line]
    assert rounded(work(job, lambda stage, done: None)) == rounded(answer), "scripts.solve_ahead"


def test_a_move_is_answered_before_the_cpu_thinks_of_its_next(device, runner):
    runner.answer = DROP_ONE
    player = sit(device, "you", "cpu:hard", cargo="1 2 3 4 1b 2b 3m 4m 5")
    ready(player)
    player.play("1")
    told = player.play("2")
    assert (told["turn"], told["thinking"]["stage"]) == (2, "solve")
    assert not [job for job in runner.light if "later" in job]
    assert player.view()["legal"]


def test_a_failed_job_is_told_and_tried_again_only_after_a_pause(device, runner, clock):
    runner.answer = MemoryError()
    wait_until(lambda: review(device).status_code != 202)
    assert problem(review(device)) == (503, "solver_failed")
    player = sit(device, "you", "cpu:hard", cargo=CARGO)
    wait_until(lambda: player.view()["thinking"]["stage"] == "failed")
    assert len(runner.heavy) == 2
    runner.answer = DROP_ONE
    clock.advance(seconds=5)
    ready(player)
