"""The rival's side in the server: which jobs to ask for, and what to make of their answers."""

import json
from random import Random

from yomiai.games.bell import cpu
from yomiai.games.bell.cpu import hard
from yomiai.games.bell.notation import format_choice, format_record
from yomiai.games.bell.rival.history import RECENT_GAMES, Played, as_argument
from yomiai.games.bell.rival.plan import FIRST_BUDGET, Plan, draw, opening_plan
from yomiai.games.bell.rules import Position
from yomiai.games.contract import Job, Json, Later

SEAT = "cpu:rival"

_TASKS = "yomiai.games.bell.rival"

WARM_UP = Job(f"{_TASKS}.learning:warm_up")


def learning_job(history: list[Played], position: Position, side: int) -> Job:
    """Its answer is the memory that a table keeps of the person on `side`."""
    recent = as_argument(history[-RECENT_GAMES:])
    return Job(f"{_TASKS}.learning:learn", (recent, format_record(position), side))


def tells_job(history: list[Played], impression_of: int = 0) -> Job:
    return Job(f"{_TASKS}.learning:find_tells", (as_argument(history), impression_of))


def choose(
    position: Position, side: int, memory: Json | None, budget: int | None, rng: Random
) -> str | Later[str]:
    def action(plan: Plan) -> str:
        return str(draw(plan, position, side, rng))

    if len(position.legal(0)) == len(position.legal(1)) == 1:  # nothing to choose or to guess
        return format_choice(cpu.choose("normal", position, side, rng))
    if position.dives:
        budget = FIRST_BUDGET if budget is None else budget
        arguments = format_record(position), side, json.dumps(memory), budget
        return Later(Job(f"{_TASKS}.tasks:later", arguments, worker=hard.TASKS), action)
    forecast = memory["first_forecast"] if memory else None
    job = hard.opening_job(position.manifest)
    return Later(job, lambda opening: action(opening_plan(opening["rival"], forecast)))
