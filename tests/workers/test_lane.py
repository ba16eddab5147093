import json
import os

import psutil
import pytest

from tests.servers import wait_until
from yomiai.games.contract import Job
from yomiai.workers.lane import JobFailed, Lane, QueueFull
from yomiai.workers.pool import Workers


def job(name, *args, **more):
    return Job(f"tests.workers.tasks:{name}", tuple(map(str, args)), **more)


def echo(lane):
    return json.loads(lane.submit(job("echo", "海")).answer.result(60))


@pytest.fixture
def lane():
    lane = Lane(capacity=2, idle_seconds=60)
    yield lane
    lane.close()


def test_jobs_share_one_other_process_of_low_priority(lane):
    first, second = echo(lane), echo(lane)
    assert first == second
    assert first["text"] == "海"
    assert first["pid"] != os.getpid()
    assert psutil.Process(first["pid"]).nice() >= 10


def test_the_queue_is_bounded_and_tells_progress(lane, tmp_path):
    running, waiting = (lane.submit(job("wait_for", tmp_path / "go")) for _ in range(2))
    with pytest.raises(QueueFull):
        lane.submit(job("echo", ""))
    wait_until(lambda: (running.stage, running.progress) == ("compile", 0.25))
    assert (waiting.stage, lane.ahead_of(waiting)) == ("queue", 1)
    (tmp_path / "go").touch()
    assert waiting.answer.result(60) == running.answer.result(60)


@pytest.mark.parametrize(("name", "cause"), [("fail", "no luck"), ("die", "stopped")])
def test_a_failed_job_does_not_stop_the_lane(lane, name, cause):
    with pytest.raises(JobFailed, match=cause):
        lane.submit(job(name)).answer.result(60)
    assert echo(lane)["text"] == "海"


def test_an_idle_process_ends_and_another_starts_when_needed():
    lane = Lane(capacity=1, idle_seconds=0.05)
    first = echo(lane)["pid"]
    wait_until(lambda: not psutil.pid_exists(first))
    assert echo(lane)["pid"] != first
    lane.close()


def test_a_light_job_never_waits_behind_a_heavy_one(tmp_path):
    workers, heavy = Workers(), job("wait_for", tmp_path / "never", heavy=True)
    stuck = workers.lane(heavy).submit(heavy)
    assert echo(workers.lane(job("echo")))["text"] == "海"
    assert not stuck.answer.done()
    workers.close()
    assert isinstance(stuck.answer.exception(), JobFailed)


def test_a_job_that_cannot_be_sent_fails_and_nobody_waits_for_ever(lane):
    unsendable = job("echo")._replace(args=(lambda: None,))
    with pytest.raises(JobFailed, match="pickle"):
        lane.submit(unsendable).answer.result(60)
    assert echo(lane)["text"] == "海"
