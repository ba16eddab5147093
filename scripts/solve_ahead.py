"""Write the deals and days that come solved with the device: python -m scripts.solve_ahead"""

import json
from datetime import date, timedelta
from random import Random

from yomiai.device.brought import file_of, job_text
from yomiai.device.jobs import work
from yomiai.games.bell.daily.tasks import day_job
from yomiai.games.bell.game import SalvageBell

DEALS = 16
"""Each adds 8 KB to what a first move waits for."""
DAYS = range(-7, 366)


def main() -> None:
    game, today = SalvageBell(), date.today()
    rng = Random(today.isoformat())
    jobs = [(job, json.dumps(deal)) for deal, job in (game.prepare(rng) for _ in range(DEALS))]
    jobs += [(day_job(today + timedelta(days)), "") for days in DAYS]
    lines = [
        f"{job_text(job)}\t{deal}\t{work(job_text(job), lambda stage, done: None)}\n"
        for job, deal in jobs
    ]
    file_of(game).write_text("".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
