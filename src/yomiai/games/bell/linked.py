"""What a page starts from, worked out from its link. Each raises `GameError` for a bad one."""

from collections.abc import Mapping
from datetime import datetime
from random import Random

from yomiai.games.bell.deal import deal, format_manifest
from yomiai.games.bell.links import Link, number
from yomiai.games.bell.notation import (
    format_play,
    format_reading,
    format_record,
    parse_manifest,
    parse_readings,
    replay,
)
from yomiai.games.bell.rules import start
from yomiai.games.bell.study import jobs
from yomiai.games.bell.study.cost import check_cost
from yomiai.games.bell.study.jobs import LEVELS, SEEDS
from yomiai.games.bell.study.standing import standings, watched
from yomiai.games.bell.table.options import settle
from yomiai.games.contract import Json


def offer(query: Mapping[str, str], rng: Random, now: datetime) -> Json:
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


def review(link: Link) -> Json:
    position = link.position()
    jobs.check_review(position)
    game = watched(position, parse_readings(link.readings, position))
    return {"game": game, "before": standings(position)}


def board(link: Link, rng: Random) -> Json:
    """With no record, a new deal."""
    position = start(deal(rng)) if link.blank else link.position()
    seen = {} if link.blank else link.readings_up_to(position)
    earlier = link.dive is not None and link.dive < len(position.dives)
    if jobs.in_opening(position.before(link.dive or 0) if earlier else position):
        check_cost(position.manifest)
    readings = [format_reading(seen.get(dive, ())) for dive in range(len(position.dives) + 1)]
    return {"record": format_record(position), "readings": readings}


def puzzle(query: Mapping[str, str]) -> Json | None:
    """The link may name one by `record` and `side`, or by `seed` and `level`."""
    link = Link.of(query)
    if not link.blank:
        jobs.check_puzzle(position := link.position())
        return {"record": format_record(position), "side": link.side}
    seed, level = (number(query.get(name, "")) for name in ("seed", "level"))
    if seed is None:
        return None
    return {"seed": seed % SEEDS, "level": min(level or LEVELS[0], LEVELS[-1])}


def plan_rules(cargo: str) -> Json:
    """What the daily's planner may offer, found by asking the rules."""
    position = start(parse_manifest(cargo))
    plays = position.legal(0)
    (after_bell,) = position.dive(plays[-1], plays[0]).legal(0)
    weights, may_ring = position.sides[0].rack, []
    for weight in weights:
        may_ring.append(position.may_ring(0))
        position = position.dive((weight,), (weight,))
    return {"weights": weights, "may_ring": may_ring, "after_bell": format_play(after_bell)}
