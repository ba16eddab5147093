"""The running score of two friends. A round is one game each way, won on the total margin."""

from typing import NamedTuple

MOST_ROUNDS = 9999
"""Each count stops here, since a link has room for no more."""


class Score(NamedTuple):
    """In rounds, as one of the two sees it."""

    won: int = 0
    lost: int = 0
    drawn: int = 0
    lead: int | None = None
    """The margin of the round's first game, while its second is still to come."""

    @property
    def games(self) -> int:
        return 2 * (self.won + self.lost + self.drawn) + (self.lead is not None)

    def total(self, margin: int) -> int | None:
        """The round's margin, if a game with this one ends it."""
        return None if self.lead is None else self.lead + margin

    def after(self, margin: int) -> "Score":
        total = self.total(margin)
        if total is None:
            return self._replace(lead=margin)
        counts = self.won + (total > 0), self.lost + (total < 0), self.drawn + (total == 0)
        won, lost, drawn = (min(count, MOST_ROUNDS) for count in counts)
        return Score(won, lost, drawn)

    def swapped(self) -> "Score":
        """As the other friend sees it."""
        return Score(self.lost, self.won, self.drawn, self.lead and -self.lead)
