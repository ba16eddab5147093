"""How strong easy and normal are, how long they take, and whether one line keeps beating normal."""

import argparse
from collections import Counter
from random import Random
from statistics import mean, median
from time import thread_time

from yomiai.games.bell.chart import Choice
from yomiai.games.bell.cpu import arena
from yomiai.games.bell.deal import Manifest, deal
from yomiai.games.bell.rules import Play, Position

Line = tuple[Play, ...]

MATCHES = (("normal", "easy"), ("appraiser", "easy"), ("appraiser", "normal"))
CANDIDATES = 48
HEATS = ((8, 12), (24, 3), (64, 1))
"""The search for a deal's best line: games for each line left, and how many go through."""
REPLAYS = 200
NORMAL = arena.player("normal")


def timed(level: str, times: list[float]) -> arena.Player:
    player = arena.player(level)

    def choose(position: Position, side: int, rng: Random) -> Choice:
        started = thread_time()
        choice = player(position, side, rng)
        times.append(thread_time() - started)
        return choice

    return choose


def winning_line(manifest: Manifest, rng: Random) -> Line:
    """The plays of one game that beat normal."""
    while True:
        position = arena.play_game(manifest, (NORMAL, NORMAL), rng)
        if position.winner is not None:
            return tuple(dive.plays[position.winner] for dive in position.dives)


def win_rate(line: Line, manifest: Manifest, games: int, rng: Random) -> float:
    def repeat(position: Position, side: int, rng: Random) -> Play:
        return line[len(position.dives)]

    played = (arena.play_game(manifest, (repeat, NORMAL), rng) for _ in range(games))
    return mean(position.winner == 0 for position in played)


def repeated_lines(manifest: Manifest, rng: Random) -> tuple[float, float]:
    """How often a line that has won once wins again, and how often the best of many does."""
    lines = [winning_line(manifest, rng) for _ in range(CANDIDATES)]
    heats = []
    for games, through in HEATS:
        heats.append({line: win_rate(line, manifest, games, rng) for line in lines})
        lines = sorted(heats[-1], key=heats[-1].__getitem__)[-through:]
    return mean(heats[0].values()), win_rate(lines[0], manifest, REPLAYS, rng)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000, help="games in each match")
    parser.add_argument("--deals", type=int, default=8, help="deals on which to repeat lines")
    options = parser.parse_args()
    rng = Random(1)

    times: dict[str, list[float]] = {level: [] for match in MATCHES for level in match}
    for first, second in MATCHES:
        players = timed(first, times[first]), timed(second, times[second])
        won = Counter(arena.match(players, options.games, rng))
        wins, draws, losses = (won[result] / options.games for result in (0, None, 1))
        print(f"{first} against {second}: wins {wins:.1%}, draws {draws:.1%}, loses {losses:.1%}")
    for level in ("easy", "normal"):
        middle, slowest = median(times[level]) * 1000, max(times[level]) * 1000
        print(f"{level}: median {middle:.2f} ms of CPU time a choice, slowest {slowest:.2f} ms")

    rates = [repeated_lines(deal(rng), rng) for _ in range(options.deals)]
    again, best = zip(*rates, strict=True)
    print(f"a line that has beaten normal wins again on that deal in {mean(again):.0%} of games")
    print(f"the best of {CANDIDATES} such lines: {mean(best):.0%}, and {max(best):.0%} at worst")


if __name__ == "__main__":
    main()
