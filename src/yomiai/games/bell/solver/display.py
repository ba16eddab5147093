"""An equilibrium for people: as text for a terminal, and as HTML for a notebook."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from yomiai.games.bell.chart import all_readings, reader
from yomiai.games.bell.notation import format_play, format_reading, format_record
from yomiai.games.bell.rules import Play

if TYPE_CHECKING:
    from yomiai.games.bell.solver.equilibrium import Equilibrium

SIDES = ("first", "second")
BAR = 24
CELL = "padding:3px 7px;text-align:center"


def as_text(solved: "Equilibrium") -> str:
    lines = list(_summary(solved))
    for side in () if solved.position.over else (0, 1):
        reads = reader(solved.position) == side
        lines += ["", *(_table(solved, side) if reads else _mix(solved, side))]
    return "\n".join(lines)


def as_html(solved: "Equilibrium") -> str:
    """The grid of play against play, with each side's mix along its edge."""
    record, *summary = _summary(solved)
    parts = [f"<p><code>{record}</code><br>{' '.join(summary)}</p>"]
    if not solved.position.over:
        parts.append(_grid(solved))
    if (side := reader(solved.position)) is not None:
        parts.append("<pre>" + "\n".join(_table(solved, side)) + "</pre>")
    return f"<div>{''.join(parts)}</div>"


def _summary(solved: "Equilibrium") -> Iterator[str]:
    position, value = solved.position, solved.value
    score = f"{position.scores[0]} to {position.scores[1]}"
    yield format_record(position)
    if position.over:
        winner = position.winner
        yield f"Over at {score}: {'a draw' if winner is None else f'the {SIDES[winner]} side won'}."
        return
    yield f"Dive {len(position.dives) + 1}, {score}, with {position.pile_points} at stake."
    yield f"Value {value:+.6f}: {_meaning(value)}."


def _meaning(value: float) -> str:
    side = SIDES[value < 0]
    if abs(value) == 1:
        return f"the {side} side wins by force"
    if value == 0:
        return "an even game"
    return f"the {side} side's chances are {(1 + abs(value)) / 2:.1%}, counting a draw as half"


def _shown(solved: "Equilibrium", side: int) -> list[Play]:
    """Unplayed single weights show what a mistake costs; dozens of unplayed bells are noise."""
    position = solved.position
    seen = all_readings(position, 1 - side) if reader(position) == side else [None]
    played = {play for reading in seen for play in solved.mix(side, reading)}
    return [play for play in position.legal(side) if play in played or len(play) == 1]


def _mix(solved: "Equilibrium", side: int) -> Iterator[str]:
    mix, worth = solved.mix(side), solved.worth(side)
    yield f"{f'The {SIDES[side]} side':<{BAR + 17}}worth"
    for play in _shown(solved, side):
        share = f"{mix[play]:.1%}" if play in mix else ""
        bar = "█" * round(BAR * mix.get(play, 0))
        value = round(worth[play], 3) + 0.0
        yield f"  {format_play(play):>3}  {share:>6}  {bar:<{BAR}} {value:+.3f}"


def _table(solved: "Equilibrium", side: int) -> Iterator[str]:
    yield f"The {SIDES[side]} side, by what its chart shows"
    for reading in all_readings(solved.position, 1 - side):
        mix = solved.mix(side, reading)
        plays = [
            format_play(play) + (f" ({share:.1%})" if len(mix) > 1 else "")
            for play, share in mix.items()
        ]
        yield f"  {format_reading(reading):>3}  drop {' or '.join(plays)}"


def _grid(solved: "Equilibrium") -> str:
    position = solved.position

    def head(side: int, play: Play) -> str:
        share = None if reader(position) == side else solved.mix(side).get(play)
        note = f" <small>({share:.0%})</small>" if share else ""
        return f'<th style="{CELL}">{format_play(play)}{note}</th>'

    def cell(play: Play, reply: Play) -> str:
        value = solved.payoff[position.legal(0).index(play), position.legal(1).index(reply)]
        colour = f"hsl({12 if value > 0 else 46},85%,{97 - 32 * abs(value):.0f}%)"
        return f'<td style="{CELL};color:#10283f;background:{colour}">{50 + 50 * value:.0f}</td>'

    replies = _shown(solved, 1)
    rows = ["<td></td>" + "".join(head(1, reply) for reply in replies)]
    for play in _shown(solved, 0):
        rows.append(head(0, play) + "".join(cell(play, reply) for reply in replies))
    caption = "The first side's chances in percent, by its play (rows) and the second's (columns)"
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return f"<table><caption>{caption}</caption>{body}</table>"
