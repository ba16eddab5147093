"""A belief over habits of the form "in this kind of dive, that rule", updated by Bayes' rule."""

import numpy as np
from numpy.typing import NDArray

from yomiai.games.bell.rival.aims import Floats
from yomiai.games.bell.rival.situations import CELLS, Cells
from yomiai.games.contract import Json

NEW_SPLIT = 0.02
NEW_RULE = 0.01
"""The chances, between two games, that a habit has changed its split, or one cell's rule."""
SUMMARY_SPLITS = 8
SUMMARY_RULES = 8


class Habits:
    """A habit is a split of dives into cells, with a rule in each cell.

    Given the split, cells are independent, so all habits are weighed without listing them.
    """

    def __init__(self, split_prior: Floats, rule_prior: Floats) -> None:
        self._split_prior = split_prior / split_prior.sum()
        self._rule_prior = (rule_prior / rule_prior.sum()).astype(np.float32)
        self._all = np.arange(len(split_prior))
        self._splits = self._split_prior.copy()
        self._rules = np.tile(self._rule_prior, (len(split_prior), CELLS, 1))
        """[split, cell, rule]"""
        self._games = 0
        self._updated = np.zeros((len(split_prior), CELLS), int)
        """The game in which each cell was last brought up to date."""

    def forecast(self, cells: Cells, odds: Floats) -> Floats:
        """The chance of each outcome, given `odds[rule, outcome]`."""
        chances: Floats = self._splits @ self._now(cells) @ odds
        return chances

    def see(self, cells: Cells, likelihoods: Floats) -> float:
        """Learn from an outcome that each rule gave this likelihood. Returns the chance it had."""
        rules = self._now(cells) * likelihoods.astype(np.float32)
        chances = rules.sum(axis=1)
        self._rules[self._all, cells] = rules / chances[:, None]
        self._updated[self._all, cells] = self._games
        self._splits *= chances
        chance = float(self._splits.sum())
        self._splits /= chance
        return chance

    def next_game(self) -> None:
        self._splits += NEW_SPLIT * (self._split_prior - self._splits)
        self._games += 1

    def summary(self) -> list[Json]:
        """The likeliest splits, and the likeliest rules in their cells."""
        splits = np.argsort(-self._splits)[:SUMMARY_SPLITS].tolist()
        cells = [self._now(np.full(len(self._all), cell)) for cell in range(CELLS)]
        return [
            {
                "split": split,
                "chance": _floor(self._splits[split]),
                "cells": [self._likeliest(rules[split]) for rules in cells],
            }
            for split in splits
        ]

    def recall(self, summary: list[Json]) -> None:
        """Take up a `summary`. The probability that it left out is spread by the prior."""
        self._splits *= 1 - sum(told["chance"] for told in summary)
        for told in summary:
            self._splits[told["split"]] += told["chance"]
            for rules, likeliest in zip(self._rules[told["split"]], told["cells"], strict=True):
                rules *= 1 - sum(chance for _, chance in likeliest)
                for rule, chance in likeliest:
                    rules[rule] += chance

    def _now(self, cells: Cells) -> NDArray[np.float32]:
        """[split, rule] in these cells, allowing for a change in the games since they were seen."""
        idle = self._games - self._updated[self._all, cells]
        unchanged = ((1 - NEW_RULE) ** idle[:, None]).astype(np.float32)
        rules: NDArray[np.float32] = self._rules[self._all, cells] - self._rule_prior
        rules *= unchanged
        rules += self._rule_prior
        return rules.clip(1e-12, None, out=rules)

    def _likeliest(self, rules: NDArray[np.float32]) -> list[tuple[int, float]]:
        best = np.argsort(self._rule_prior - rules)[:SUMMARY_RULES].tolist()
        gains = ((rule, _floor(rules[rule] - self._rule_prior[rule])) for rule in best)
        return [(rule, gain) for rule, gain in gains if gain > 0.005]


def _floor(chance: float) -> float:
    """Rounded down, so that something is always left for what a summary leaves out."""
    return int(chance * 999) / 1000
