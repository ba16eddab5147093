"""What a game must offer to be played at a table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from random import Random
from types import MappingProxyType
from typing import Any, Generic, Literal, NamedTuple, TypedDict, TypeVar

Json = dict[str, Any]
Facts = Mapping[str, Any]
"""JSON that is only read, so a typed view will do."""
State = TypeVar("State")
T = TypeVar("T")
U = TypeVar("U")

Clock = Callable[[], datetime]
Progress = Callable[[str, float], None]
"""Told a stage (`compile` or `solve`) and how much of it is done, from 0 to 1."""


class Move(NamedTuple):
    """One action in a table's log. Chance has no seat, and only a CPU's move has a salt."""

    seat: int | None
    action: str
    salt: str | None = None


class Event(NamedTuple):
    """Something that happened, for pages to animate. With `only`, one seat alone may see it."""

    type: str
    facts: Facts
    only: int | None = None


class Job(NamedTuple):
    """Thinking too slow for the server's process.

    A worker imports `task` (`module:function`) and calls `function(*args, progress=…)`, which
    returns JSON. A `heavy` job may take seconds, and other jobs never wait behind one. With `keep`,
    the answer is stored, and the same job is not run again.
    """

    task: str
    args: tuple[str | int, ...] = ()
    heavy: bool = False
    keep: bool = False
    worker: str = ""
    """The module whose light jobs this one shares a process with. By default, its own."""


@dataclass(frozen=True)
class Later(Generic[T]):
    """An answer that needs a job first. `finish` turns the job's result into it.

    For a question that is not polled, `finish` may give another `Later`.
    """

    job: Job
    finish: Callable[[Any], T]


def then(answer: T | Later[T], step: Callable[[T], U]) -> U | Later[U]:
    """Take one more step with an answer, now or once its job is done."""
    if isinstance(answer, Later):
        finish = answer.finish
        return Later(answer.job, lambda result: step(finish(result)))
    return step(answer)


class Question(NamedTuple):
    """Something that a page asks of a game outside any table. Every host answers it alike."""

    path: str
    """Under `/api/NAME/`."""
    asked: type[Any]
    """A dataclass of its fields, whose metadata may hold `ge`, `le` and `description`; or `dict`.

    With a true `idle` field, its job is started only while the solver has nothing else to do.
    """
    answer: Callable[[Any, Clock], Facts | Later[Any]]
    """Its docstring describes the question. Raises `GameError`."""
    method: Literal["GET", "POST"] = "POST"
    polled: bool = False
    """While its job runs the answer is 202 with the progress. Otherwise the request waits."""


class Played(NamedTuple):
    """A finished game of a tournament's round."""

    record: str
    people: Sequence[int]
    """The seats that people held."""
    by_cpu: Container[tuple[int, int]]
    """The turn and seat of each move that a CPU made in a person's place."""


class GameView(TypedDict):
    """What every game's view holds."""

    seat: int | None
    """None for a watcher."""
    legal: list[str]
    scores: list[int]
    record: str
    over: bool
    winner: int | None


class Game(ABC, Generic[State]):
    """Pure rules behind one face. A state is frozen, and is rebuilt by replaying moves."""

    name: str
    seat_counts: range
    cpus: tuple[str, ...] = ("cpu:easy", "cpu:normal", "cpu:hard")
    """The game's computer players, as a request names their seats. Levels go weakest first."""
    stand_in: str = "cpu:normal"
    """The one of them that plays for a person who has gone."""
    warm_up: Job | None = None
    """Loads what this game's light jobs need, so that the first of them is quick too."""
    presets: Mapping[str, Json] = MappingProxyType({})
    """Options that a tournament's host may pick by name, the usual ones first."""
    questions: Sequence[Question] = ()
    passes_first_turn: bool = False
    """Whether the first seat starts, so that a rematch on a shared phone sends it to the back."""

    @abstractmethod
    def settle(
        self, options: Mapping[str, Any], seats: Sequence[str], rng: Random, now: datetime
    ) -> Json | Later[Json]:
        """Check a new table's options, and spell out every default so none can change under it.

        `seats` are as in the request: `you`, `open` or one of `cpus`. Raises `BadOption`.
        """

    def again(self, options: Json) -> Json:
        """The options to ask for in a rematch of a table with these settled options."""
        return options

    def prepare(self, rng: Random) -> tuple[Json, Job] | None:
        """Fresh options worth solving before anyone asks for them, with the job that does it."""
        return None

    def wants_prepared(self, options: Mapping[str, Any], seats: Sequence[str]) -> bool:
        """Whether a request should be given options that came from `prepare`."""
        return False

    @abstractmethod
    def start(self, options: Json, seats: int) -> State: ...

    @abstractmethod
    def turn(self, state: State) -> int:
        """How many decisions are behind this state."""

    @abstractmethod
    def to_act(self, state: State, *, ahead: bool = False) -> tuple[int, ...]:
        """The seats that may act now; none while chance is owed or when the game is over.

        With `ahead`, also a seat that is waiting to be shown something. A person there waits, but
        a CPU chooses now, with an answer for everything that it might be shown.
        """

    @abstractmethod
    def spell(self, action: str) -> str:
        """A person's action in its one canonical spelling. Raises `IllegalAction`."""

    @abstractmethod
    def chance(self, state: State, rng: Random) -> str | None:
        """The chance action that is owed now, if one is."""

    @abstractmethod
    def apply(self, state: State, move: Move) -> tuple[State, Sequence[Event]]:
        """The next state and what happened. Raises `IllegalAction`."""

    @abstractmethod
    def scores(self, state: State) -> Sequence[int]: ...

    @abstractmethod
    def view(self, state: State, seat: int | None) -> Facts:
        """All that a seat (or, for None, anyone) may see, built field by field.

        It has at least the fields of `GameView`.
        """

    def cpu_view(self, state: State, seat: int) -> Facts:
        """What `choose` is given: the seat's view, and anything that only this CPU remembers."""
        return self.view(state, seat)

    def is_over(self, state: State) -> bool:
        """Override this and `winner` to spare the table a view."""
        return bool(self.view(state, None)["over"])

    def winner(self, state: State) -> int | None:
        """None for a draw, and until the game is over."""
        winner: int | None = self.view(state, None)["winner"]
        return winner

    def seconds_to_show(self, event: Event) -> float:
        """The longest that a page spends on this event. A tournament's clock waits for it."""
        return 0.0

    def progress(self, state: State) -> float:
        """Roughly how far the game has come, from 0 to 1. It must give away no play."""
        return 0.0

    def lesson(self, options: Json, games: Sequence[Played]) -> Later[Json] | None:
        """What a room can learn from its round of games, which all had these settled options."""
        return None

    @abstractmethod
    def choose(self, player: str, view: Facts, rng: Random) -> str | Later[str]:
        """The action of `player`, one of `cpus`, from its seat's view alone."""
