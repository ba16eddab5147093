"""How well tells follow a change of habit: python -m benchmarks.tells

A player keeps one habit and then another, against the easy CPU. The tells are right if they name
some of the second habit and nothing else; if it has nothing to tell, they must be silent.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from random import Random

from benchmarks.rival_habits import noisy
from yomiai.games.bell.cpu import arena
from yomiai.games.bell.deal import deal
from yomiai.games.bell.rival.history import Played
from yomiai.games.bell.rival.phrases import deeds, occasions
from yomiai.games.bell.rival.tells import tells
from yomiai.games.bell.rules import Play, Position

Rules = dict[str, str]
"""A deed for each occasion. In any other dive, any weight is dropped."""

HABITS: dict[str, Rules] = {
    "greedy": {"pile4": "heaviest", "pile3_down": "lightest"},
    "contrary": {"pile4": "lightest", "pile3_down": "heaviest"},
    "greedier": {"pile3_up": "heaviest", "pile2": "lightest"},
    "half greedy": {"pile4": "heaviest", "pile3_down": "middle"},
    "anxious": {"behind": "heaviest", "not_behind": "lightest"},
    "collector": {"effect": "heaviest", "no_effect": "lightest"},
    "seesaw": {"odd": "lightest", "even": "heaviest"},
    "sore": {"lost": "heaviest"},
    "plunger": {"always": "heaviest"},
    "matcher": {"always": "matches"},
    "dice": {},
}
BEFORE = 6


def played(rules: Rules, games: int, lapses: float, rng: Random) -> Iterator[Played]:
    def habit(position: Position, side: int, rng: Random) -> Play:
        plays: list[Play] = [(weight,) for weight in position.sides[side].rack]
        if position.may_ring(side):
            plays.append(position.sides[side].rack[-2:])
        for when, does in rules.items():
            fitting = [play for play in plays if deeds(position, side, play).get(does)]
            if fitting and when in occasions(position, side):
                return rng.choice(fitting)
        return (rng.choice(position.sides[side].rack),)

    players = noisy(habit, lapses), arena.player("easy")
    return (Played(arena.play_game(deal(rng), players, rng), 0) for _ in range(games))


def verdict(history: list[Played], rules: Rules) -> str:
    told = {(tell["when"], tell["does"]) for tell in tells(history)["tells"]}
    return "wrong" if told - rules.items() else "right" if told or not rules else "silent"


def main() -> None:
    rng = Random(1)
    for lapses in (0.0, 0.2):
        games = {name: list(played(rules, 60, lapses, rng)) for name, rules in HABITS.items()}
        for since in (2, 4, 6):
            verdicts = Counter(
                verdict(rng.sample(games[old], BEFORE) + rng.sample(games[new], since), HABITS[new])
                for old, new in permutations(HABITS, 2)
            )
            print(f"{lapses:.0%} lapses, {since} games after a change: {dict(verdicts)}")


if __name__ == "__main__":
    main()
