"""The answers that come with the runtime, so that a first hard game or puzzle waits for no search.

A game's are in `brought.tsv`, beside its `game.py`. A line has a job, the options that it solves
if it is a deal, and its answer: each as JSON, which is parsed only when it is wanted.
"""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from yomiai.games.contract import Game, Job, Json

FILE = "brought.tsv"


def job_text(job: Job) -> str:
    return json.dumps([job.task, job.args])


def file_of(game: Game[Any]) -> Path:
    return Path(str(sys.modules[type(game).__module__].__file__)).with_name(FILE)


class Brought:
    def __init__(self, games: Iterable[Game[Any]]) -> None:
        self._answers: dict[str, str] = {}
        self._deals: dict[str, list[Json]] = {}
        for game in games:
            file = file_of(game)
            for line in file.read_text("utf-8").splitlines() if file.exists() else ():
                job, options, self._answers[job] = line.split("\t")
                if options:
                    self._deals.setdefault(game.name, []).append(json.loads(options))

    def answer(self, job: Job) -> str | None:
        return self._answers.get(job_text(job))

    def deals(self, game: Game[Any]) -> list[Json]:
        return self._deals.get(game.name, [])
