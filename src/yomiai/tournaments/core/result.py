"""A finished game, and what it is worth to each seat."""

from collections.abc import Sequence
from typing import NamedTuple


class Result(NamedTuple):
    """Copied from a table as its game ends, since the table may be deleted first."""

    winner: int | None
    scores: Sequence[int]
    record: str
    by_cpu: Sequence[Sequence[int]]
    """The turn and seat of each move that a CPU made in a person's place."""
    resigned: Sequence[int] = ()
    absent: Sequence[int] = ()
    """The seats for which a CPU made every move."""
    away: Sequence[int] = ()
    """The seats whose owners had gone by the end, and so sit out later rounds."""
    left: Sequence[int] = ()
    """The seats that lose because their owners began the game and were not there at its end."""

    @property
    def forfeited(self) -> set[int]:
        """A stored result may not name who resigned, but a loser who led must have."""
        best = max(self.scores) if self.winner is None else self.scores[self.winner]
        led = (seat for seat, score in enumerate(self.scores) if score > best)
        return {*self.resigned, *self.absent, *self.left, *led}

    def points(self, seat: int) -> float:
        if self.winner is not None:
            return float(self.winner == seat)
        if seat in self.forfeited:
            return 0.0
        # At a table of more than two, a draw is only between those who share the best score.
        scores = [self.scores[seat], *self._rivals(seat)]
        shared = [score for score in scores if scores.count(score) > 1]
        return 0.5 * (self.scores[seat] == max(shared, default=self.scores[seat]))

    def lead(self, seat: int) -> int:
        """The seat's score less the best of the others'."""
        return self.scores[seat] - max(s for n, s in enumerate(self.scores) if n != seat)

    def margin(self, seat: int, forfeit: int) -> int:
        """Its lead, except that a forfeit is lost and won by at least `forfeit`."""
        if seat in self.forfeited:
            return min(self.lead(seat), -forfeit)
        rivals = self._rivals(seat)
        return self.scores[seat] - max(rivals) if rivals else max(self.lead(seat), forfeit)

    def ending(self, seat: int) -> str:
        def why(forfeiter: int) -> str:
            if forfeiter in self.absent:
                return "absent"
            return (
                "left" if forfeiter in self.left and forfeiter not in self.resigned else "resigned"
            )

        if seat in self.forfeited:
            return why(seat)
        reasons = set(map(why, self.forfeited))
        told = (f"opponent_{each}" for each in ("resigned", "left", "absent") if each in reasons)
        return next(told, "played")

    def _rivals(self, seat: int) -> list[int]:
        """The scores of the others who could still win."""
        out = {seat, *self.forfeited}
        return [score for n, score in enumerate(self.scores) if n not in out]
