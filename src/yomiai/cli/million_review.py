"""A Million Game's review, for a terminal."""

from yomiai.games.million.table.view_types import Decision, Review

LEAST_SHOWN = 0.1


def describe(review: Review) -> str:
    costly = [each for each in review["decisions"] if each["loss"] >= LEAST_SHOWN]
    lines = [
        "Winning chances, in points. They are estimates, but for the odds of a final battle.",
        "          start    dice  own choices  others' choices     end",
    ]
    lines += [
        f"  seat {seat + 1}  {start:5.1f}  {review['luck'][seat]:+z6.1f}  "
        f"{-review['lost'][seat]:+z11.1f}  {review['gifts'][seat]:+z15.1f}  "
        f"{review['end'][seat]:6.1f}"
        for seat, start in enumerate(review["start"])
    ]
    lines.append(f"{len(costly)} of {len(review['decisions'])} choices cost {LEAST_SHOWN} or more.")
    lines += map(_line, sorted(costly, key=lambda each: -each["loss"]))
    return "\n".join(lines)


def _line(decision: Decision) -> str:
    battle = "final battle" if decision["final"] else f"rate {decision['stake']:,}"
    seen = " ".join(map(str, [*decision["dice"], *filter(None, [decision["call"]])]))
    return (
        f"  {-decision['loss']:5.1f}  turn {decision['turn']}, {battle}{seen and f', after {seen}'}"
        f": seat {decision['seat'] + 1} chose {decision['made']}, and {decision['best']} was best"
    )
