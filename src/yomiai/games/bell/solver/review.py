"""The shape of a game's review.

Every value is P(win) − P(loss) under perfect play, from −1 to 1. As a winning chance, with a draw
counted as half a win, that is (1 + value) / 2. Dives and sides count from 0.
"""

from typing import Literal, NotRequired, TypedDict

Verdict = Literal[
    "forced",  # the only legal play
    "already_lost",  # no play could save the game against perfect play
    "already_won",  # the game was won by force, and this play kept it so
    "mistake",  # it loses value against the equilibrium
    "slip",  # the same, but under 5 points of winning chance
    "guess_won",  # a fair guess, and the other side's play made it turn out well
    "guess_lost",  # a fair guess, and the other side's play made it turn out badly
    "sound",  # a fair play, after which the chances stood about where they had
]

Theme = Literal["opening", "bell", "charts", "ending"]
"""The part of the game that a choice belongs to."""


class Meeting(TypedDict):
    """What happens when a play meets a reply, from the side of the play."""

    play: str
    weight: int | None
    reply_weight: int | None
    """Both effective weights; None for an empty hand."""
    result: Literal["lifts", "loses", "stays", "harpoons", "harpooned"]
    value: float


class Why(TypedDict):
    """The reply that punishes a play."""

    reply: str
    reading: list[int] | None
    """What the chart shows in this line, whichever side reads it."""
    played: Meeting
    worth: float
    better: str
    better_worth: float
    instead: Meeting | None
    """The better play against the same reply. None if the other side reads a chart, because another
    play gives it another reading."""


class PlayReview(TypedDict):
    play: str
    probability: float
    """Its share of the equilibrium mix."""
    worth: float
    """Its value to its own side against the other side's equilibrium."""
    outcome: float
    """Its value to its own side against what the other side really dropped. A chart's reader would
    have answered another play differently, so against one, a play not made has its `worth` here."""
    loss: float
    """What it gives away; 0 if it is within half a point of winning chance of the best."""
    why: NotRequired[Why]
    """Given for each play with a loss, where the side made a mistake."""


class SideReview(TypedDict):
    """One side's choice. For a chart's reader, all of it is given the reading."""

    play: str
    plays: list[PlayReview]
    """Every legal play: single weights ascending, then bells."""
    best: str
    """The play that the mix makes most often."""
    expected: float
    """The value of following the mix, to this side."""
    worth: float
    """The worth of the play made."""
    loss: float
    """How far `worth` falls short of `expected`; 0 for a fair play."""
    verdict: Verdict
    forced_win: bool
    """Whether some play won whatever the other side did."""
    theme: Theme
    why: Why | None
    """For a mistake or a slip."""


class DiveReview(TypedDict):
    dive: int
    record: str
    """The game before this dive, to play on from."""
    before: float
    after: float
    """The value to side 0, before and after."""
    scores: list[int]
    """After the dive."""
    lifted_by: int | None
    collision: bool
    reader: int | None
    """The side that read a chart."""
    reading: list[int] | None
    """What it saw. If that is not known, its figures are the mean over what it could have seen."""
    informed: float | None
    """The value to side 0 once the reader had seen the chart, and before it chose."""
    sides: list[SideReview]


class TurningPoint(TypedDict):
    dive: int
    side: int
    """The side that it turned against."""
    swing: float
    """The value that this side lost in the dive."""
    cause: Literal["mistake", "guess"]
    """A mistake only if playing well would have saved at least half of the swing."""


class Review(TypedDict):
    record: str
    over: bool
    winner: int | None
    values: list[float]
    """The value to side 0 at the start and after each dive: the graph."""
    dives: list[DiveReview]
    turning_point: TurningPoint | None
    """The largest swing toward the side that ends ahead, or either way if neither does."""
