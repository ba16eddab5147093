"""A solved position: its value, both sides' strategies, and what each play is worth."""

from functools import cached_property

import numpy as np

from yomiai.games.bell.chart import Reading, all_readings, reader, readings_of
from yomiai.games.bell.notation import format_record
from yomiai.games.bell.rules import Play, Position
from yomiai.games.bell.solver import display
from yomiai.games.bell.solver.mixes import TIE, Optimum
from yomiai.games.bell.solver.simplex import Floats

Mix = dict[Play, float]
"""The plays to make, each with its probability."""

Strategy = Mix | dict[Reading, Mix]
"""A mix or, for a side that reads a chart, a mix for each reading."""

# Among equilibria, each side takes the one that does best against this fallible player.
SLOPPINESS = 0.3
"""A play that gives up this much value is made e times less often."""
RINGING = 0.2
"""How often it rings, relative to dropping one weight, when all plays are worth the same."""
POINT = 0.001
"""What a point of final lead counts beside the value: little, until nothing else is left."""


class Equilibrium:
    """Perfect play in one position. Values are P(win) − P(loss)."""

    def __init__(self, position: Position, payoff: Floats, leads: Floats) -> None:
        self.position = position
        self.payoff = payoff
        """The value to side 0 after each pair of plays, in the order of `position.legal`."""
        self.leads = leads
        """Roughly side 0's final lead in points, after each pair of plays."""
        self._reader = reader(position)
        self._rows = self._reader or 0
        """The side that takes the reader's part in the linear program, chart or no chart."""
        self._shares: dict[int, Floats] = {}

    def __repr__(self) -> str:
        return f"<Equilibrium {format_record(self.position)!r}: value {self.value:+.6f}>"

    def __str__(self) -> str:
        return display.as_text(self)

    def _repr_html_(self) -> str:
        return display.as_html(self)

    @cached_property
    def value(self) -> float:
        """The value to side 0."""
        if self.position.over:
            return {0: 1.0, 1: -1.0, None: 0.0}[self.position.winner]
        value = -self._optimum.value if self._rows else self._optimum.value
        return round(value, 12) + 0.0  # no rounding noise, and no −0.0

    def strategy(self, side: int) -> Strategy:
        """How the side should play. Nothing that the other side does gains against it."""
        if side == self._reader:
            return {reading: self.mix(side, reading) for reading in self._readings}
        return self.mix(side)

    def mix(self, side: int, reading: Reading | None = None) -> Mix:
        """The side's mix. A chart's reader needs the reading that it sees."""
        if self.position.over:
            return {}
        shares = self._strategy(side)[self._row(side, reading)].tolist()
        plays = zip(self.position.legal(side), shares, strict=True)
        return {play: share for play, share in plays if share}

    def worth(self, side: int, reading: Reading | None = None) -> dict[Play, float]:
        """Each legal play's value to its own side, against the other side's equilibrium.

        If the other side is lost anyway, it may play anything, so each play's worst case is used.
        """
        if self.position.over:
            return {}
        payoff, other = seen_by(side, self.payoff), self._strategy(1 - side)
        seen = self._odds[self._row(side, reading)] if side == self._rows else None
        if (-self.value if side else self.value) > 1 - TIE:
            worth = (payoff if seen is None else payoff[:, seen > 0]).min(axis=1)
        elif seen is None:
            worth = (payoff * (self._odds.T @ other)).sum(axis=1)
        else:
            worth = payoff @ self._belief(side, seen)
        return dict(zip(self.position.legal(side), worth.tolist(), strict=True))

    def facing(self, side: int, reading: Reading | None = None) -> Mix:
        """What the side should expect of the other, unless the other reads a chart."""
        if self._reader != side:
            return self.mix(1 - side)
        belief = self._belief(side, self._odds[self._row(side, reading)]).tolist()
        plays = zip(self.position.legal(1 - side), belief, strict=True)
        return {play: share for play, share in plays if share}

    def _belief(self, side: int, seen: Floats) -> Floats:
        """The other side's mix, given a reading that each of its plays gives with these odds."""
        mix = self._strategy(1 - side)[0]
        # A reading that perfect play never gives says only which plays are possible.
        belief: Floats = (mix if mix @ seen else self._fallible(1 - side)) * seen
        return belief / float(belief.sum())

    @cached_property
    def _readings(self) -> list[Reading]:
        return [] if self._reader is None else all_readings(self.position, 1 - self._rows)

    @cached_property
    def _odds(self) -> Floats:
        """[reading, blind side's play]: how likely the play is to give the reading."""
        blind = 1 - self._rows
        plays = self.position.legal(blind)
        if self._reader is None:
            return np.ones((1, len(plays)))
        odds = np.zeros((len(self._readings), len(plays)))
        for column, play in enumerate(plays):
            readings = readings_of(self.position, blind, play)
            odds[[self._readings.index(seen) for seen in readings], column] = 1 / len(readings)
        return odds

    @cached_property
    def _optimum(self) -> Optimum:
        return Optimum(seen_by(self._rows, self.payoff), self._odds)

    def _row(self, side: int, reading: Reading | None) -> int:
        if side != self._reader:
            return 0
        if reading not in self._readings:
            raise ValueError(f"side {side} reads a chart, which shows one of {self._readings}")
        return self._readings.index(reading)

    def _strategy(self, side: int) -> Floats:
        """[reading, play], with a single row for a side that reads no chart."""
        if side not in self._shares:
            self._shares[side] = self._best_equilibrium(side)
        return self._shares[side]

    def _best_equilibrium(self, side: int) -> Floats:
        payoff = seen_by(side, self.payoff)
        liking = payoff + POINT * seen_by(side, self.leads)
        liking += 1 - liking.min()
        if 1 in payoff.shape and self._reader is None:  # nothing to guess
            worst = payoff.min(axis=1)
            best = np.where(worst >= worst.max() - TIE, liking.sum(axis=1), 0).argmax()
            return np.eye(len(payoff))[None, best]
        fallible = self._fallible(1 - side)
        if side == self._rows:
            return self._optimum.table((self._odds * fallible) @ liking.T)
        return self._optimum.mix(liking @ fallible)[None]

    def _fallible(self, side: int) -> Floats:
        """The mix of a player who leans toward plays that look good, but may make any."""
        bells = np.array([len(play) == 2 for play in self.position.legal(side)])
        habit = np.where(bells, RINGING * (~bells).sum() / max(1, bells.sum()), 1)
        shares: Floats = habit * np.exp(seen_by(side, self.payoff).mean(axis=1) / SLOPPINESS)
        return shares / float(shares.sum())


def seen_by(side: int, outcomes: Floats) -> Floats:
    """Outcomes as [own play, other side's play], from this side's point of view."""
    return -outcomes.T if side else outcomes
