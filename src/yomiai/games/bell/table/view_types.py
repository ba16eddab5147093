"""The shape of a view. `python -m scripts.typedefs` writes it out for the scripts."""

from typing import Literal, NotRequired, TypedDict

from yomiai.games.contract import GameView

EffectName = Literal["chain", "buoy", "chart", "harpoon"]


class CargoView(TypedDict):
    points: int
    effect: EffectName | None
    lifted_by: int | None


class SideView(TypedDict):
    rack: list[int]
    bell: bool
    empty_handed: bool
    chains: int
    buoys: int
    charts: int
    harpoons: int
    may_ring: bool
    buoyed: int
    """How many of the other side's buoys act on this side's next drop."""
    added: int
    taken: int
    """What its chains add to that drop, and what those buoys take away."""
    chosen: bool
    seal: str | None
    forecast_seal: NotRequired[str]


class OpenedSeal(TypedDict):
    choice: str
    salt: str


class GuessView(TypedDict):
    """What the rival expected of a side."""

    forecast: str
    """As it was sealed, with the salt of the rival's play."""
    side: int
    play: str
    percent: int
    right: bool
    among: int
    """How many weights the side held."""


class ReadsView(TypedDict):
    """How well the rival has read the person so far."""

    right: int
    dives: int
    """Those in which the person had a choice, before the game was decided."""
    blind: float
    """How many a blind guess at a weight would be expected to get."""


class DiveView(TypedDict):
    dive: int
    """Counted from 1."""
    plays: list[str]
    weights: list[int | None]
    chains: list[int]
    buoys: list[int]
    added: list[int]
    taken: list[int]
    """For each side, what its chains added, and what the other side's buoys took away."""
    harpoons: list[bool]
    collision: bool
    pile: list[int]
    points: int
    lifted_by: int | None
    reader: int | None
    shown: list[int] | None
    opened: list[OpenedSeal | None]
    guess: NotRequired[GuessView]


class DailyView(TypedDict):
    date: str
    captain: str
    best: int
    on_its_day: bool
    margin: int
    percent: int | None
    stars: int | None


class ScoreView(TypedDict):
    """The rounds of two friends, for whoever opened the challenge."""

    won: int
    lost: int
    drawn: int
    lead: int | None
    """The margin of the round's first game, while its second is still to come."""
    games: int
    total: int | None
    """The margin of the round that has just ended, if one has."""


class ChallengeView(TypedDict):
    id: str
    name: str
    """The sender's, which may be empty."""
    score: ScoreView
    """With this game counted, once it is over."""
    rally: str | None
    """The same in all the challenges that two friends send to and fro, from the first's end on."""
    code: str | None
    """Only once the game is over, since it holds the line."""


class BellView(GameView):
    weights: dict[str, int | None]
    """Each legal play's effective weight."""
    choice: str | None
    readings: str
    decided: bool
    finishing_play: str | None
    """Once the game is decided, a sensible play for someone who only wants to see the end."""
    bell_price: int | None
    """While this seat may ring, the points of the cargo for which it would be empty-handed."""
    cargo: str
    manifest: list[CargoView]
    pile: list[int]
    sides: list[SideView]
    reader: int | None
    charts_cancel: bool
    """Both sides hold a chart, so neither reads."""
    reading: NotRequired[list[int]]
    dives: list[DiveView]
    practice: bool
    daily: DailyView | None
    challenge: NotRequired[ChallengeView]
    reads: NotRequired[ReadsView]
