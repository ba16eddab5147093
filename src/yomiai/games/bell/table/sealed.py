"""What is hidden during a dive, and how it is opened after it."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from yomiai.games.bell.chart import Choice, Reading, reader
from yomiai.games.bell.notation import format_play
from yomiai.games.bell.rules import EFFECT_WEIGHT, Dive, Position
from yomiai.games.bell.table.view_types import DiveView, GuessView


class Sealed(NamedTuple):
    """One side's choice, as it went into the log. Only a CPU's has a salt."""

    choice: Choice
    text: str
    salt: str | None
    forecast: str | None = None
    """The rival's guess at the other side's play, and its chance in percent, as `7@62`."""
    budgets: Sequence[int] = ()
    """The rival's next budget after each legal play of the other side. It is never shown."""

    @property
    def seal(self) -> str | None:
        return self._hash(self.text)

    @property
    def forecast_seal(self) -> str | None:
        return self._hash(self.forecast) if self.forecast else None

    def _hash(self, text: str) -> str | None:
        return sha256(f"{self.salt}:{text}".encode()).hexdigest() if self.salt else None


class Secrets(NamedTuple):
    choices: tuple[Sealed | None, Sealed | None] = (None, None)
    reading: Reading | None = None


def opened_dive(position: Position, number: int, secrets: Secrets) -> DiveView:
    """A dive that is over, as anyone may see it."""
    dive = position.dives[number]
    # Only what came into play: an empty hand's effects wait, and harpoons need a collision.
    chains = [dive.before[side].chains if dive.plays[side] else 0 for side in (0, 1)]
    buoys = [dive.before[side].buoys if dive.plays[side] else 0 for side in (0, 1)]
    seen: DiveView = {
        "dive": number + 1,
        "plays": [format_play(play) for play in dive.plays],
        "weights": list(dive.weights),
        "chains": chains,
        "buoys": buoys,
        "added": [EFFECT_WEIGHT * count for count in chains],
        "taken": [EFFECT_WEIGHT * count for count in reversed(buoys)],
        "harpoons": [dive.collision and side.harpoons > 0 for side in dive.before],
        "collision": dive.collision,
        "pile": list(dive.pile),
        "points": sum(position.manifest[place].points for place in dive.pile),
        "lifted_by": dive.lifted_by,
        "reader": reader(position.before(number)),
        "shown": list(secrets.reading) if secrets.reading else None,
        "opened": [
            {"choice": sealed.text, "salt": sealed.salt} if sealed and sealed.salt else None
            for sealed in secrets.choices
        ],
    }
    for side, sealed in enumerate(secrets.choices):
        if sealed and sealed.forecast:
            seen["guess"] = _guess(sealed.forecast, dive, 1 - side)
    return seen


def _guess(forecast: str, dive: Dive, side: int) -> GuessView:
    play, _, percent = forecast.partition("@")
    return {
        "forecast": forecast,
        "side": side,
        "play": play,
        "percent": int(percent),
        "right": play == format_play(dive.plays[side]),
        "among": len(dive.before[side].rack),
    }
