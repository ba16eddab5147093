"""A new table's options: a deal, a given cargo, a practice position, a daily or a challenge."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from random import Random
from typing import Any

from yomiai.games.bell.challenge.code import unseal
from yomiai.games.bell.challenge.letter import SENDER
from yomiai.games.bell.daily.days import day_in_japan, open_day
from yomiai.games.bell.daily.tasks import day_job
from yomiai.games.bell.deal import check_deal, deal
from yomiai.games.bell.notation import (
    format_readings,
    format_record,
    parse_manifest,
    parse_readings,
    replay,
)
from yomiai.games.bell.rival import seat as rival
from yomiai.games.bell.rival.history import check_history
from yomiai.games.bell.rules import Position, start
from yomiai.games.contract import Json, Later
from yomiai.games.errors import BadOption

CHALLENGER = "challenger"
CPUS = ("cpu:easy", "cpu:normal", "cpu:hard", rival.SEAT, "captain", CHALLENGER)
STARTS = ("cargo", "record", "daily")
"""The options that say where a game starts, of which a table takes one at most."""
FIELDS = (*STARTS, "readings", "history", "challenge")


def settle(
    options: Mapping[str, Any], seats: Sequence[str], rng: Random, now: datetime
) -> Json | Later[Json]:
    given = {field: value for field, value in options.items() if value is not None}
    _check(given, seats)
    if "daily" in given:
        return _daily(given["daily"], seats.index("captain"), now)
    history = check_history(given.get("history", []))
    position = _position(given, rng)
    check_deal(position.manifest)
    if position.over:
        raise BadOption("game_over", "this record has no dive left to play", field="record")
    settled = _settled(format_record(position), practice="record" in given)
    if "challenge" in given:
        # With a record, this takes up a try whose table has gone, and so is no practice.
        settled |= {"challenge": given["challenge"], "practice": False}
    if "readings" in given:
        settled["readings"] = format_readings(parse_readings(given["readings"], position))
    if not history:
        return settled
    job = rival.learning_job(history, position, 1 - seats.index(rival.SEAT))
    return Later(job, lambda memory: {**settled, "memory": memory})


def _position(given: Json, rng: Random) -> Position:
    if "challenge" in given:
        challenge = unseal(given["challenge"])
        position = replay(given["record"]) if "record" in given else start(challenge.manifest)
        challenge.check(position)
        return position
    if "record" in given:
        return replay(given["record"])
    return start(parse_manifest(given["cargo"]) if "cargo" in given else deal(rng))


def _check(given: Json, seats: Sequence[str]) -> None:
    for field, value in given.items():
        if field not in FIELDS:
            raise BadOption("unknown_option", f"the options are {', '.join(FIELDS)}", field=field)
        if field != "history" and not isinstance(value, str):
            raise BadOption("bad_option", f"{field} must be text", field=field)
        if field in STARTS and len(given.keys() & STARTS) > 1:
            raise BadOption("bad_option", "give only one of cargo, record and daily", field=field)
    if ("daily" in given) != ("captain" in seats):
        raise BadOption("bad_option", "daily and a captain's seat need each other", field="daily")
    if ("challenge" in given or CHALLENGER in seats) and (
        "challenge" not in given or "cargo" in given or list(seats[SENDER:]) != [CHALLENGER]
    ):
        cause = f"a challenge has its own cargo, and needs {CHALLENGER} in seat {SENDER}"
        raise BadOption("bad_option", cause, field="challenge")
    if "readings" in given and "record" not in given:
        raise BadOption("bad_option", "readings need a record", field="readings")
    if "history" in given and rival.SEAT not in seats:
        raise BadOption("bad_option", f"only {rival.SEAT} takes a history", field="history")


def _daily(text: str, captain_seat: int, now: datetime) -> Later[Json]:
    today = day_in_japan(now)
    day = open_day(text, today)

    def finish(puzzle: Json) -> Json:
        facts = {key: puzzle[key] for key in ("date", "captain", "best")}
        return _settled(
            puzzle["cargo"], {**facts, "captain_seat": captain_seat, "on_its_day": day == today}
        )

    return Later(day_job(day), finish)


def _settled(record: str, puzzle: Json | None = None, *, practice: bool = False) -> Json:
    return {"record": record, "practice": practice, "daily": puzzle}
