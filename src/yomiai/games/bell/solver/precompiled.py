"""What stands in for `compiler.py` under Pyodide, which has no Numba and no threads.

The kernels come from `kernels.wasm`, which `scripts/compile_kernels.py` makes of Numba's output.
Each takes the address of a row of 64-bit slots. It reads its arguments there, and writes its
result over them.
"""

import ctypes
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast, get_args

import numpy as np

from yomiai.games.contract import Progress

F = TypeVar("F", bound=Callable[..., Any])

KERNELS = Path(__file__).with_name("kernels.wasm")
THREADS = 1

zeros = np.zeros


def threads() -> AbstractContextManager[Callable[..., Iterator[Any]]]:
    return nullcontext(map)


def reporting_compiles(progress: Progress) -> AbstractContextManager[None]:
    return nullcontext()


def inner(function: F) -> F:
    return function


def kernel(function: F) -> F:
    """The compiled function of the same name. It returns None, a float, or a tuple of integers."""
    returns = function.__annotations__["return"]

    @wraps(function)
    def call(*arguments: Any) -> Any:
        slots = np.array(_flattened(arguments), np.int64)
        if getattr(_library(), function.__name__)(ctypes.c_void_p(slots.ctypes.data)):
            raise ArithmeticError(f"{function.__name__} found no answer")
        if returns is float:
            return float(slots.view(np.float64)[0])
        return tuple(slots[: len(get_args(returns))].tolist()) or None

    return cast(F, call)


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(KERNELS))


def _flattened(arguments: Iterable[Any]) -> list[int]:
    """Integers, tuples and arrays, as Numba passes them."""
    slots: list[int] = []
    for each in arguments:
        if isinstance(each, tuple):
            slots += _flattened(each)
        elif isinstance(each, np.ndarray):
            if not each.flags.forc:
                raise TypeError("a kernel takes only contiguous arrays")
            # The two zeros are the array's owners, which kernels never look at.
            slots += 0, 0, each.size, each.itemsize, each.ctypes.data, *each.shape, *each.strides
        else:
            slots.append(each)
    return slots
