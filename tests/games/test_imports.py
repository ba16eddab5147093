"""A browser's Python has the standard library alone until something must be solved."""

import subprocess
import sys

PROGRAM = """
import pkgutil, sys
from datetime import UTC, datetime
from importlib import import_module
from random import Random

before = set(sys.modules)

import yomiai.tables.core as core
from yomiai.games.bell import page_starts, questions
from yomiai.games.bell.game import SalvageBell
from yomiai.games.million.game import MillionGame

for module in pkgutil.iter_modules(core.__path__):
    import_module(f"{core.__name__}.{module.name}")

now, rng = datetime(2026, 3, 6, tzinfo=UTC), Random(0)
for game, levels in ((SalvageBell(), 2), (MillionGame(), 3)):
    state = game.start(game.settle({}, ["you", "you"], rng, now), 2)
    for cpu in game.cpus[:levels]:
        assert game.choose(cpu, game.cpu_view(state, 0), rng)

job = questions.daily_puzzle(questions.Day(), lambda: now).job
module, task = job.task.split(":")
assert getattr(import_module(module), task)(*job.args, progress=print)["best"]

packages = {name.partition(".")[0] for name in set(sys.modules) - before}
print(*packages - sys.stdlib_module_names)
"""


def test_tables_and_the_games_that_solve_nothing_import_no_library():
    ran = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert ran.stdout.split() == ["yomiai"], ran.stderr
