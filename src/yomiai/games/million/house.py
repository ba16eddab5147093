"""House rules, and the one check that they pass through from a form, a request or a file."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, TypedDict

from yomiai.games.contract import Json
from yomiai.games.errors import BadOption
from yomiai.games.million.amounts import parse_amount, split_amounts
from yomiai.games.text import tidy

SQUARES = 12
LAST_LAP = 30
MAX_RATES = 30
MAX_AMOUNT = 10**9
MAX_RATE = 10**12
# Enough for one in every field of the longest form.
MAX_MISTAKES = 40

CHOICES = {
    "later_laps": ("double", "same"),
    "rate_lap": ("mover", "leader"),
    "fold_pays": ("nobody", "caller"),
}


class RulesView(TypedDict):
    rates: list[int]
    later_laps: str
    rate_lap: str
    fold_pays: str
    start: int
    goal: int
    penalty: int


@dataclass(frozen=True)
class HouseRules:
    rates: tuple[int, ...] = (100, 1_000, 10_000, 100_000, 500_000)
    later_laps: str = "double"
    rate_lap: str = "mover"
    fold_pays: str = "nobody"
    start: int = 100
    goal: int = 1_000_000
    penalty: int = 500_000

    @cached_property
    def _rate_table(self) -> tuple[int, ...]:
        table = list(self.rates)
        while len(table) < LAST_LAP:
            table.append(min(table[-1] * 2, MAX_RATE) if self.later_laps == "double" else table[-1])
        return tuple(table)

    def rate(self, lap: int) -> int:
        return self._rate_table[lap - 1 if lap < LAST_LAP else -1]

    def rates_from(self, lap: int) -> tuple[int, ...]:
        """This lap's and each later one's, up to the last."""
        return self._rate_table[lap - 1 :]

    def as_json(self) -> Json:
        return {field: getattr(self, field) for field in FIELDS} | {"rates": list(self.rates)}

    @classmethod
    def from_json(cls, settled: Json) -> "HouseRules":
        """The inverse of `as_json`. What people wrote goes through `house_rules` instead."""
        values: Json = settled | {"rates": tuple(settled["rates"])}
        return cls(**values)


FIELDS = tuple(field.name for field in fields(HouseRules))
STANDARD = HouseRules()
PRESETS = {"standard": STANDARD, "quick": HouseRules(rates=(10_000, 100_000, 500_000))}


class _Mistakes:
    """Gathers refusals, so that one answer can name them all."""

    def __init__(self) -> None:
        self.found: list[BadOption] = []

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except BadOption as mistake:
            self.found.append(mistake)

    def refusal(self) -> BadOption:
        """The first mistake, with all of them in its message and its `mistakes`."""
        found = self.found[:MAX_MISTAKES]
        listed = [{"code": one.code, "detail": str(one), "details": one.details} for one in found]
        message = "\n".join(map(str, found))
        return BadOption(found[0].code, message, **found[0].details, mistakes=listed)


def house_rules(given: Mapping[str, Any]) -> HouseRules:
    """The defaults, with what is given in their place. Raises `BadOption`, naming the fields."""
    checked: Json = {}
    mistakes = _Mistakes()
    for key, value in given.items():
        with mistakes.noting():
            field = _field(key, checked)
            if value is None:
                continue
            if field == "rates":
                checked[field] = _rates(value, mistakes)
            elif field in CHOICES:
                checked[field] = _choice(field, value)
            else:
                checked[field] = _amount(field, value, least=0 if field == "start" else 1)
    rules = HouseRules(**checked)
    # A default that stands in for a refused amount says nothing about the goal.
    refused = {mistake.details["field"] for mistake in mistakes.found}
    for field, amount in (("start", rules.start), ("penalty", rules.penalty)):
        if amount > rules.goal and not refused & {field, "goal"}:
            message = f"{field} ({amount:,}) may not be above goal ({rules.goal:,})"
            goal = f"{rules.goal:,}"
            mistakes.found.append(BadOption("above_goal", message, field=field, goal=goal))
    if mistakes.found:
        raise mistakes.refusal()
    return rules


def _field(key: str, checked: Json) -> str:
    field = re.sub(r"[\s-]", "_", tidy(key))
    if field not in FIELDS:
        message = f"{key[:40]!r} is not a house rule; they are {', '.join(FIELDS)}"
        raise BadOption("unknown_option", message, field=key[:40])
    if field in checked:
        raise BadOption("bad_option", f"{field} is given twice", field=field)
    return field


def _rates(value: object, mistakes: _Mistakes) -> tuple[int, ...]:
    if isinstance(value, str):
        value = split_amounts(value, "rates")
    if not isinstance(value, list | tuple) or not 1 <= len(value) <= MAX_RATES:
        message = f"rates must be a list of 1 to {MAX_RATES} amounts"
        raise BadOption("bad_rates", message, field="rates", most=MAX_RATES)
    rates = []
    for lap, rate in enumerate(value, 1):
        with mistakes.noting():
            rates.append(_amount("rates", rate, lap=lap))
    return tuple(rates)


def _amount(field: str, value: object, *, least: int = 1, lap: int = 0) -> int:
    amount = parse_amount(value)
    if amount is not None and least <= amount <= MAX_AMOUNT:
        return amount
    name = f"{field} (lap {lap})" if lap else field
    message = f"{name} must be a whole number from {least} to {MAX_AMOUNT:,}, not {value!r:.40}"
    raise BadOption(
        "bad_amount", message, field=field, lap=lap, least=least, most=f"{MAX_AMOUNT:,}"
    )


def _choice(field: str, value: object) -> str:
    if isinstance(value, str) and tidy(value) in CHOICES[field]:
        return tidy(value)
    first, second = CHOICES[field]
    message = f'{field} must be "{first}" or "{second}", not {value!r:.40}'
    raise BadOption("bad_choice", message, field=field, first=first, second=second)
