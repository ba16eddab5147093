"""Why a game refuses something."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any


class GameError(ValueError):
    """A refusal with a stable `code`, which pages word in the player's language from `details`."""

    def __init__(self, code: str, message: str, **details: Any) -> None:
        super().__init__(message)
        self.code = code
        self.details = details

    def __reduce__(self) -> tuple[Any, ...]:
        # The default would call the class with the message alone, and so hang a process pool.
        return type(self), (self.code, str(self)), self.__dict__


class IllegalAction(GameError):
    """An action that is misspelt, or that the rules do not allow now."""


class BadOption(GameError):
    """An option or house rule outside what is allowed. `details` names the `field`."""


class BadRecord(GameError):
    """A record that cannot be replayed. `details` names the `token`, where one is at fault."""

    @classmethod
    def at(cls, token: str, cause: GameError) -> "BadRecord":
        shown = token if len(token) <= 24 else token[:24] + "…"
        return cls(cause.code, f"{shown!r}: {cause}", **{**cause.details, "token": shown})


class BotError(GameError):
    """A user's player raised, or answered illegally. `details` has the `record` and the `side`."""


@contextmanager
def blaming(name: str, record: Callable[[], str], side: int) -> Iterator[None]:
    """Turn whatever goes wrong in a user's player into a `BotError` that says where it happened."""
    try:
        yield
    except (Exception, SystemExit) as error:
        raise blame(name, record(), side, error) from error


def blame(name: str, record: str, side: int, error: BaseException) -> BotError:
    illegal = isinstance(error, GameError)
    what = "gave an illegal answer" if illegal else f"raised {type(error).__name__}"
    message = f"{name}, as side {side}, {what}: {error}\n  record: {record}"
    return BotError("bot_failed", message, record=record, side=side)
