"""The device reads every question's fields as the server's Pydantic does."""

from dataclasses import fields, is_dataclass, make_dataclass
from typing import Literal

import pytest
from pydantic import TypeAdapter, ValidationError

from yomiai.device.errors import BadRequest
from yomiai.device.fields import from_body
from yomiai.web.games import SITES

SHAPES = [q.asked for site in SITES for q in site.game.questions if is_dataclass(q.asked)]
VALUES = [1, 0, -1, 10**12, 1.0, 1.5, "1", " 1", "yes", "x" * 999, "", True, None, [], [1], {}]


def on_device(shape, body):
    try:
        return from_body(shape, body)
    except BadRequest as error:
        return error.problem["details"]["field"].partition(".")[0]


def on_server(shape, body):
    try:
        return TypeAdapter(shape).validate_python(body)
    except ValidationError as error:
        return error.errors()[0]["loc"][0]


def assert_read_alike(shape):
    """Each field takes every value in turn, after good values for those before it."""
    body = {}
    for field in fields(shape):
        good = []
        for value in VALUES:
            found = on_server(shape, {**body, field.name: value})
            assert on_device(shape, {**body, field.name: value}) == found, (field.name, value)
            good += [value] if found != field.name else []
        body[field.name] = good[0] if good else field.default


@pytest.mark.parametrize("shape", SHAPES)
def test_both_hosts_take_and_refuse_the_same_values(shape):
    assert_read_alike(shape)


@pytest.mark.parametrize("kind", [float, Literal["a"], tuple[int, int]])
def test_a_question_that_the_device_cannot_read_fails_that(kind):
    with pytest.raises(TypeError, match="cannot read"):
        assert_read_alike(make_dataclass("Asked", [("field", kind)]))
