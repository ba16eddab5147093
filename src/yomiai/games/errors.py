"""Why a game refuses something."""


class GameError(ValueError):
    """A refusal with a stable `code`, which pages word in the player's language from `details`."""

    def __init__(self, code: str, message: str, **details: str | int) -> None:
        super().__init__(message)
        self.code = code
        self.details = details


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
