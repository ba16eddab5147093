"""One game as one line: `2 | 3 5 4 3 5 high stay 6`."""

import re
from collections.abc import Iterator, Sequence
from typing import cast

from yomiai.games.errors import BadRecord, GameError, IllegalAction
from yomiai.games.million import rules
from yomiai.games.million.house import STANDARD, HouseRules
from yomiai.games.million.odds import CALLS, FACES, Call
from yomiai.games.million.rules import ROLLS, SEAT_COUNTS, Position
from yomiai.games.text import tidy

MAX_RECORD = 100_000
"""Characters; six players going all 30 laps take about 7,000."""

DICE = tuple(map(str, FACES))
ANSWERS = ("fold", "stay")


def tokens_due(position: Position) -> tuple[str, ...]:
    """Every token that the record could have next."""
    if position.phase in ROLLS:
        return DICE
    if position.battle is None:
        return ()
    if position.phase == "pick":
        return tuple(f"@{seat + 1}" for seat in position.battle.defenders)
    return CALLS if position.phase == "call" else ANSWERS


def describe(due: tuple[str, ...]) -> str:
    return "a die from 1 to 6" if due == DICE else " or ".join(due)


def check(position: Position, token: str, due: tuple[str, ...]) -> None:
    if position.over:
        raise IllegalAction("game_over", "the game is already over")
    if token not in due:
        message = f"the rules ask seat {position.actor + 1} for {describe(due)}"
        raise IllegalAction("not_due", message, allowed=" ".join(due))


def play(position: Position, token: str) -> Position:
    """The position after one token. Raises `IllegalAction`."""
    check(position, token, tokens_due(position))
    if position.phase == "pick":
        return rules.pick(position, int(token[1:]) - 1)
    if position.phase == "call":
        return rules.make_call(position, cast(Call, token))
    if position.phase == "answer":
        return rules.answer(position, token == "fold")
    return rules.roll(position, int(token))


def spell(action: str) -> str:
    """What a seat sends, in its one spelling."""
    spelt = re.sub(r"^@\s+", "@", tidy(action))
    if spelt not in ("roll", *CALLS, *ANSWERS) and not re.fullmatch("@[1-6]", spelt):
        message = "an action is roll, high, low, equal, fold, stay, or a pick such as @2"
        raise IllegalAction("bad_action", message)
    return spelt


def replay(record: str, house: HouseRules = STANDARD) -> Position:
    """The position that a record reaches. Raises `BadRecord`, naming the token and the cause."""
    *_, position = positions(*split(record), house)
    return position


def split(record: str) -> tuple[int, list[str]]:
    """The number of players, and the tokens, which are still to be checked."""
    if len(record) > MAX_RECORD:
        cause = f"a record has at most {MAX_RECORD:,} characters, and this has {len(record):,}"
        raise BadRecord.at(record, GameError("record_too_long", cause, limit=MAX_RECORD))
    seats, _, played = (part.strip() for part in tidy(record).partition("|"))
    if seats not in map(str, SEAT_COUNTS):
        cause = "a record starts with the number of players, from 2 to 6, and a |"
        raise BadRecord.at(seats, GameError("bad_seats", cause))
    return int(seats), re.sub(r"@\s+", "@", played).replace(",", " ").split()


def positions(seats: int, tokens: Sequence[str], house: HouseRules) -> Iterator[Position]:
    """The start, and then the position after each token."""
    position = rules.start(house, seats)
    yield position
    for number, token in enumerate(tokens, 1):
        try:
            position = play(position, token)
        except IllegalAction as error:
            located = GameError(error.code, f"{error} (token {number})", **error.details)
            raise BadRecord.at(token, located) from None
        yield position
