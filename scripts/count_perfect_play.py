"""Counts how often perfect play does what a tell can name: python -m scripts.count_perfect_play

It plays hard against easy, normal and itself, and writes games/bell/rival/perfect.py.
"""

import json
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import fmean

from yomiai.games.bell.chart import Choice, reader, readings_of
from yomiai.games.bell.cpu import arena
from yomiai.games.bell.deal import CARGOS, deal
from yomiai.games.bell.rival import perfect, phrases
from yomiai.games.bell.rival.player import Deals
from yomiai.games.bell.rules import Position, start

DEALS = 200
GAMES = 3
"""Against each opponent, on each deal."""
PULL = 5
"""A rare kind of dive is given this many more, at the rate over all dives of the game."""


def main() -> None:
    rng, deals = Random(1), Deals()
    shares = defaultdict[tuple[str, str], list[list[float]]](lambda: [[] for _ in range(CARGOS)])

    def dive(position: Position, other: arena.Player) -> Position:
        choices: tuple[Choice, Choice] = deals.hard(position, 0, rng), other(position, 1, rng)
        after = arena.dive(position, choices, rng)
        if phrases.is_guess(position, 0):
            theirs = after.dives[-1].plays[1]
            reading = (
                rng.choice(readings_of(position, 1, theirs)) if reader(position) == 0 else None
            )
            done = defaultdict[str, float](float)
            for play, share in deals.solve(position).mix(0, reading).items():
                for does, did in phrases.deeds(position, 0, play).items():
                    done[does] += share * did
            for when in phrases.occasions(position, 0):
                for does, share in done.items():
                    shares[when, does][len(position.dives)].append(share)
        return after

    for _ in range(DEALS):
        first = start(deal(rng))
        for other in (arena.player("easy"), arena.player("normal"), deals.hard) * GAMES:
            position = first
            while not position.over:
                position = dive(position, other)

    table = defaultdict[str, dict[str, list[float]]](dict)
    for (when, does), by_dive in sorted(shares.items()):
        overall = fmean(share for seen in by_dive for share in seen)
        table[when][does] = [round(fmean(seen + [overall] * PULL), 2) for seen in by_dive]
    lines = (f"    {json.dumps(when)}: {json.dumps(rates)},\n" for when, rates in table.items())
    path = Path(perfect.__file__)
    head, opening, _ = path.read_text().partition("PERFECT = {\n")
    path.write_text(head + opening + "".join(lines) + "}\n")


if __name__ == "__main__":
    main()
