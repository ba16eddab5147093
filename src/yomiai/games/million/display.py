"""A position for a person to read: in a terminal, and in a notebook."""

from __future__ import annotations

from math import cos, sin, tau
from typing import TYPE_CHECKING

from yomiai.games.million.house import SQUARES

if TYPE_CHECKING:
    from yomiai.games.million.rules import Position

CHOICES = {"call": "high or low or equal", "answer": "fold or stay"}
COLOURS = ("#ff6b6b", "#62b8ff", "#7be261", "#ffe45c", "#ffb3d6", "#ffa245")


def standing(position: Position) -> str:
    if not position.over:
        due = CHOICES.get(position.phase, "a die from 1 to 6")
        if position.battle and position.phase == "pick":
            due = " or ".join(f"@{seat + 1}" for seat in position.battle.defenders)
        ending = f"seat {position.actor + 1} is next, with {due}"
    else:
        ending = "a draw" if position.winner is None else f"seat {position.winner + 1} wins"
    turns = position.board.turns
    return f"after {turns} turn{'s' * (turns != 1)}: {ending}"


def _lines(position: Position) -> list[str]:
    board, battle = position.board, position.battle
    lines = [
        f"  seat {seat + 1}  {score:>13,}  lap {board.lap(seat):>2}  square {board.square(seat):>2}"
        for seat, score in enumerate(board.scores)
    ]
    if battle:
        kind = "final battle" if battle.final else "battle"
        against = " or ".join(str(seat + 1) for seat in battle.defenders)
        so_far = " ".join(map(str, [*position.dice, *filter(None, [position.call])]))
        line = (
            f"  {kind} for {battle.stake:,}, seat {battle.caller + 1} against {against}: {so_far}"
        )
        lines.append(line.removesuffix(": "))
    return [*lines, standing(position)]


def as_text(position: Position) -> str:
    return "\n".join(_lines(position))


def as_svg(position: Position) -> str:
    """The ring with each seat's piece on it, beside the text."""

    def disc(square: int, distance: int, radius: int, colour: str) -> str:
        x, y = sin(tau * square / SQUARES) * distance, -cos(tau * square / SQUARES) * distance
        return f'<circle cx="{90 + x:.0f}" cy="{90 + y:.0f}" r="{radius}" fill="{colour}"/>'

    board = position.board
    seats = range(len(board.scores))
    shapes = [disc(square, 68, 15, "#4a1263" if square else "#a86a00") for square in range(SQUARES)]
    for seat in seats:
        before = sum(board.square(other) == board.square(seat) for other in range(seat))
        shapes.append(disc(board.square(seat), 68 - 11 * before, 8, COLOURS[seat]))
    for number, line in enumerate(_lines(position)):
        colour = COLOURS[number] if number in seats else "#fff6dc"
        shapes.append(f'<text x="185" y="{26 + 20 * number}" fill="{colour}">{line}</text>')
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="680" height="180" xml:space="preserve" '
        'font-family="monospace" font-size="13">'
        f'<rect width="100%" height="100%" rx="10" fill="#2a0b33"/>{"".join(shapes)}</svg>'
    )
