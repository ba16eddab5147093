"""Why a device refuses a request."""

from yomiai.games.contract import Json
from yomiai.games.refusal import Refusal

_REASONS = {
    "needs_server": (501, "playing with others needs a server"),
    "solver_failed": (503, "the solver stopped before it had an answer"),
    "storage_blocked": (503, "this browser does not let the page store anything"),
    "storage_full": (507, "this browser's storage is full"),
}


class DeviceError(Refusal):
    reasons = _REASONS


class BadRequest(Exception):
    """A request that cannot be read, with the problem that the server would answer."""

    def __init__(self, problem: Json) -> None:
        super().__init__(problem["detail"])
        self.problem = problem
