"""The CPU players. Each makes the three kinds of choice; rolling takes no thought."""

from random import Random
from typing import Protocol

from yomiai.games.million.cpu.hard import Hard
from yomiai.games.million.cpu.normal import Normal
from yomiai.games.million.odds import CALLS, Call, winning_faces
from yomiai.games.million.rules import ROLLS, Battle, Position


class Player(Protocol):
    def pick(self, position: Position, battle: Battle, rng: Random) -> int: ...
    def call(self, position: Position, battle: Battle, rng: Random) -> Call: ...
    def folds(self, position: Position, battle: Battle, rng: Random) -> bool: ...


class Easy:
    """Calls by feel: drawn to likely calls but easily swayed, and folding on nerves."""

    def pick(self, position: Position, battle: Battle, rng: Random) -> int:
        return rng.choice(battle.defenders)

    def call(self, position: Position, battle: Battle, rng: Random) -> Call:
        faces = winning_faces(position.dice)
        hunches = [call for call in CALLS if faces[call]]
        return rng.choices(hunches, [len(faces[call]) + 3 for call in hunches])[0]

    def folds(self, position: Position, battle: Battle, rng: Random) -> bool:
        return rng.random() < 0.3


LEVELS: dict[str, Player] = {"easy": Easy(), "normal": Normal(), "hard": Hard()}


def choose(level: str, position: Position, rng: Random) -> str:
    """The action of the seat whose go it is."""
    player, battle = LEVELS[level], position.battle
    if battle is None or position.phase in ROLLS:
        return "roll"
    if position.phase == "pick":
        return f"@{player.pick(position, battle, rng) + 1}"
    if position.phase == "call":
        return player.call(position, battle, rng)
    return "fold" if player.folds(position, battle, rng) else "stay"
