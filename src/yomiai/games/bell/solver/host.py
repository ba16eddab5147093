"""All that the solver does differently in a browser: its compiler, its threads and its memory."""

import sys

if sys.platform == "emscripten":
    from yomiai.games.bell.solver.precompiled import (
        THREADS,
        inner,
        kernel,
        reporting_compiles,
        threads,
        zeros,
    )
else:
    from yomiai.games.bell.solver.compiler import (
        THREADS,
        inner,
        kernel,
        reporting_compiles,
        threads,
        zeros,
    )

__all__ = ["THREADS", "inner", "kernel", "reporting_compiles", "threads", "zeros"]
