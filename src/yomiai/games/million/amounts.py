"""Amounts as people write them: `1000`, `1,000`, `１０００` or `50万`."""

import re

from yomiai.games.errors import BadOption
from yomiai.games.text import tidy

_LONGEST = 40
_DIGITS = r"[0-9]+|[1-9][0-9]{0,2}(?:[,_ ][0-9]{3})+"
# Only `.0` and `.00` may follow, since `1.000` is a thousand in much of Europe.
_AMOUNT = re.compile(rf"\+?(?:({_DIGITS})億)?(?:({_DIGITS})万)?(?:({_DIGITS})(?:\.00?)?)?点?")


def parse_amount(value: object) -> int | None:
    """The whole number that `value` plainly is, if it is one."""
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    if not isinstance(value, str) or len(value) > _LONGEST:
        return None
    match = _AMOUNT.fullmatch(tidy(value))
    if match is None or not any(match.groups()):
        return None
    parts = zip(match.groups("0"), (10**8, 10**4, 1), strict=True)
    return sum(int(re.sub(r"\D", "", digits)) * unit for digits, unit in parts)


def split_amounts(text: str, field: str) -> list[str]:
    """The amounts in a list whose commas may both part amounts and mark thousands."""
    amounts: list[str] = []
    for run in re.split(r"[\s;/]+", tidy(text.replace("、", " "))):
        for place, piece in enumerate(filter(None, run.split(","))):
            could_join = place > 0 and re.fullmatch(
                r"[0-9]{1,3}(,[0-9]{3})+[万億]?", f"{amounts[-1]},{piece}"
            )
            if not could_join:
                amounts.append(piece)
            elif piece.startswith("0"):
                amounts[-1] += f",{piece}"
            else:
                shown = run.strip(",")[:_LONGEST]
                message = (
                    f"{field}: {shown} could be one amount or several; "
                    "leave out the thousands commas, and put a space between amounts"
                )
                raise BadOption("ambiguous_amounts", message, field=field, text=shown)
    return amounts
