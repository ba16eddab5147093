"""The five tips, checked against the solver in positions that perfect play reaches.

A cost is in points of winning chance (a draw counts as half), against the equilibrium.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import NamedTuple

from yomiai.games.bell.chart import reader, readings_of
from yomiai.games.bell.deal import deal
from yomiai.games.bell.rules import Play, Position, start
from yomiai.games.bell.solver import Equilibrium, Solution
from yomiai.games.bell.solver.equilibrium import Mix

Figures = Iterator[tuple[str, float]]
"""A label, ending in `%` for a share, and one sample of it."""

SAME = 1e-6
TOWER = 7
"""A pile of this many points, which takes a collision to build."""


class Decision(NamedTuple):
    """One side's choice in a game that is not yet decided."""

    position: Position
    side: int
    mix: Mix
    cost: dict[Play, float]
    made: Play
    against: Play
    outcome: dict[Play, float]
    """The winning chance after each play, against what the other side really dropped."""

    @property
    def singles(self) -> list[Play]:
        return [play for play in self.cost if len(play) == 1]

    @property
    def stake(self) -> str:
        points = self.position.pile_points
        return f"{points} at stake" if points <= 5 else "6 or more at stake"

    @property
    def effect(self) -> str:
        carried = any(self.position.manifest[place].effect for place in self.position.pile)
        return "with an effect" if carried else "without an effect"

    def beating(self, play: Play) -> list[Play]:
        """The single weights that are heavier than the other side's play, effects counted."""
        theirs = self.position.weight(1 - self.side, play) or 0
        return [own for own in self.singles if (self.position.weight(self.side, own) or 0) > theirs]


def budget(at: Decision) -> Figures:
    """Budget the nine weights from the manifest."""
    for label in (at.stake, f"{at.stake}, {at.effect}"):
        yield f"mean total dropped, {label}", sum(sum(play) * p for play, p in at.mix.items())
    yield f"drops 7 or more, {at.stake} %", sum(p for play, p in at.mix.items() if sum(play) >= 7)
    yield f"drops 3 or less, {at.stake} %", sum(p for play, p in at.mix.items() if sum(play) <= 3)
    later = at.position.manifest[len(at.position.dives) + 1 :]
    rank = sum(cargo.points < at.position.pile_points for cargo in later)
    yield "cost of the weight that matches the pile's rank", at.cost[at.singles[rank]]
    yield "cost of a weight at random", fmean(at.cost[play] for play in at.singles)
    yield "the matching weight's share of the mix %", at.mix.get(at.singles[rank], 0)


def win_by_one(at: Decision) -> Figures:
    """Win by one. (With hindsight: the other side's drop is known.)"""
    winners = at.beating(at.against) if at.against else []
    if len(winners) > 1:
        best = max(at.outcome[play] for play in winners)
        yield "the lightest winner is the best winner %", at.outcome[winners[0]] > best - SAME
        for play in winners[1:]:
            spare = min(play[0] - winners[0][0], 4)
            lost = at.outcome[winners[0]] - at.outcome[play]
            yield f"cost of {spare}{' or more' * (spare == 4)} heavier than needed", lost
    if winners and winners[0] != at.singles[0]:
        conceding = at.outcome[at.singles[0]] > at.outcome[winners[0]] + SAME
        yield f"dropping the lightest beats winning, {at.stake} %", conceding
        if sum(at.against) >= 7:
            yield f"the same against 7 or more, {at.stake} %", conceding


def shed(at: Decision) -> Figures:
    """Shed 1 and 2 on cheap early cargo. (Dives 1 to 3, while a 1 or 2 is held.)"""
    points = at.position.pile_points
    if len(at.position.dives) < 3 and at.singles[0][0] <= 2:
        worth = "1 point" if points == 1 else f"{points} points" if points < 4 else "4 or more"
        for label in (worth, f"{worth}, {at.effect}"):
            yield f"{label}: drops 1 or 2 %", at.mix.get((1,), 0) + at.mix.get((2,), 0)
            yield f"{label}: cost of the lightest", at.cost[at.singles[0]]
            yield f"{label}: cost of the heaviest", at.cost[at.singles[-1]]


