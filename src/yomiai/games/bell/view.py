"""What a seat may see of a match, built field by field."""

from typing import cast

from yomiai.games.bell.chart import reader
from yomiai.games.bell.daily import percent, stars
from yomiai.games.bell.match import Match
from yomiai.games.bell.notation import (
    format_manifest,
    format_play,
    format_readings,
    format_record,
)
from yomiai.games.bell.rules import Position
from yomiai.games.bell.sealed import Sealed
from yomiai.games.bell.view_types import BellView, CargoView, DailyView, EffectName, SideView


def view(match: Match, seat: int | None) -> BellView:
    position, secrets = match.position, match.secrets
    plays = position.legal(seat) if seat is not None and seat in match.to_act() else ()
    own = None if seat is None else secrets.choices[seat]
    reads = reader(position)
    first, second = position.scores
    seen: BellView = {
        "seat": seat,
        "legal": [format_play(play) for play in plays],
        "weights": {format_play(play): position.weight(seat or 0, play) for play in plays},
        "choice": own.text if own and not own.salt else None,
        "scores": [first, second],
        "record": format_record(position),
        "readings": format_readings(
            {
                number: tuple(dive["shown"])
                for number, dive in enumerate(match.opened)
                if dive["shown"]
            }
        ),
        "over": position.over,
        "winner": position.winner,
        "decided": abs(first - second) > position.points_left,
        "cargo": format_manifest(position.manifest),
        "manifest": _manifest(position),
        "pile": list(position.pile),
        "sides": [_side(position, side, sealed) for side, sealed in enumerate(secrets.choices)],
        "reader": reads,
        "dives": list(match.opened),
        "practice": match.options["practice"],
        "daily": _daily(match),
    }
    if secrets.reading and seat == reads:
        seen["reading"] = list(secrets.reading)
    if guesses := [dive["guess"] for dive in match.opened if "guess" in dive]:
        seen["reads"] = {
            "right": sum(guess["right"] for guess in guesses),
            "dives": len(guesses),
            "blind": round(sum(1 / guess["among"] for guess in guesses), 2),
        }
    return seen


def _side(position: Position, number: int, sealed: Sealed | None) -> SideView:
    side = position.sides[number]
    seen: SideView = {
        "rack": list(side.rack),
        "bell": side.bell,
        "empty_handed": side.empty_handed,
        "chains": side.chains,
        "buoys": side.buoys,
        "charts": side.charts,
        "harpoons": side.harpoons,
        "may_ring": position.may_ring(number),
        "chosen": sealed is not None,
        "seal": sealed.seal if sealed else None,
    }
    if sealed and (seal := sealed.forecast_seal):
        seen["forecast_seal"] = seal
    return seen


def _manifest(position: Position) -> list[CargoView]:
    lifters = {place: dive.lifted_by for dive in position.dives for place in dive.pile}
    # A plain string is written to JSON faster than an enum, and every view has these.
    return [
        {
            "points": points,
            "effect": cast(EffectName, str(effect)) if effect else None,
            "lifted_by": lifters.get(place),
        }
        for place, (points, effect) in enumerate(position.manifest)
    ]


def _daily(match: Match) -> DailyView | None:
    daily = match.options["daily"]
    if daily is None:
        return None
    captain = daily["captain_seat"]
    margin = match.position.scores[1 - captain] - match.position.scores[captain]
    over = match.position.over
    return {
        "date": daily["date"],
        "captain": daily["captain"],
        "best": daily["best"],
        "on_its_day": daily["on_its_day"],
        "margin": margin,
        "percent": percent(margin, daily["best"]) if over else None,
        "stars": stars(margin, daily["best"]) if over else None,
    }
