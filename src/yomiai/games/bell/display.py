"""A position for a person to read: in a terminal, and in a notebook."""

from __future__ import annotations

from typing import TYPE_CHECKING

from yomiai.games.bell.deal import format_manifest

if TYPE_CHECKING:
    from yomiai.games.bell.rules import Position

NAMES = ("first", "second")
COLOURS = ("#14696b", "#ad3a24")


def standing(position: Position) -> str:
    if not position.over:
        ending = f"dive {len(position.dives) + 1} is next"
    else:
        ending = "a draw" if position.winner is None else f"the {NAMES[position.winner]} side wins"
    return f"{position.scores[0]} to {position.scores[1]}: {ending}"


def _holdings(position: Position, number: int) -> str:
    side = position.sides[number]
    counts = {
        "chain": side.chains,
        "buoy": side.buoys,
        "chart": side.charts,
        "harpoon": side.harpoons,
    }
    held = ["empty-handed"] * side.empty_handed + ["bell"] * position.may_ring(number)
    return ", ".join(held + [name for name, count in counts.items() for _ in range(count)])


def as_text(position: Position) -> str:
    lines = [position.record]
    for number, side in enumerate(position.sides):
        weights = range(1, len(position.manifest) + 1)
        rack = " ".join(str(weight) if weight in side.rack else "." for weight in weights)
        lines.append(f"  {NAMES[number]:<7} {rack}  {_holdings(position, number)}".rstrip())
    if pile := position.manifest[position.pile.start : position.pile.stop]:
        lines.append(f"  seabed  {format_manifest(pile)}")
    return "\n".join([*lines, standing(position)])


def as_svg(position: Position) -> str:
    """Each side's rack, with the manifest between them in the colour of whoever lifted it."""
    lifters = {place: dive.lifted_by for dive in position.dives for place in dive.pile}
    shapes = []
    for place, cargo in enumerate(position.manifest):
        x, lifter = 90 + 36 * place, lifters.get(place)
        fill = "#e3b04b" if lifter is None else COLOURS[lifter]
        edge = ' stroke="#10283f" stroke-width="3"' if place in position.pile else ""
        shapes.append(
            f'<rect x="{x - 15}" y="48" width="30" height="30" rx="3" fill="{fill}"{edge}/>'
        )
        shapes.append(
            _text(x, 68, format_manifest((cargo,)), "#10283f" if lifter is None else "#fff")
        )
        for side, y in ((0, 10), (1, 88)):
            fade = 1 if place + 1 in position.sides[side].rack else 0.2
            weight = f'<path d="M{x - 9} {y}h18l5 28h-28z" fill="#465a6b"/>'
            shapes.append(f'<g opacity="{fade}">{weight}{_text(x, y + 20, place + 1, "#fff")}</g>')
    right = 80 + 36 * len(position.manifest)
    for side, y in ((0, 30), (1, 108)):
        shapes.append(_text(8, y, f"{NAMES[side]} {position.scores[side]}", COLOURS[side], "start"))
        shapes.append(_text(right, y, _holdings(position, side), COLOURS[side], "start"))
    shapes.append(_text(8, 140, standing(position), "#10283f", "start"))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{right + 220}" height="152" '
        'font-family="sans-serif" font-size="13" font-weight="bold">'
        f'<rect width="100%" height="100%" rx="10" fill="#f7efdc"/>{"".join(shapes)}</svg>'
    )


def _text(x: int, y: int, words: object, colour: str, anchor: str = "middle") -> str:
    return f'<text x="{x}" y="{y}" fill="{colour}" text-anchor="{anchor}">{words}</text>'
