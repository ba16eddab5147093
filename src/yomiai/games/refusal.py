"""Why a host refuses a request that is no fault against a game's rules."""

from collections.abc import Mapping
from typing import ClassVar


class Refusal(Exception):
    """It has a stable `code`. A subclass lists the HTTP status and words for each of its own."""

    reasons: ClassVar[Mapping[str, tuple[int, str]]]

    def __init__(self, code: str, message: str | None = None, **details: str | int) -> None:
        self.status, reason = self.reasons[code]
        super().__init__(message or reason)
        self.code = code
        self.details = details

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.code, str(self)), vars(self)
