"""What kernels use besides plain Python: above all, arithmetic on a few numbers at once.

LLVM does not vectorise rows as short as a dive's, and comparing their numbers one by one takes
branches that no processor can predict. `lowering.py` makes an instruction or two of each function
here, and of + − × ÷ on lanes. A plain number stands for itself in every lane.
"""

from collections.abc import Callable
from typing import cast

import numpy as np
from numpy.typing import NDArray

LANES = 4
Lanes = NDArray[np.float64]

variable = cast(Callable[[int], int], np.int64)
"""Wraps an initial value: Numba compiles a callee again for each bare constant passed to it."""


def padded(length: int) -> int:
    """Room for so many numbers, in whole lanes."""
    return -(-length // LANES) * LANES


def load(cells: NDArray[np.float64], line: int, at: int) -> Lanes:
    return cells[line, at : at + LANES].copy()


def store(cells: NDArray[np.float64], line: int, at: int, lanes: Lanes | float) -> None:
    cells[line, at : at + LANES] = lanes


def spread(number: float) -> Lanes:
    return np.full(LANES, number, np.float64)


def counting() -> Lanes:
    return np.arange(LANES, dtype=np.float64)


def where_less(a: Lanes | float, b: Lanes | float, yes: Lanes | float, no: Lanes | float) -> Lanes:
    return np.where(a < b, yes, no)


def bits_less(a: Lanes | float, b: Lanes | float) -> int:
    """A bit for each lane in which a < b."""
    return sum(1 << int(lane) for lane in np.flatnonzero(a < b))


def lesser(a: Lanes, b: Lanes | float) -> Lanes:
    return np.minimum(a, b)


def greater(a: Lanes, b: Lanes | float) -> Lanes:
    return np.maximum(a, b)


def least(lanes: Lanes) -> Lanes:
    """The least of the lanes, in every lane."""
    return spread(lanes.min())


def first(lanes: Lanes) -> float:
    return float(lanes[0])
