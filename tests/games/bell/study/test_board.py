from pkgutil import resolve_name
from random import Random

import pytest

from yomiai.games.bell.deal import deal
from yomiai.games.bell.notation import replay
from yomiai.games.bell.rules import start
from yomiai.games.bell.solver import solve
from yomiai.games.bell.solver.player import odds
from yomiai.games.bell.solver.solution import quietly
from yomiai.games.bell.study import board
from yomiai.games.bell.study.jobs import position_job

CARGO = "2m 4 3c 1 1h 3 2 5"


@pytest.fixture(scope="module")
def figures():
    answers = {}

    def of(position):
        later = position_job(position)
        job = later.job
        if job not in answers:
            answers[job] = resolve_name(job.task)(*job.args, progress=quietly)
        return later.finish(answers[job])

    return of


def test_every_step_of_a_line_is_what_a_fresh_solve_gives(figures):
    rng = Random(3)
    for _ in range(2):
        position = replay(CARGO)
        while not position.over:
            found, solved = figures(position), solve(position)
            assert found["value"] == pytest.approx(solved.value, abs=1e-9)
            assert found["strategy"] == [odds(solved, side) for side in (0, 1)]
            assert abs(found["payoff"] - solved.payoff).max() < 1e-6
            position = position.dive(*(rng.choice(position.legal(side)[:10]) for side in (0, 1)))
        assert figures(position)["choices"] == []


def test_the_first_two_dives_share_one_heavy_job_and_the_rest_are_light():
    cargo = "2c 4 3m 5 1h 3 4b 2 5"
    jobs = [position_job(replay(f"{cargo} | {line}")).job for line in ("", "4:6", "1:1")]
    assert len(set(jobs)) == 1 and jobs[0].heavy
    for line in ("4:6 7:3", "8+9:1"):
        assert not position_job(replay(f"{cargo} | {line}")).job.heavy


def test_a_readers_outlooks_average_to_the_value(figures):
    found = figures(replay(f"{CARGO} | 5:2"))
    outlooks = found["choices"][0]["outlooks"]
    assert len(outlooks) == 21
    assert sum(each["chance"] for each in outlooks) == pytest.approx(1, abs=1e-4)
    mean = sum(each["chance"] * each["expected"] for each in outlooks)
    assert mean == pytest.approx(found["value"], abs=1e-4)


def test_a_kept_line_is_not_solved_again_and_the_cap_holds():
    cap = 6 * board.OVERHEAD_BYTES
    lines = board.SolvedLines(cap)

    def had_to_solve(position):
        stages = []
        lines.solve(position, lambda stage, done: stages.append(stage))
        return bool(stages)

    assert had_to_solve(replay("3 1 4 2 5"))
    assert not had_to_solve(replay("3 1 4 2 5 | 3:4"))

    rng = Random(1)
    for _ in range(12):
        position = start(deal(rng))
        for weight in range(1, 5):
            position = position.dive((weight,), (weight,))
        assert had_to_solve(position)
        assert lines.nbytes <= cap
    assert not had_to_solve(position)
    assert had_to_solve(replay("3 1 4 2 5 | 3:4"))
