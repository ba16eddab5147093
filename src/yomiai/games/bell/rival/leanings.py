"""A softmax over the weights held, for people who weigh several things at once by feel."""

import numpy as np

from yomiai.games.bell.captains import last_weight
from yomiai.games.bell.cpu.budget import due
from yomiai.games.bell.rival.aims import Floats
from yomiai.games.bell.rules import Position
from yomiai.games.contract import Json

STRANGER = -0.8, 0.8
"""The first two leanings of someone unknown: near the pile's due weight, heavier for more."""
DOUBT = 0.7
"""The variance of each leaning before anything is seen."""
DRIFT = 0.01
"""How far, between two games, the belief goes back toward that."""


def traits(position: Position, side: int) -> Floats:
    """[weight held, trait]"""
    own, other = position.sides[side], position.sides[1 - side]
    rack, theirs = np.array(own.rack), other.rack or (0,)
    now, manifest = len(position.dives), position.manifest
    place = 2 * np.arange(len(rack)) / max(1, len(rack) - 1) - 1
    heft, lightest, heaviest = (rack - 5) / 3, place == -1, place == 1
    pile = (min(position.pile_points, 7) - 3) / 1.5
    mine, yours = last_weight(position, side) or 5, last_weight(position, 1 - side) or 5
    lifter = position.dives[-1].lifted_by if now else None
    effect = any(manifest[each].effect for each in position.pile) - 0.5
    moods = [
        effect * 2,
        max(-1.5, min((own.score - other.score) / 5, 1.5)),
        (lifter == side) - (lifter == 1 - side),
        (now - 3.5) / 2.5,
        now % 2 * 2 - 1,
        (manifest[(now + 1) % len(manifest)].points - 3) / 1.5,
        (mine - 5) / 3,
        (yours - 5) / 3,
        own.chains + own.buoys,
        other.chains + other.buoys,
        len(position.pile) > 1,
        3 * other.empty_handed,
    ]
    return np.array(
        [
            np.abs(rack - due(position, side)) / 2,
            place * pile,
            heft * pile,
            np.abs(rack - min(2 * position.pile_points - 1, 9)) / 2,
            np.abs(rack - mine) / 2,
            np.abs(rack - yours) / 2,
            place,
            heft,
            place**2,
            heft**2,
            lightest,
            heaviest,
            lightest * pile,
            heaviest * pile,
            rack % 2,
            rack > theirs[-1],
            [weight in theirs for weight in own.rack],
            [weight - 1 in theirs for weight in own.rack],
            *np.outer(moods, place),
            *(np.arange(1, 10)[:, None] == rack),
        ]
    ).T


class Leanings:
    """A normal belief over how much each trait draws the person, updated one drop at a time."""

    def __init__(self, count: int) -> None:
        self._stranger = np.zeros(count)
        self._stranger[: len(STRANGER)] = STRANGER
        self._mean = self._stranger.copy()
        self._covariance = DOUBT * np.eye(count)

    def forecast(self, traits: Floats) -> Floats:
        centred = traits - traits.mean(axis=0)
        doubt = (centred @ self._covariance * centred).sum(axis=1).mean()
        # The less sure the leanings are, the flatter the forecast.
        return _softmax(traits @ self._mean / np.sqrt(1 + doubt / 4))

    def see(self, traits: Floats, dropped: int) -> float:
        """Learn from the drop of the weight in this row. Returns the chance that it had."""
        odds = self.forecast(traits)
        spread = traits @ self._covariance
        curve = np.diag(odds) - np.outer(odds, odds)
        gain = np.linalg.solve(np.eye(len(odds)) + curve @ spread @ traits.T, curve)
        self._covariance -= spread.T @ gain @ spread
        self._mean += self._covariance @ (traits[dropped] - odds @ traits)
        return float(odds[dropped])

    def next_game(self) -> None:
        self._covariance += DRIFT * (DOUBT * np.eye(len(self._mean)) - self._covariance)
        self._mean += DRIFT * (self._stranger - self._mean)

    def summary(self) -> Json:
        # Each variance as it is with the others fixed, since the summary drops their covariances.
        variances = 1 / np.linalg.inv(self._covariance).diagonal()
        return {"mean": self._mean.round(3).tolist(), "variance": variances.round(4).tolist()}

    def recall(self, summary: Json) -> None:
        self._mean, self._covariance = np.array(summary["mean"]), np.diag(summary["variance"])


def _softmax(scores: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max()) + 1e-3
    return odds / float(odds.sum())
