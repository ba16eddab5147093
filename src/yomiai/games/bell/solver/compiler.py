"""Numba, set up for the solver. The package's other modules reach it only through this one."""

import atexit
import logging
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from yomiai.games.contract import Progress

F = TypeVar("F", bound=Callable[..., Any])

logger = logging.getLogger(__name__)


def cache_folder() -> Path:
    """Where compiled code is kept: a folder named by a hash of the solver's sources.

    Numba's own choice misses an edit to a callee in another file, and may be read-only.
    """
    digest = sha256()
    for source in sorted(Path(__file__).parent.glob("*.py")):
        digest.update(source.read_bytes())
    name = f"solver-{digest.hexdigest()[:16]}"
    try:
        home = Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("yomiai", appauthor=False))
        # A child process inherits the folder that its parent chose.
        folder = home if home.name == name else home / name
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except (OSError, RuntimeError):
        private = tempfile.mkdtemp(prefix="yomiai-")
        atexit.register(shutil.rmtree, private, ignore_errors=True)
        folder = Path(private) / name
    return folder


os.environ["NUMBA_CACHE_DIR"] = str(cache_folder())

# Untyped, because Numba's own annotations vary by release and omit options that are used here.
numba, extending, caching, event, ir = map(
    import_module,
    ("numba", "numba.extending", "numba.core.caching", "numba.core.event", "llvmlite.ir"),
)
numba.config.reload_config()  # in case the program imported Numba before us

THREADS: int = numba.config.NUMBA_NUM_THREADS
"""The cores that this process may use, unless the environment variable says otherwise."""

LANES = 4
"""How many numbers `subtract_lanes` takes at once."""

variable = cast(Callable[[int], int], np.int64)
"""Wraps an initial value: Numba compiles a callee again for each bare constant passed to it."""

# Compiled code never allocates, so it can do without reference counts (`_nrt`), which are atomic.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_compiled: list[object] = []


class _MendingCache(caching.FunctionCache):  # type: ignore[misc, name-defined]
    """Numba's own cache raises for ever once a file is damaged. This one compiles again."""

    def load_overload(self, *arguments: Any) -> Any:
        try:
            return super().load_overload(*arguments)
        except Exception as error:
            logger.warning("compiling again, as %s is damaged: %r", self.cache_path, error)
            with suppress(OSError):  # Saving will fail too, and say so.
                self.flush()
            return None

    def save_overload(self, *arguments: Any) -> None:
        try:
            super().save_overload(*arguments)
        except Exception as error:
            logger.warning("cannot keep compiled code in %s: %r", self.cache_path, error)


def kernel(function: F) -> F:
    """Compile a function that Python calls. It frees the GIL, so plain threads use every core."""
    _compiled.append(function)
    compiled = numba.njit(nogil=True, **_OPTIONS)(function)
    compiled._cache = _MendingCache(function)  # as `cache=True` does with Numba's own
    return cast(F, compiled)


def inner(function: F) -> F:
    """Compile a function that only kernels call."""
    _compiled.append(function)
    return cast(F, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


@contextmanager
def reporting_compiles(progress: Progress) -> Iterator[None]:
    """Report the share of the solver's functions that are compiled; nothing, if all are cached."""

    class Counter(event.Listener):  # type: ignore[misc, name-defined]
        done = 0

        def on_start(self, _: object) -> None:
            progress("compile", min(1.0, self.done / len(_compiled)))

        def on_end(self, ended: Any) -> None:
            self.done += ended.data["dispatcher"].py_func in _compiled
            self.on_start(ended)

    with event.install_listener("numba:compile", Counter()):
        yield


def _subtract_lanes(_: Any, cells: Any, target: Any, source: Any, factor: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, arguments: Any) -> None:
        array, to, of, times = arguments
        data = context.make_array(cells)(context, builder, array).data
        lanes = ir.VectorType(ir.DoubleType(), LANES)
        to, of = (builder.bitcast(builder.gep(data, [at]), lanes.as_pointer()) for at in (to, of))
        factors = ir.Constant(lanes, ir.Undefined)
        for lane in range(LANES):
            factors = builder.insert_element(factors, times, ir.IntType(32)(lane))
        product = builder.fmul(factors, builder.load(of, align=8, typ=lanes))
        builder.store(builder.fsub(builder.load(to, align=8, typ=lanes), product), to, align=8)

    types = numba.types
    return types.void(cells, types.intp, types.intp, types.float64), generate


subtract_lanes: Callable[[NDArray[np.float64], int, int, float], None] = extending.intrinsic(
    _subtract_lanes
)
"""`cells[target : target + LANES] -= factor * cells[source : source + LANES]`, in one instruction.

Offsets count through the whole array. LLVM does not vectorise rows as short as a tableau's.
"""
