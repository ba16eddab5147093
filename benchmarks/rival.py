"""The rival's strength, and its tells' false alarms: python -m benchmarks.rival

A score is the winning chance, with a draw counted as half a win, and its 95% interval. Against each
opponent the rival starts as a stranger, and plays a run of games on different deals.
"""

import argparse
from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev

from benchmarks.rival_habits import DESIGNED_FOR, HELD_OUT
from yomiai.games.bell.chart import Choice, Reading, reader, readings_of
from yomiai.games.bell.cpu import arena
from yomiai.games.bell.deal import Manifest, deal
from yomiai.games.bell.rival.history import RECENT_GAMES, Played
from yomiai.games.bell.rival.player import Deals, RivalPlayer
from yomiai.games.bell.rival.tells import LEAST_GAMES, tells
from yomiai.games.bell.rules import Play, Position, start
from yomiai.games.bell.solver import Equilibrium

LEARNING = 5
"""Scores count from the game after this many."""
RUN = 15
TRIALS = 200


def score(position: Position, side: int) -> float:
    return 0.5 if position.winner is None else float(position.winner == side)


def interval(scores: Sequence[float]) -> str:
    margin = 1.96 * stdev(scores) / sqrt(len(scores))
    return f"{fmean(scores):6.1%} ± {margin:5.1%} ({len(scores)})"


def play(
    manifest: Manifest, one: arena.Player, other: arena.Player, side: int, rng: Random
) -> Position:
    return arena.play_game(manifest, (other, one) if side else (one, other), rng)


def against_hard(manifest: Manifest, rival: RivalPlayer, deals: Deals, rng: Random) -> float:
    """The score less the luck: a half, plus what each of the rival's choices was worth beyond par.

    It has the same mean as the score itself, and a far narrower interval.
    """
    position, value = start(manifest), 0.0
    while not position.over:
        own: Choice = rival.choose(position, 0, rng)
        solved, after = (
            deals.solve(position),
            arena.dive(position, (own, deals.hard(position, 1, rng)), rng),
        )
        if isinstance(own, tuple):
            value += _against_mix(solved, own) - solved.value
        else:
            value += _table_against_mix(solved, own) - solved.value
        position = after
    return (1 + value) / 2


def _against_mix(solved: Equilibrium, play: Play) -> float:
    position = solved.position
    row = dict(zip(position.legal(1), solved.payoff[position.legal(0).index(play)], strict=True))
    seen = readings_of(position, 0, play) if reader(position) == 1 else [None]
    return fmean(
        sum(row[reply] * share for reply, share in solved.mix(1, each).items()) for each in seen
    )


def _table_against_mix(solved: Equilibrium, table: Mapping[Reading, Play]) -> float:
    position = solved.position
    own, theirs = position.legal(0), position.legal(1)
    return sum(
        share
        * fmean(
            solved.payoff[own.index(table[seen]), theirs.index(play)]
            for seen in readings_of(position, 1, play)
        )
        for play, share in solved.mix(1).items()
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1, help=f"runs of {RUN} games for each habit")
    parser.add_argument("--cpu-games", type=int, default=6, help="against a CPU, on each deal")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    rng, deals = Random(asked.seed), Deals()
    habits, normal = {**DESIGNED_FOR, **HELD_OUT}, arena.player("normal")
    scores = defaultdict[tuple[str, str], list[float]](list)
    perfect = defaultdict[str, list[list[Played]]](list)
    rival_of_normal, rival_of_hard = RivalPlayer(deals), RivalPlayer(deals)

    for number in range(asked.runs * RUN):
        manifest, game, side = deal(rng), number % RUN, number % 2
        if not game:
            rivals = {name: RivalPlayer(deals) for name in habits}
        for name, habit in habits.items():
            ended = play(manifest, rivals[name].choose, habit, side, rng)
            if game >= LEARNING:
                scores[name, "rival"].append(score(ended, side))
                scores[name, "hard"].append(
                    score(play(manifest, deals.hard, habit, side, rng), side)
                )
        for name, other in (("normal", normal), ("hard", deals.hard)):
            ends = [play(manifest, deals.hard, other, side, rng) for _ in range(asked.cpu_games)]
            scores[name, "hard"] += [score(ended, side) for ended in ends]
            perfect[name].append([Played(ended, side) for ended in ends])
        for _ in range(asked.cpu_games):
            ended = play(manifest, rival_of_normal.choose, normal, side, rng)
            scores["normal", "rival"].append(score(ended, side))
        for _ in range(asked.cpu_games // 2):
            scores["hard", "rival"].append(against_hard(manifest, rival_of_hard, deals, rng))

    print(f"{'against':<16}{'the rival':<26}hard")
    for title, group in (("designed for", DESIGNED_FOR), ("held out", HELD_OUT)):
        for name in group:
            print(
                f"  {name:<14}{interval(scores[name, 'rival']):<26}{interval(scores[name, 'hard'])}"
            )
        rival, hard = (
            [s for name in group for s in scores[name, who]] for who in ("rival", "hard")
        )
        print(f"{title:<16}{interval(rival):<26}{interval(hard)}")
    print(
        f"{'normal':<16}{interval(scores['normal', 'rival']):<26}"
        + interval(scores["normal", "hard"])
    )
    print(f"{'hard, less luck':<16}{interval(scores['hard', 'rival'])}")

    print(f"hard is told of a tell, in {TRIALS} histories drawn from its games above:")
    for name, by_deal in perfect.items():
        for games in (LEAST_GAMES, 10, min(RECENT_GAMES, len(by_deal))):
            drawn = (
                [rng.choice(each) for each in rng.sample(by_deal, games)] for _ in range(TRIALS)
            )
            alarms = fmean(bool(tells(history)["tells"]) for history in drawn)
            print(f"  after {games} games against {name}: {alarms:.1%}")


if __name__ == "__main__":
    main()
