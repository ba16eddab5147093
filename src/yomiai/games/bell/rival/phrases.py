"""What a tell can say: in which kind of dive (an occasion), a person does what (a deed)."""

from yomiai.games.bell.captains import last_weight
from yomiai.games.bell.cpu.budget import due
from yomiai.games.bell.rival.history import is_open
from yomiai.games.bell.rules import Play, Position

DROPS = "heaviest", "lightest", "heavy", "light", "middle", "matches", "copies", "tops"
"""The deeds that pick a single weight. The only other is `rings`."""

SPLITS = (
    ("pile1", "pile2_up"),
    ("pile2", "pile3_up"),
    ("pile3_down", "pile4"),
    ("pile4_down", "pile5"),
    ("pile2", "pile3", "pile4"),
    ("pile2", "pile3_4", "pile5"),
    ("first", "after_first"),
    ("early", "late"),
    ("odd", "even"),
    ("tower", "no_tower"),
    ("effect", "no_effect"),
    ("behind", "not_behind"),
    ("ahead", "not_ahead"),
    ("behind", "level", "ahead"),
    ("lifted", "not_lifted"),
    ("lost", "not_lost"),
    ("lifted", "lost"),
    ("own_heavy", "own_light"),
    ("their_heavy", "their_light"),
)
"""Ways to sort dives into occasions that do not overlap. The last three leave some dives over."""

UNIONS = (
    ("pile3_down", ("pile2", "pile3")),
    ("pile3_up", ("pile3", "pile4")),
    ("pile3_up", ("pile3_4", "pile5")),
    ("pile4_down", ("pile2", "pile3_4")),
    ("not_behind", ("level", "ahead")),
    ("not_ahead", ("level", "behind")),
    *(("always", split) for split in SPLITS[:-3]),
)
"""An occasion, and others that make it up."""


def is_guess(position: Position, side: int) -> bool:
    """Whether the side has a real choice, against a hidden one, in a game that is still open."""
    both_drop = not any(each.empty_handed for each in position.sides)
    return is_open(position) and both_drop and len(position.sides[side].rack) > 2


def occasions(position: Position, side: int) -> list[str]:
    now, pile = len(position.dives), position.pile_points
    lead = position.scores[side] - position.scores[1 - side]
    lifter = position.dives[-1].lifted_by if now else None
    own, theirs = (last_weight(position, whose) or 5 for whose in (side, 1 - side))
    effect = any(position.manifest[place].effect for place in position.pile)
    either = [
        "pile1" if pile == 1 else "pile2_up",
        "pile2" if pile <= 2 else "pile3_up",
        "pile3_down" if pile <= 3 else "pile4",
        "pile4_down" if pile <= 4 else "pile5",
        "first" if now == 0 else "after_first",
        "early" if now < 3 else "late",
        "even" if now % 2 else "odd",
        "tower" if len(position.pile) > 1 else "no_tower",
        "effect" if effect else "no_effect",
        "behind" if lead < 0 else "not_behind",
        "ahead" if lead > 0 else "not_ahead",
        "lifted" if lifter == side else "not_lifted",
        "lost" if lifter == 1 - side else "not_lost",
    ]
    holds = {
        "pile3": pile == 3,
        "pile3_4": 3 <= pile <= 4,
        "level": lead == 0,
        "own_heavy": own > 5,
        "own_light": own < 5,
        "their_heavy": theirs > 5,
        "their_light": theirs < 5,
    }
    return ["always", *either, *(name for name, true in holds.items() if true)]


def deeds(position: Position, side: int, play: Play) -> dict[str, bool]:
    """What this play does, of the things that could be done in this dive."""
    rack, theirs = position.sides[side].rack, last_weight(position, 1 - side)
    single = len(play) == 1
    place, middle = rack.index(play[-1]), (len(rack) - 1) / 2
    found = {
        "heaviest": single and place == len(rack) - 1,
        "lightest": single and place == 0,
        "heavy": single and place > middle,
        "light": single and place < middle,
        "middle": single and play[0] == min(rack, key=lambda weight: abs(weight - 5)),
        "matches": play == (due(position, side),),
    }
    if theirs:
        found["copies"] = play == (min(rack, key=lambda weight: abs(weight - theirs)),)
    if theirs and theirs < rack[-1]:
        found["tops"] = play == (next(weight for weight in rack if weight > theirs),)
    if position.may_ring(side):
        found["rings"] = not single
    return found
