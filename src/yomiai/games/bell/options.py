"""A new table's options: a fresh deal, a given cargo, a practice position or a daily puzzle."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from random import Random
from typing import Any

from yomiai.games.bell import daily
from yomiai.games.bell.deal import check_deal, deal
from yomiai.games.bell.notation import format_manifest, format_record, parse_manifest, replay
from yomiai.games.bell.rules import start
from yomiai.games.contract import Json, Later
from yomiai.games.errors import BadOption

FIELDS = ("cargo", "record", "daily")


def settle(
    options: Mapping[str, Any], seats: Sequence[str], rng: Random, now: datetime
) -> Json | Later[Json]:
    given = {field: value for field, value in options.items() if value is not None}
    for field, value in given.items():
        if field not in FIELDS:
            raise BadOption(
                "unknown_option", "the options are cargo, record and daily", field=field
            )
        if not isinstance(value, str):
            raise BadOption("bad_option", f"{field} must be text", field=field)
        if len(given) > 1:
            raise BadOption("bad_option", "give only one of cargo, record and daily", field=field)
    if ("daily" in given) != ("captain" in seats):
        raise BadOption("bad_option", "daily and a captain's seat need each other", field="daily")

    if "daily" in given:
        return _daily(given["daily"], seats.index("captain"), now)
    if not given:
        return _settled(format_manifest(deal(rng)))
    practice = "record" in given
    position = replay(given["record"]) if practice else start(parse_manifest(given["cargo"]))
    check_deal(position.manifest)
    if position.over:
        raise BadOption("game_over", "this record has no dive left to play", field="record")
    return _settled(format_record(position), practice=practice)


def _daily(text: str, captain_seat: int, now: datetime) -> Later[Json]:
    today = daily.day_in_japan(now)
    day = daily.open_day(text, today)

    def finish(puzzle: Json) -> Json:
        facts = {key: puzzle[key] for key in ("date", "captain", "best")}
        return _settled(
            puzzle["cargo"], {**facts, "captain_seat": captain_seat, "on_its_day": day == today}
        )

    return Later(daily.job_for(day), finish)


def _settled(record: str, puzzle: Json | None = None, *, practice: bool = False) -> Json:
    return {"record": record, "practice": practice, "daily": puzzle}
