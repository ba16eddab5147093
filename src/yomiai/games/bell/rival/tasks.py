"""What workers run for the rival's jobs that need the solver. The rest are in `learning.py`."""

import json

from yomiai.games.bell.notation import replay
from yomiai.games.bell.rival.plan import Plan
from yomiai.games.bell.rival.solving import first_mixes, plan_for
from yomiai.games.bell.solver import solve
from yomiai.games.bell.solver.player import solve_opening
from yomiai.games.contract import Json, Progress


def opening(cargo: str, *, progress: Progress) -> Json:
    """Hard's odds in dives 1 and 2 and, under `rival`, the rival's first mixes: one solve."""
    first = replay(cargo)
    solution, answer = solve_opening(first, progress)
    return {**answer, "rival": first_mixes(solution.at(first))}


def later(record: str, side: int, memory: str, budget: int, *, progress: Progress) -> Plan:
    return plan_for(solve(record, progress), side, json.loads(memory), budget)
