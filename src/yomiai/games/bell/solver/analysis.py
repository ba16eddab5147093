"""Reviewing a game: what each play was worth, and where the game turned."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from yomiai.games.bell.chart import Reading, reader, readings_of
from yomiai.games.bell.notation import format_play, format_record
from yomiai.games.bell.rules import Play, Position
from yomiai.games.bell.solver.equilibrium import Equilibrium
from yomiai.games.bell.solver.outlook import DECIDED, DIGITS, Outlook, short
from yomiai.games.bell.solver.review import (
    DiveReview,
    PlayReview,
    Review,
    SideReview,
    Theme,
    TurningPoint,
    Verdict,
)
from yomiai.games.bell.solver.solution import Solution, quietly
from yomiai.games.contract import Progress

# A difference in value is twice the same difference in winning chance.
SERIOUS = 0.1
"""A loss this large is a mistake, not a slip. A swing this large wins or loses a guess."""


def analyse(
    position: Position, readings: Mapping[int, Reading], progress: Progress = quietly
) -> Review:
    """Review the dives played so far, with one solve. `readings` are keyed by dive, from 0."""
    line = line_to(position)
    solution = Solution(line[0], line, progress)
    return review_of([solution.at(each) for each in line], readings)


def line_to(position: Position) -> list[Position]:
    """Every position of a game, from the first to this one."""
    return [*(position.before(dive) for dive in range(len(position.dives))), position]


def review_of(solved: Sequence[Equilibrium], readings: Mapping[int, Reading]) -> Review:
    """The review of a line that has been solved."""
    position = solved[-1].position
    dives = [
        _dive(solved[dive], solved[dive + 1], readings.get(dive))
        for dive in range(len(position.dives))
    ]
    return {
        "record": format_record(position),
        "over": position.over,
        "winner": position.winner,
        "values": [short(each.value) for each in solved],
        "dives": dives,
        "turning_point": _turning_point(dives),
    }


def _dive(before: Equilibrium, after: Equilibrium, reading: Reading | None) -> DiveReview:
    played, reads = after.position.dives[-1], reader(before.position)
    sides = [_side(before, played.plays, side, reading) for side in (0, 1)]
    informed = None if reads is None else (-1 if reads else 1) * sides[reads]["expected"] + 0.0
    return {
        "dive": len(before.position.dives),
        "record": format_record(before.position),
        "before": short(before.value),
        "after": short(after.value),
        "scores": list(after.position.scores),
        "lifted_by": played.lifted_by,
        "collision": played.collision,
        "reader": reads,
        "reading": list(reading) if reading else None,
        "informed": informed,
        "sides": sides,
    }


def _side(
    solved: Equilibrium, made: tuple[Play, Play], side: int, reading: Reading | None
) -> SideReview:
    position = solved.position
    play, against = made[side], made[1 - side]
    reads = reader(position)
    seen: list[Reading | None] = [reading if reads == side else None]
    if reading is None and reads == side:
        seen = [*readings_of(position, 1 - side, against)]
    outlooks = [Outlook(solved, side, each) for each in seen]

    def kindest(option: Play) -> Outlook:
        """With no reading given, a play is blamed only for what is wrong under them all."""
        return min(outlooks, key=lambda outlook: outlook.loss(option))

    def judged(option: Play) -> PlayReview:
        worth = fmean(outlook.worth[option] for outlook in outlooks)
        same_reply = option == play or reads != 1 - side
        return {
            "play": format_play(option),
            "probability": short(fmean(outlook.mix.get(option, 0) for outlook in outlooks)),
            "worth": short(worth),
            "outcome": short(outlooks[0].value(option, against) if same_reply else worth),
            "loss": short(kindest(option).loss(option)),
        }

    plays = {option: judged(option) for option in position.legal(side)}
    own = plays[play]
    expected = fmean(outlook.expected for outlook in outlooks)
    forced_win = all(outlook.forced_win for outlook in outlooks)
    verdict = _verdict(solved, side, own, expected, forced_win)
    if verdict == "mistake":
        for option, judgement in plays.items():
            if judgement["loss"]:
                judgement["why"] = kindest(option).why(option, against, reading)
    return {
        "play": own["play"],
        "plays": list(plays.values()),
        "best": max(plays.values(), key=lambda each: each["probability"])["play"],
        "expected": short(expected),
        "worth": own["worth"],
        "loss": own["loss"],
        "verdict": verdict,
        "forced_win": forced_win,
        "theme": _theme(position, play, plays),
        "why": kindest(play).why(play, against, reading) if own["loss"] else None,
    }


def _verdict(
    solved: Equilibrium, side: int, made: PlayReview, expected: float, forced_win: bool
) -> Verdict:
    """A guess is measured from `expected`, which for a reader includes what the chart told it."""
    after, loss = made["outcome"], made["loss"]
    if len(solved.position.legal(side)) == 1:
        return "forced"
    if max(expected, -solved.value if side else solved.value) < -DECIDED:
        return "already_lost"
    if loss:
        return "mistake" if loss >= SERIOUS else "slip"
    if forced_win and made["worth"] > DECIDED:
        return "already_won"
    if abs(after - expected) >= SERIOUS:
        return "guess_won" if after > expected else "guess_lost"
    return "sound"


def _theme(position: Position, made: Play, plays: Mapping[Play, PlayReview]) -> Theme:
    had_to_ring = all(len(play) == 2 for play, judged in plays.items() if not judged["loss"])
    if len(made) == 2 or had_to_ring:
        return "bell"
    if reader(position) is not None:
        return "charts"
    return "opening" if len(position.dives) < len(position.manifest) // 2 else "ending"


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
    caused = erred and _saved(dives[dive], side) >= sizes[dive] / 2 - 10**-DIGITS
    return {
        "dive": dive,
        "side": side,
        "swing": short(sizes[dive]),
        "cause": "mistake" if caused else "guess",
    }


def _saved(dive: DiveReview, side: int) -> float:
    """What the mix, and the better play that the review names, gain against the real drop."""
    own = dive["sides"][side]
    if dive["reader"] == 1 - side or not own["why"]:
        return own["loss"]  # a reader would have answered another play differently
    outcomes = {each["play"]: each["outcome"] for each in own["plays"]}
    in_mix = sum(each["probability"] * each["outcome"] for each in own["plays"])
    return min(in_mix, outcomes[own["why"]["better"]]) - outcomes[own["play"]]
