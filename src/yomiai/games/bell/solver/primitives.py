"""What kernels use besides plain Python. `compiler.py` gives Numba the code for each function."""

from collections.abc import Callable
from typing import cast

import numpy as np
from numpy.typing import NDArray

LANES = 4
"""How many numbers `subtract_lanes` takes at once."""

variable = cast(Callable[[int], int], np.int64)
"""Wraps an initial value: Numba compiles a callee again for each bare constant passed to it."""


def subtract_lanes(cells: NDArray[np.float64], target: int, source: int, factor: float) -> None:
    """One instruction when compiled. LLVM does not vectorise rows as short as a tableau's."""
    cells.flat[target : target + LANES] -= factor * cells.flat[source : source + LANES]
