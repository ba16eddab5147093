import asyncio
import json
import os

import psutil
import pytest

from yomiai.games.contract import Job
from yomiai.workers.lane import Lane, NoRoom
from yomiai.workers.pool import Workers
from yomiai.workers.queue import Asker, Priority, Ticket
from yomiai.workers.worker import JobFailed

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


def job(name, *args, **more):
    return Job(f"tests.workers.tasks:{name}", tuple(map(str, args)), **more)


def submit(lane, job, address="a", priority=Priority.PAGE, **more):
    ticket = Ticket(job, **more)
    lane.submit(ticket, Asker(address, priority))
    return ticket


async def echo(lane):
    return json.loads(await submit(lane, job("echo", "海")).answer)


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


@pytest.fixture
async def lane():
    lane = Lane(capacity=3, idle_seconds=60)
    yield lane
    lane.close()


async def test_jobs_share_one_other_process_of_low_priority(lane):
    first, second = await echo(lane), await echo(lane)
    assert first == second
    assert first["text"] == "海"
    assert first["pid"] != os.getpid()
    assert psutil.Process(first["pid"]).nice() >= 10


async def test_the_queue_is_bounded_and_tells_progress(lane, tmp_path):
    running, _, last = (submit(lane, job("wait_for", tmp_path / "go")) for _ in range(3))
    with pytest.raises(NoRoom):
        submit(lane, job("echo", ""))
    await until(lambda: (running.stage, running.progress) == ("compile", 0.25))
    assert (last.stage, lane.ahead_of(last)) == ("queue", 2)
    (tmp_path / "go").touch()
    assert await last.answer == await running.answer


@pytest.mark.parametrize("newcomer", [("b", Priority.PAGE), ("a", Priority.GAME)])
async def test_one_address_cannot_fill_the_queue_against_another_or_a_game(lane, newcomer):
    *_, last = (submit(lane, job("echo", number)) for number in range(3))
    admitted = submit(lane, job("echo", "new"), *newcomer)
    assert isinstance(last.answer.exception(), NoRoom)
    assert json.loads(await admitted.answer)["text"] == "new"


async def test_a_job_that_nobody_waits_for_is_never_run(lane):
    abandoned = submit(lane, job("die"), wanted=lambda: False)
    with pytest.raises(NoRoom):
        await abandoned.answer
    assert not len(lane)


@pytest.mark.parametrize(
    ("failing", "cause"),
    [
        (job("fail"), "no luck"),
        (job("die"), "stopped"),
        (job("echo")._replace(args=(lambda: None,)), "pickle"),
    ],
)
async def test_a_failed_job_is_logged_and_does_not_stop_the_lane(lane, caplog, failing, cause):
    with pytest.raises(JobFailed, match=cause):
        await submit(lane, failing).answer
    assert cause in caplog.text
    assert (await echo(lane))["text"] == "海"


async def test_a_worker_that_cannot_start_fails_its_job_and_not_the_lane(lane, caplog, monkeypatch):
    def no_thread(_):
        raise RuntimeError("can't start new thread")

    with monkeypatch.context() as patch:
        patch.setattr("threading.Thread.start", no_thread)
        with pytest.raises(JobFailed, match="new thread"):
            await asyncio.wait_for(submit(lane, job("echo", "")).answer, 10)
    assert "new thread" in caplog.text
    assert (await echo(lane))["text"] == "海"


async def test_a_process_that_hangs_is_replaced(lane, caplog, monkeypatch):
    hung = (await echo(lane))["pid"]
    with monkeypatch.context() as patch:
        patch.setattr(lane, "deadline_seconds", 0.2)
        with pytest.raises(JobFailed, match=r"no answer in 0\.2 s"):
            await submit(lane, job("freeze")).answer
    assert "no answer" in caplog.text
    assert (await echo(lane))["pid"] != hung
    await until(lambda: not psutil.pid_exists(hung))


async def test_an_idle_process_ends_and_another_starts_when_needed():
    lane = Lane(capacity=1, idle_seconds=0.01)
    first = (await echo(lane))["pid"]
    await until(lambda: not psutil.pid_exists(first))
    assert (await echo(lane))["pid"] != first
    lane.close()


async def test_a_light_job_never_waits_behind_a_heavy_one(tmp_path):
    workers, heavy = Workers(), job("wait_for", tmp_path / "never", heavy=True)
    stuck = submit(workers.lane(heavy), heavy)
    assert (await echo(workers.lane(job("echo"))))["text"] == "海"
    assert not stuck.answer.done()
    workers.close()
    assert stuck.answer.cancelled()
