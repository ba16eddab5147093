"""Reading a request's fields into a dataclass, with the refusals that Pydantic gives the server."""

import re
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from yomiai.device.errors import BadRequest
from yomiai.tables.core.problems import bad_field

T = TypeVar("T")

_KINDS = {str: "string", int: "integer", bool: "boolean", list: "list", dict: "dictionary"}
_TRUTHS = {"true": True, "1": True, "false": False, "0": False}


def from_body(shape: type[T], given: object, *, closed: bool = False) -> T:
    """With `closed`, a field that the shape lacks is refused."""
    if given is None:
        raise _fault("body", "Field required")
    if not isinstance(given, dict):
        raise _fault("body", "Input should be a valid dictionary")
    if not is_dataclass(shape):
        return cast(T, given)
    found = _read(shape, given, typed=True)
    if closed and (extra := [name for name in given if name not in vars(found)]):
        raise _fault(extra[0], "Extra inputs are not permitted")
    return cast(T, found)


def from_query(shape: type[T], given: Mapping[str, str]) -> T:
    return _read(shape, given, typed=False)


def _read(shape: type[T], given: Mapping[str, Any], *, typed: bool) -> T:
    kinds, values = get_type_hints(shape), {}
    for field in fields(cast(Any, shape)):
        name = field.name
        if name in given:
            value = given[name] if typed else _parsed(name, kinds[name], given[name])
            _check(name, kinds[name], value, field.metadata)
            values[name] = value
        elif field.default is MISSING and field.default_factory is MISSING:
            raise _fault(name, "Field required")
    return shape(**values)


def _parsed(name: str, kind: Any, text: str) -> object:
    if kind is bool:
        return _TRUTHS.get(text.lower(), text)
    if int not in (kind, *get_args(kind)):
        return text
    if not re.fullmatch(r"-?[0-9]{1,100}", text):
        raise _fault(name, "Input should be a valid integer, unable to parse string as an integer")
    return int(text)


def _check(name: str, kind: Any, value: Any, limits: Mapping[str, Any]) -> None:
    """A list's limits are those of its items."""
    if isinstance(kind, UnionType):
        if value is None:
            return
        (kind,) = set(get_args(kind)) - {NoneType}
    if kind is Any:
        return
    if type(value) is not (plain := get_origin(kind) or kind):
        raise _fault(name, f"Input should be a valid {_KINDS[plain]}")
    if plain is list:
        for number, item in enumerate(value):
            _check(f"{name}.{number}", get_args(kind)[0], item, limits)
    elif "ge" in limits and value < limits["ge"]:
        raise _fault(name, f"Input should be greater than or equal to {limits['ge']}")
    elif "le" in limits and value > limits["le"]:
        raise _fault(name, f"Input should be less than or equal to {limits['le']}")
    elif "max_length" in limits and len(value) > limits["max_length"]:
        raise _fault(name, f"String should have at most {limits['max_length']} characters")
    elif "pattern" in limits and not re.fullmatch(limits["pattern"], value):
        raise _fault(name, f"String should match pattern '{limits['pattern']}'")


def _fault(field: str, words: str) -> BadRequest:
    return BadRequest(bad_field(field, words))
