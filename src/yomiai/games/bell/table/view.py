"""What a seat may see of a match, built field by field."""

from typing import cast

from yomiai.games.bell.challenge.code import unseal
from yomiai.games.bell.challenge.letter import reader_margin
from yomiai.games.bell.challenge.score import Score
from yomiai.games.bell.chart import reader
from yomiai.games.bell.cpu.budget import due
from yomiai.games.bell.daily.scoring import percent, stars
from yomiai.games.bell.deal import format_manifest
from yomiai.games.bell.notation import format_play, format_readings
from yomiai.games.bell.rules import EFFECT_WEIGHT, Play, Position
from yomiai.games.bell.table.match import Match
from yomiai.games.bell.table.sealed import Sealed
from yomiai.games.bell.table.view_types import (
    BellView,
    CargoView,
    ChallengeView,
    DailyView,
    EffectName,
    ScoreView,
    SideView,
)


def view(match: Match, seat: int | None) -> BellView:
    position, secrets = match.position, match.secrets
    plays = position.legal(seat) if seat is not None and seat in match.to_act() else ()
    weights = {format_play(play): position.weight(seat or 0, play) for play in plays}
    own = None if seat is None else secrets.choices[seat]
    may_ring = bool(plays) and len(plays[-1]) == 2
    finishing = position.decided and plays
    shown = {at: tuple(dive["shown"]) for at, dive in enumerate(match.opened) if dive["shown"]}
    seen: BellView = {
        "seat": seat,
        "legal": list(weights),
        "weights": weights,
        "choice": own.text if own and not own.salt else None,
        "scores": list(position.scores),
        "record": position.record,
        "readings": format_readings(shown),
        "over": position.over,
        "winner": position.winner,
        "decided": position.decided,
        "finishing_play": format_play(_fair(position, seat or 0)) if finishing else None,
        "bell_price": position.manifest[len(position.dives) + 1].points if may_ring else None,
        "cargo": format_manifest(position.manifest),
        "manifest": _manifest(position),
        "pile": list(position.pile),
        "sides": [_side(position, side, sealed) for side, sealed in enumerate(secrets.choices)],
        "reader": reader(position),
        "charts_cancel": all(side.charts and not side.empty_handed for side in position.sides),
        "dives": list(match.opened),
        "practice": match.options["practice"],
        "daily": _daily(match),
    }
    if secrets.reading and seat == reader(position):
        seen["reading"] = list(secrets.reading)
    if code := match.options.get("challenge"):
        seen["challenge"] = challenge_view(code, position)
    if guesses := [dive["guess"] for dive in match.opened if "guess" in dive]:
        seen["reads"] = {
            "right": sum(guess["right"] for guess in guesses),
            "dives": len(guesses),
            "blind": round(sum(1 / guess["among"] for guess in guesses), 2),
        }
    return seen


def challenge_view(code: str, game: Position) -> ChallengeView:
    challenge = unseal(code)
    if game.over:
        score = _score(challenge.score, game)
    elif challenge.answered:
        score = _score(challenge.answered.score, challenge.answered.game)
    else:
        score = {"won": 0, "lost": 0, "drawn": 0, "lead": None, "games": 0, "total": None}
    return {
        "id": challenge.id,
        "name": challenge.name,
        "score": score,
        "rally": f"{challenge.rally(game):07x}" if game.over or challenge.answered else None,
        "code": code if game.over else None,
    }


def _score(before: Score, game: Position) -> ScoreView:
    after = before.after(reader_margin(game))
    return {
        "won": after.won,
        "lost": after.lost,
        "drawn": after.drawn,
        "lead": after.lead,
        "games": after.games,
        "total": before.total(reader_margin(game)),
    }


def _fair(position: Position, side: int) -> Play:
    if any(each.empty_handed for each in position.sides):
        return position.legal(side)[0]
    return (due(position, side),)


def _manifest(position: Position) -> list[CargoView]:
    lifters = {place: dive.lifted_by for dive in position.dives for place in dive.pile}
    return [
        {
            "points": points,
            "effect": cast(EffectName, str(effect)) if effect else None,
            "lifted_by": lifters.get(place),
        }
        for place, (points, effect) in enumerate(position.manifest)
    ]


def _side(position: Position, number: int, sealed: Sealed | None) -> SideView:
    side, buoyed = position.sides[number], position.buoyed(number)
    seen: SideView = {
        "rack": list(side.rack),
        "bell": side.bell,
        "empty_handed": side.empty_handed,
        "chains": side.chains,
        "buoys": side.buoys,
        "charts": side.charts,
        "harpoons": side.harpoons,
        "may_ring": position.may_ring(number),
        "buoyed": buoyed,
        "added": EFFECT_WEIGHT * side.chains,
        "taken": EFFECT_WEIGHT * buoyed,
        "chosen": sealed is not None,
        "seal": sealed.seal if sealed else None,
    }
    if sealed and (seal := sealed.forecast_seal):
        seen["forecast_seal"] = seal
    return seen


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
