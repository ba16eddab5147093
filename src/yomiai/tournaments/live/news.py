"""What one stream is told of a tournament, and when. A whole view of 200 players is 30 KB."""

from yomiai.tournaments.core.view import briefly
from yomiai.tournaments.core.view_types import TournamentView

PAUSE_SECONDS = 0.3
"""After each view, so that a room that joins all at once is not told of each arrival apart."""
FREE_ROWS = 150
DOUBLING_ROWS = 40
"""Past its free rows in a round, a player's pause doubles each time it is sent this many more."""


class News:
    """A player hears at once of what concerns them, and of others less and less often."""

    def __init__(self, *, brief: bool) -> None:
        self._brief = brief
        self._own: object = None
        self._room: object = None
        self._round = 0
        self._rows = 0
        self._next_at = 0.0

    def of(self, view: TournamentView, now: float) -> tuple[TournamentView | None, float | None]:
        """The view to send now, if any, and the seconds after which to ask again."""
        own = briefly(view)
        ended = [(table["over"], table["resigned"]) for table in own["tables"]]
        concerns = view["round"], view["rounds"], view["playing"], view["you"], view["table"], ended
        # A table's progress is news to the host and the projector, but not to 200 phones.
        room = None if self._brief else (view["version"], None if view["you"] else view)
        if concerns == self._own:
            if room == self._room:
                return None, None
            if now < self._next_at:
                return None, self._next_at - now
        told = own if self._brief else view
        rows = len(told["standings"]) if view["you"] else 0
        self._rows = rows + (self._rows if view["round"] == self._round else 0)
        self._own, self._room, self._round = concerns, room, view["round"]
        doublings = min(max(0, self._rows - FREE_ROWS) / DOUBLING_ROWS, 20)
        self._next_at = now + PAUSE_SECONDS * 2**doublings
        return told, None