def read_the_rack(at: Decision) -> Figures:
    """Read the other rack. (A sure weight beats its heaviest single weight, effects counted.)"""
    other = at.position.sides[1 - at.side]
    if other.empty_handed:
        yield "against an empty hand, the lightest is best %", at.cost[at.singles[0]] < SAME
        yield "against an empty hand, cost of the heaviest", at.cost[at.singles[-1]]
        return
    sure = at.beating(other.rack[-1:])
    bell = "it can ring" if at.position.may_ring(1 - at.side) else "it cannot ring"
    if sure:
        yield f"{bell}: a sure weight is dropped %", sum(at.mix.get(play, 0) for play in sure)
        yield f"{bell}: cost of the lightest sure weight", at.cost[sure[0]]
        yield f"{bell}: the lightest sure weight fails %", sure[0] not in at.beating(at.against)
    if len(sure) > 1:
        yield f"{bell}, two are sure: cost of the lightest", at.cost[sure[0]]
        yield f"{bell}, two are sure: cost of the heaviest", at.cost[sure[-1]]


def save_the_bell(at: Decision) -> Figures:
    """Save the bell for a tower. (While the bell can ring.)"""
    bells = [play for play in at.cost if len(play) == 2]
    if not bells or at.position.sides[1 - at.side].empty_handed:
        return
    position = at.position
    tower = position.pile_points >= TOWER
    following = position.manifest[len(position.dives) + 1].points
    rings = sum(at.mix.get(play, 0) for play in bells)
    labels = [f"a tower ({TOWER} or more)" if tower else f"{position.pile_points} at stake"]
    if position.pile_points >= 4:
        after = "1 or 2" if following <= 2 else "3 or more"
        labels.append(f"{'a tower' if tower else '4 to 6 at stake'}, then a cargo of {after}")
    for label in labels:
        yield f"{label}: rings %", rings
        yield f"{label}: cost of the best bell", min(at.cost[play] for play in bells)
    yield "a tower is at stake %", tower
    if at.made in bells:
        yield "of the bells rung, those on a tower %", tower


TIPS = (budget, win_by_one, shed, read_the_rack, save_the_bell)


def decisions(solution: Solution, position: Position, rng: Random) -> Iterator[Decision]:
    """Both sides' real choices in one game of perfect play, until its result is certain."""
    while not position.over:
        solved = solution.at(position)
        if abs(solved.value) > 1 - SAME or abs(solved.payoff - solved.value).max() < SAME:
            return
        reading_side = reader(position)
        blind = 1 if reading_side == 0 else 0
        plays = {blind: draw(solved.mix(blind), rng)}
        reading = rng.choice(readings_of(position, blind, plays[blind])) if plays[blind] else None
        plays[1 - blind] = draw(solved.mix(1 - blind, reading), rng)
        for side in (0, 1):
            if len(position.legal(side)) > 1:
                mix, worth = solved.mix(side, reading), solved.worth(side, reading)
                cost = {play: 50 * (max(worth.values()) - worth[play]) for play in worth}
                outcome = chances(solved, side, plays[1 - side])
                yield Decision(position, side, mix, cost, plays[side], plays[1 - side], outcome)
        position = position.dive(plays[0], plays[1])


def draw(mix: Mix, rng: Random) -> Play:
    return rng.choices(list(mix), list(mix.values()))[0]


def chances(solved: Equilibrium, side: int, against: Play) -> dict[Play, float]:
    payoff = -solved.payoff.T if side else solved.payoff
    values = payoff[:, solved.position.legal(1 - side).index(against)]
    return dict(zip(solved.position.legal(side), (50 + 50 * values).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--games", type=int, default=50, help="games of perfect play on each deal")
    options = parser.parse_args()
    rng = Random(1)
    seen: list[Decision] = []
    for _ in range(options.deals):
        first = start(deal(rng))
        solution = Solution(first)
        for _ in range(options.games):
            seen += decisions(solution, first, rng)
        del solution

    print(f"{len(seen)} decisions in {options.deals * options.games} games")
    for tip in TIPS:
        samples = defaultdict(list)
        for decision in seen:
            for label, sample in tip(decision):
                samples[label].append(sample)
        print(f"\n{tip.__doc__}")
        for label, found in sorted(samples.items()):
            figure = f"{fmean(found):.0%}" if label.endswith("%") else f"{fmean(found):.2f}"
            print(f"  {figure:>6}  {label.removesuffix(' %')}  (n={len(found)})")


if __name__ == "__main__":
    main()
