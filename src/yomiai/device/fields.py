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
_TRUTHS = dict.fromkeys(("1", "on", "t", "true", "y", "yes"), True)
_TRUTHS |= dict.fromkeys(("0", "off", "f", "false", "n", "no"), False)


def from_body(shape: type[T], given: object, *, strict: bool = False) -> T:
    """With `strict`, nothing is converted, and a field that the shape lacks is refused."""
    if given is None:
        raise _fault("body", "Field required")
    if not isinstance(given, dict):
        raise _fault("body", "Input should be a valid dictionary")
    if not is_dataclass(shape):
        return cast(T, given)
    found = from_fields(shape, given, strict=strict)
    if strict and (extra := [name for name in given if name not in vars(found)]):
        raise _fault(extra[0], "Extra inputs are not permitted")
    return cast(T, found)


def from_fields(shape: type[T], given: Mapping[str, Any], *, strict: bool = False) -> T:
    kinds, values = get_type_hints(shape), {}
    for field in fields(cast(Any, shape)):
        name = field.name
        if name in given:
            values[name] = given[name] if strict else _converted(name, kinds[name], given[name])
            _check(name, kinds[name], values[name], field.metadata)
        elif field.default is MISSING and field.default_factory is MISSING:
            raise _fault(name, "Field required")
    return shape(**values)


def _converted(name: str, kind: Any, value: object) -> object:
    """A truth or a whole number, however it is spelt."""
    kinds = get_args(kind) if isinstance(kind, UnionType) else (kind,)
    if not isinstance(value, str | int | float):
        return value
    if bool in kinds:
        return _TRUTHS.get(str(int(value) if value in (0, 1) else value).lower(), value)
    if int not in kinds:
        return value
    if not isinstance(value, str):
        return int(value) if value % 1 == 0 else value
    if not re.fullmatch(r"[-+]?[0-9]{1,100}", value.strip()):
        raise _fault(name, "Input should be a valid integer, unable to parse string as an integer")
    return int(value)


def _check(name: str, kind: Any, value: Any, limits: Mapping[str, Any]) -> None:
    """A list's limits are those of its items."""
    if isinstance(kind, UnionType):
        if value is None:
            return
        (kind,) = set(get_args(kind)) - {NoneType}
    if kind is Any:
        return
    if (plain := get_origin(kind) or kind) not in _KINDS:
        raise TypeError(f"the device cannot read {name}, a {kind}")
    if type(value) is not plain:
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
