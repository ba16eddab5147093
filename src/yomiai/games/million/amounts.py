"""Amounts as people write them: `1000`, `1,000`, `１０００`, `5千`, `1.5万` or `1万5`."""

import re
from fractions import Fraction

from yomiai.games.errors import BadOption
from yomiai.games.text import tidy

_LONGEST = 40
_DIGITS = r"[0-9]+|[1-9][0-9]{0,2}(?:[,_ ][0-9]{3})+"
_NUMBER = rf"(?:{_DIGITS})(?:\.[0-9]+)?"
_KANJI = str.maketrans("〇一二三四五六七八九", "0123456789")
_LARGE_UNITS = {"億": 10**8, "万": 10**4}
_SMALL_UNITS = {"千": 1000, "百": 100, "十": 10}


def parse_amount(value: object) -> int | None:
    """The whole number that `value` plainly is, if it is one."""
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    if not isinstance(value, str) or len(value) > _LONGEST:
        return None
    text = tidy(value).translate(_KANJI).removeprefix("+").removesuffix("点")
    # Without a unit only `.0` and `.00` may follow, since `1.000` is a thousand in much of Europe.
    if re.search(r"\.(?!00?$)[0-9]*$", text):
        return None
    amount = _in_units(_in_full(text), _LARGE_UNITS)
    return int(amount) if amount is not None and amount.denominator == 1 else None


def _in_full(text: str) -> str:
    """Put back the units that speech drops: `1万5` is 1万5千, and `1億2千5` is 1億2千5百万."""
    text = re.sub(r"(?<=[億万])([1-9])$", r"\1千", text)
    text = re.sub(r"(?<=千)([1-9])(?=[億万]|$)", r"\1百", text)
    rest = _in_units(text.partition("億")[2], _SMALL_UNITS)
    return f"{text}万" if rest and rest < _LARGE_UNITS["万"] else text


def _in_units(text: str, units: dict[str, int]) -> Fraction | None:
    """`1億2千万`: each unit at most once, largest first. Smaller units count the larger ones."""
    if not text:
        return None
    read = _number if units is _SMALL_UNITS else lambda part: _in_units(part, _SMALL_UNITS)
    unit = next((unit for unit in units if unit in text), None)
    if unit is None:
        return read(text)
    before, _, after = text.partition(unit)
    count = Fraction(1) if not before and units is _SMALL_UNITS else read(before)
    rest = _in_units(after, units) if after else Fraction()
    if count is None or rest is None:
        return None
    # `1.5万5千` and `1万15000` fill one place twice.
    if rest >= units[unit] or (rest and count.denominator > 1):
        return None
    return count * units[unit] + rest


def _number(text: str) -> Fraction | None:
    return Fraction(re.sub("[,_ ]", "", text)) if re.fullmatch(_NUMBER, text) else None


def split_amounts(text: str, field: str) -> list[str]:
    """The amounts in a list whose commas may both part amounts and mark thousands."""
    amounts: list[str] = []
    for run in re.split(r"[\s;/]+", tidy(text.replace("、", " "))):
        for place, piece in enumerate(filter(None, run.split(","))):
            could_join = place > 0 and re.fullmatch(
                r"(.*[万億])?[0-9]{1,3}(,[0-9]{3})+[千万億]*", f"{amounts[-1]},{piece}"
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
