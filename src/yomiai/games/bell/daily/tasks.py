"""A day's puzzle as a job, since finding it takes a search."""

from datetime import date

from yomiai.games.bell.daily import puzzle
from yomiai.games.contract import Job, Json, Progress


def day_job(day: date) -> Job:
    return Job(f"{__name__}:set_day", (day.isoformat(),), keep=True)


def set_day(day: str, *, progress: Progress) -> Json:
    return puzzle(date.fromisoformat(day)).as_json()
