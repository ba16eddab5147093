"""A day's puzzle and an attempt's review as jobs, since each takes a search."""

from datetime import date

from yomiai.games.bell import captains
from yomiai.games.bell.daily import puzzle
from yomiai.games.bell.daily.par import CAPTAIN, reachable
from yomiai.games.bell.deal import format_manifest
from yomiai.games.bell.notation import replay
from yomiai.games.bell.rules import Position
from yomiai.games.contract import Job, Json, Later, Progress
from yomiai.games.errors import BadRecord


def day_job(day: date) -> Job:
    return Job(f"{__name__}:set_day", (day.isoformat(),), keep=True)


def set_day(day: str, *, progress: Progress) -> Json:
    return puzzle(date.fromisoformat(day)).as_json()


def attempt_review(day: date, attempt: Position) -> Later[Later[Json]]:
    """Only for that day's own cargo and captain, or today's could be passed off as another's."""

    def check(of_the_day: Json) -> Later[Json]:
        captain = of_the_day["captain"]
        if format_manifest(attempt.manifest) != of_the_day["cargo"] or any(
            dive.plays[CAPTAIN] != captains.play(captain, attempt.before(number), CAPTAIN)
            for number, dive in enumerate(attempt.dives)
        ):
            raise BadRecord("not_that_day", f"this is not an attempt at the puzzle of {day}")
        job = Job(f"{__name__}:margins_in_reach", (attempt.record, captain))
        return Later(job, lambda margins: {"reachable": margins})

    # The day's puzzle is searched for once and stored, so an attempt costs only its own search.
    return Later(day_job(day), check)


def margins_in_reach(record: str, captain: str, *, progress: Progress) -> list[int]:
    return reachable(replay(record), captain)
