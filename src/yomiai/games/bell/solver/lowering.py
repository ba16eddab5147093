"""Teaches Numba the functions of `primitives.py`, as LLVM's vector instructions."""

import operator
from collections.abc import Callable
from importlib import import_module
from typing import Any

from yomiai.games.bell.solver import primitives
from yomiai.games.bell.solver.primitives import LANES

# Untyped, as in `compiler.py`, which sets Numba up before it imports this.
types, extending, templates, cgutils, ir = map(
    import_module,
    (
        *("numba.core.types", "numba.extending", "numba.core.typing.templates"),
        *("numba.core.cgutils", "llvmlite.ir"),
    ),
)

VECTOR = ir.VectorType(ir.DoubleType(), LANES)
INDEX = ir.IntType(32)


class LanesType(types.Type):  # type: ignore[misc, name-defined]
    pass


lanes, cells = LanesType("lanes"), types.Array(types.float64, 2, "C")
extending.register_model(LanesType)(
    lambda manager, kind: extending.models.PrimitiveModel(manager, kind, VECTOR)
)


def _shuffled(builder: Any, vector: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.Constant(ir.VectorType(INDEX, LANES), order))


def _spread(context: Any, builder: Any, kind: Any, _: Any, number: Any) -> Any:
    number = context.cast(builder, number, kind, types.float64)
    vector = builder.insert_element(ir.Constant(VECTOR, ir.Undefined), number, INDEX(0))
    return _shuffled(builder, vector, [0] * LANES)


extending.lower_cast(types.Number, LanesType)(_spread)


def _define(function: Any, signature: Any, generate: Callable[..., Any]) -> None:
    """`generate` takes LLVM's builder and the arguments; an array comes with its two indices."""

    class Template(templates.AbstractTemplate):  # type: ignore[misc, name-defined]
        key = function

        def generic(self, arguments: Any, _: Any) -> Any:
            ours = function.__module__ == primitives.__name__ or lanes in arguments
            return signature if ours else None

    def lower(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        if cells in signature.args:
            array = context.make_array(cells)(context, builder, arguments[0])
            cell = cgutils.get_item_pointer(context, builder, cells, array, arguments[1:3])
            arguments = builder.bitcast(cell, VECTOR.as_pointer()), *arguments[3:]
        result = generate(builder, *arguments)
        return context.get_dummy_value() if signature.return_type == types.void else result

    templates.infer_global(function)(Template)
    extending.lower_builtin(function, *signature.args)(lower)


def _where_less(builder: Any, a: Any, b: Any, yes: Any, no: Any) -> Any:
    return builder.select(builder.fcmp_ordered("<", a, b), yes, no)


def _bits_less(builder: Any, a: Any, b: Any) -> Any:
    bits = builder.bitcast(builder.fcmp_ordered("<", a, b), ir.IntType(LANES))
    return builder.zext(bits, ir.IntType(64))


def _least(builder: Any, vector: Any) -> Any:
    for power in reversed(range(LANES.bit_length() - 1)):
        other = _shuffled(builder, vector, [lane ^ 1 << power for lane in range(LANES)])
        vector = _where_less(builder, other, vector, other, vector)
    return vector


_place, _binary = (cells, types.intp, types.intp), lanes(lanes, lanes)
_define(primitives.load, lanes(*_place), lambda b, at: b.load(at, align=8, typ=VECTOR))
_define(primitives.store, types.void(*_place, lanes), lambda b, at, x: b.store(x, at, align=8))
_define(primitives.spread, lanes(lanes), lambda _, x: x)
_define(primitives.counting, lanes(), lambda _: VECTOR([float(lane) for lane in range(LANES)]))
_define(primitives.where_less, lanes(lanes, lanes, lanes, lanes), _where_less)
_define(primitives.bits_less, types.int64(lanes, lanes), _bits_less)
_define(primitives.lesser, _binary, lambda b, x, y: _where_less(b, y, x, y, x))
_define(primitives.greater, _binary, lambda b, x, y: _where_less(b, x, y, y, x))
_define(primitives.least, lanes(lanes), _least)
_define(primitives.first, types.float64(lanes), lambda b, x: b.extract_element(x, INDEX(0)))
_define(operator.add, _binary, ir.IRBuilder.fadd)
_define(operator.sub, _binary, ir.IRBuilder.fsub)
_define(operator.mul, _binary, ir.IRBuilder.fmul)
_define(operator.truediv, _binary, ir.IRBuilder.fdiv)
