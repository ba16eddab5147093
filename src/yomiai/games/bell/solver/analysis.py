"""Reviewing a game: what each play was worth, and where the game turned."""

from collections.abc import Mapping
from statistics import fmean

from yomiai.games.bell.chart import Reading, reader, readings_of
from yomiai.games.bell.notation import format_play, format_record
from yomiai.games.bell.review import DiveReview, Review, SideReview, TurningPoint, Verdict
from yomiai.games.bell.rules import Play, Position
from yomiai.games.bell.solver.equilibrium import Equilibrium
from yomiai.games.bell.solver.solution import Solution, quietly
from yomiai.games.contract import Progress

# A difference in value is twice the same difference in winning chance.
UNNOTICED = 0.01
"""A smaller loss would be shown as 0%."""
SERIOUS = 0.1
"""A loss from which a slip is a mistake, and a swing from which a guess has won or lost."""
DECIDED = 1 - 1e-9
DIGITS = 6


def analyse(
    position: Position, readings: Mapping[int, Reading], progress: Progress = quietly
) -> Review:
    """Review the dives played so far, with one solve. `readings` are keyed by dive, from 0."""
    line = [*(position.before(dive) for dive in range(len(position.dives))), position]
    solution = Solution(line[0], line, progress)
    solved = [solution.at(each) for each in line]
    dives = [
        _dive(solved[dive], solved[dive + 1], readings.get(dive))
        for dive in range(len(position.dives))
    ]
    return {
        "record": format_record(position),
        "over": position.over,
        "winner": position.winner,
        "values": [_short(each.value) for each in solved],
        "dives": dives,
        "turning_point": _turning_point(dives),
    }


def _dive(before: Equilibrium, after: Equilibrium, reading: Reading | None) -> DiveReview:
    played = after.position.dives[-1]
    return {
        "dive": len(before.position.dives),
        "record": format_record(before.position),
        "before": _short(before.value),
        "after": _short(after.value),
        "scores": list(after.position.scores),
        "lifted_by": played.lifted_by,
        "collision": played.collision,
        "reader": reader(before.position),
        "reading": list(reading) if reading else None,
        "sides": [_side(before, played.plays, side, reading) for side in (0, 1)],
    }


def _side(
    solved: Equilibrium, made: tuple[Play, Play], side: int, reading: Reading | None
) -> SideReview:
    position, sign = solved.position, -1 if side else 1
    play, against = made[side], made[1 - side]
    plays = position.legal(side)
    seen: list[Reading | None] = [reading]
    if reading is None and reader(position) == side:
        seen = [*readings_of(position, 1 - side, against)]
    views = [(solved.mix(side, each), solved.worth(side, each)) for each in seen]
    mix = {each: fmean(mix.get(each, 0) for mix, _ in views) for each in plays}
    worth = {each: fmean(worth[each] for _, worth in views) for each in plays}
    expected = [sum(share * worth[each] for each, share in mix.items()) for mix, worth in views]
    # Without the reading, a play is blamed only as far as it is wrong whatever the chart showed.
    loss = min(
        0.0 if play in mix else max(0.0, due - worth[play])
        for due, (mix, worth) in zip(expected, views, strict=True)
    )
    column = position.legal(1 - side).index(against)
    payoffs = -solved.payoff[column] if side else solved.payoff[:, column]
    outcomes = dict(zip(plays, payoffs.tolist(), strict=True))
    return {
        "play": format_play(play),
        "plays": [
            {
                "play": format_play(each),
                "probability": _short(mix[each]),
                "worth": _short(worth[each]),
                "outcome": _short(outcomes[each]),
            }
            for each in plays
        ],
        "best": format_play(max(plays, key=mix.__getitem__)),
        "expected": _short(fmean(expected)),
        "worth": _short(worth[play]),
        "loss": _short(loss) if loss >= UNNOTICED else 0.0,
        "verdict": _verdict(len(plays), sign * solved.value, outcomes[play], loss),
    }


def _verdict(choices: int, before: float, after: float, loss: float) -> Verdict:
    if choices == 1:
        return "forced"
    if before < -DECIDED:
        return "already_lost"
    if loss >= UNNOTICED:
        return "mistake" if loss >= SERIOUS else "slip"
    if min(before, after) > DECIDED:
        return "already_won"
    if abs(after - before) >= SERIOUS:
        return "guess_won" if after > before else "guess_lost"
    return "sound"


def _turning_point(dives: list[DiveReview]) -> TurningPoint | None:
    if not dives:
        return None
    end = dives[-1]["after"]
    swings = [dive["after"] - dive["before"] for dive in dives]
    sizes = [swing if end > 0 else -swing if end < 0 else abs(swing) for swing in swings]
    dive = sizes.index(max(sizes))
    if sizes[dive] < SERIOUS:
        return None
    side = int(swings[dive] > 0)
    erred = dives[dive]["sides"][side]["verdict"] == "mistake"
    return {
        "dive": dive,
        "side": side,
        "swing": _short(sizes[dive]),
        "cause": "mistake" if erred else "guess",
    }


def _short(value: float) -> float:
    return round(float(value), DIGITS) + 0.0
