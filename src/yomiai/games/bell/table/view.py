"""What a seat may see of a match, built field by field."""

from functools import lru_cache

from yomiai.games.bell.cpu.budget import due
from yomiai.games.bell.daily.scoring import percent, stars
from yomiai.games.bell.notation import format_play
from yomiai.games.bell.rules import Play, Position, effective_weight
from yomiai.games.bell.table.board import board_of
from yomiai.games.bell.table.match import Match
from yomiai.games.bell.table.sealed import Sealed
from yomiai.games.bell.table.view_types import BellView, DailyView, SideView


def view(match: Match, seat: int | None) -> BellView:
    position, secrets = match.position, match.secrets
    board = match.board or board_of(position, match.opened)
    plays = position.legal(seat) if seat is not None and seat in match.to_act() else ()
    side = board.sides[seat or 0]
    weights = _weights(plays, side["chains"], side["buoyed"])
    own = None if seat is None else secrets.choices[seat]
    may_ring = bool(plays) and len(plays[-1]) == 2
    finishing = board.decided and plays
    seen: BellView = {
        "seat": seat,
        "legal": list(weights),
        "weights": weights.copy(),
        "choice": own.text if own and not own.salt else None,
        "scores": list(board.scores),
        "record": board.record,
        "readings": board.readings,
        "over": board.over,
        "winner": board.winner,
        "decided": board.decided,
        "finishing_play": format_play(_fair(position, seat or 0)) if finishing else None,
        "bell_price": position.manifest[len(position.dives) + 1].points if may_ring else None,
        "cargo": board.cargo,
        "manifest": list(board.manifest),
        "pile": list(board.pile),
        "sides": list(map(_with_choice, board.sides, secrets.choices)),
        "reader": board.reader,
        "charts_cancel": board.charts_cancel,
        "dives": list(match.opened),
        "practice": match.options["practice"],
        "daily": _daily(match),
    }
    if secrets.reading and seat == board.reader:
        seen["reading"] = list(secrets.reading)
    if guesses := board.guesses:
        seen["reads"] = {
            "right": sum(guess["right"] for guess in guesses),
            "dives": len(guesses),
            "blind": round(sum(1 / guess["among"] for guess in guesses), 2),
        }
    return seen


def _fair(position: Position, side: int) -> Play:
    if any(each.empty_handed for each in position.sides):
        return position.legal(side)[0]
    return (due(position, side),)


@lru_cache(2048)
def _weights(plays: tuple[Play, ...], chains: int, buoys: int) -> dict[str, int | None]:
    return {format_play(play): effective_weight(play, chains, buoys) for play in plays}


def _with_choice(side: SideView, sealed: Sealed | None) -> SideView:
    seen = side.copy()
    seen["rack"] = side["rack"].copy()
    if sealed:
        seen["chosen"], seen["seal"] = True, sealed.seal
        if seal := sealed.forecast_seal:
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
