"""A day's puzzle and an attempt's review as jobs, since each takes a search."""

from datetime import date

from yomiai.games.bell import captains
from yomiai.games.bell.daily import captain_of, puzzle
from yomiai.games.bell.daily.par import CAPTAIN, reachable
from yomiai.games.bell.deal import CARGOS
from yomiai.games.bell.notation import replay
from yomiai.games.bell.rules import Position
from yomiai.games.contract import Job, Json, Later, Progress
from yomiai.games.errors import BadRecord


def day_job(day: date) -> Job:
    return Job(f"{__name__}:set_day", (day.isoformat(),), keep=True)


def set_day(day: str, *, progress: Progress) -> Json:
    return puzzle(date.fromisoformat(day)).as_json()


def attempt_review(day: date, attempt: Position) -> Later[Json]:
    """Only for that day's own cargo and captain, or today's could be passed off as another's."""
    refusal = BadRecord("not_that_day", f"this is not an attempt at the puzzle of {day}")
    if len(attempt.manifest) != CARGOS:
        raise refusal
    for number, dive in enumerate(attempt.dives):
        if dive.plays[CAPTAIN] != captains.play(captain_of(day), attempt.before(number), CAPTAIN):
            raise refusal

    def finish(margins: list[int] | None) -> Json:
        if margins is None:
            raise refusal
        return {"reachable": margins}

    return Later(Job(f"{__name__}:review_attempt", (day.isoformat(), attempt.record)), finish)


def review_attempt(day: str, record: str, *, progress: Progress) -> list[int] | None:
    attempt, of_the_day = replay(record), puzzle(date.fromisoformat(day))
    return (
        reachable(attempt, of_the_day.captain) if attempt.manifest == of_the_day.manifest else None
    )
