"""What a page starts from, worked out from its link.

A bad link is not refused: its page opens, and says what is among its `problems`.
"""

import re
from collections.abc import Mapping
from datetime import datetime
from random import Random
from urllib.parse import parse_qsl

from yomiai.games.bell.challenge.code import unseal
from yomiai.games.bell.deal import deal, format_manifest
from yomiai.games.bell.notation import (
    format_reading,
    format_record,
    parse_readings,
    replay,
)
from yomiai.games.bell.position_link import Link, number
from yomiai.games.bell.rules import Position, start
from yomiai.games.bell.study import jobs
from yomiai.games.bell.study.cost import check_cost
from yomiai.games.bell.study.jobs import LEVELS, SEEDS
from yomiai.games.bell.study.standing import standings, watched
from yomiai.games.bell.table.match import Match
from yomiai.games.bell.table.options import CPUS, settle
from yomiai.games.bell.table.view import challenge_view, view
from yomiai.games.bell.table.view_types import BellView
from yomiai.games.contract import Json
from yomiai.games.errors import BadRecord, GameError
from yomiai.games.text import GLUE, tidy

CPU_LEVELS = [cpu.removeprefix("cpu:") for cpu in CPUS if cpu.startswith("cpu:")]
STUDY_PAGES = ("review", "board", "puzzles")


def fields(query: str) -> dict[str, str]:
    """Without any punctuation that a chat app has glued to the last."""
    pairs = parse_qsl(query.removeprefix("?"), keep_blank_values=True)
    return dict(pairs) | {name: value.rstrip(GLUE) for name, value in pairs[-1:]}


def problem(error: GameError) -> Json:
    return {"code": error.code, "details": error.details}


def start_screen(query: Mapping[str, str], rng: Random, now: datetime) -> Json:
    """A bad link still offers an ordinary game."""
    problems = []
    found: Json = {"options": {}, "cargo": None, "dive": None}
    try:
        found |= _letter(query["challenge"]) if "challenge" in query else _offer(query, rng, now)
    except GameError as error:
        problems.append(problem(error))
    level, side = (tidy(query.get(name, "")) for name in ("level", "side"))
    if level and level not in CPU_LEVELS:
        details = {"level": level[:24], "levels": ", ".join(CPU_LEVELS)}
        problems.append({"code": "bad_level", "details": details})
    if side not in ("", "0", "1"):
        problems.append({"code": "bad_side", "details": {}})
    known = level if level in CPU_LEVELS else None
    return {**found, "level": known, "side": int(side == "1"), "problems": problems}


def study_page(page: str, query: Mapping[str, str], rng: Random) -> Json:
    """One of `STUDY_PAGES`. With `typed`, it is to ask for a record in a form that holds this."""
    link = Link.of(query)
    shared: Json = {"side": link.side, "dive": link.dive, "problems": []}
    form = {**shared, "typed": {"record": link.record, "readings": link.readings}}
    try:
        if page == "review":
            return form if link.blank else shared | _review(link)
        return shared | (_board(link, rng) if page == "board" else {"named": _puzzle(query)})
    except BadRecord as error:
        return {**form, "problems": [problem(error)]}


def _offer(query: Mapping[str, str], rng: Random, now: datetime) -> Json:
    """The link's cargo or record, checked as a new table would check it."""
    options = {field: query[field] for field in ("cargo", "record") if query.get(field)}
    if not options:
        return {}
    settled = settle(options, ("you", "you"), rng, now)
    assert isinstance(settled, dict), "only a daily puzzle is settled later"
    position = replay(settled["record"])
    return {
        "options": dict.fromkeys(options, settled["record"]),
        "cargo": format_manifest(position.manifest),
        "dive": len(position.dives) + 1 if settled["practice"] else None,
    }


def _letter(text: str) -> Json:
    """A challenge as its reader may see it, with the game that it answers, dive by dive."""
    # A chat app may have joined the sentence's next word to the code.
    code = re.split(r"[^\x21-\x7e]", text.strip())[0].rstrip(GLUE)
    challenge = unseal(code)
    seen = challenge_view(code, start(challenge.manifest))
    answered = _dive_by_dive(challenge.answered.game) if challenge.answered else None
    return {
        "challenge": {**seen, "code": code, "answered": answered},
        "cargo": format_manifest(challenge.manifest),
    }


def _dive_by_dive(game: Position) -> list[BellView]:
    positions = [*map(game.before, range(len(game.dives))), game]
    options = {"practice": False, "daily": None}
    return [view(Match.at(options, position, {}), None) for position in positions]


def _review(link: Link) -> Json:
    position = link.position()
    jobs.check_review(position)
    game = watched(position, parse_readings(link.readings, position))
    return {"game": game, "before": standings(position)}


def _board(link: Link, rng: Random) -> Json:
    """With no record, a new deal."""
    position = start(deal(rng)) if link.blank else link.position()
    seen = {} if link.blank else link.readings_up_to(position)
    earlier = link.dive is not None and link.dive < len(position.dives)
    if jobs.in_opening(position.before(link.dive or 0) if earlier else position):
        check_cost(position.manifest)
    readings = [format_reading(seen.get(dive, ())) for dive in range(len(position.dives) + 1)]
    return {"record": format_record(position), "readings": readings}


def _puzzle(query: Mapping[str, str]) -> Json | None:
    """The link may name one by `record` and `side`, or by `seed` and `level`."""
    link = Link.of(query)
    if not link.blank:
        jobs.check_puzzle(position := link.position())
        return {"record": format_record(position), "side": link.side}
    seed, level = (number(query.get(name, "")) for name in ("seed", "level"))
    if seed is None:
        return None
    return {"seed": seed % SEEDS, "level": min(level or LEVELS[0], LEVELS[-1])}
