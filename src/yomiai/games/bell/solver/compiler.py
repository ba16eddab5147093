"""Numba, threads and memory, set up for the solver. Other modules reach them through `host.py`."""

import atexit
import logging
import mmap
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from hashlib import sha256
from importlib import import_module
from math import prod
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import DTypeLike, NDArray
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
numba, caching, event = map(import_module, ("numba", "numba.core.caching", "numba.core.event"))
numba.config.reload_config()  # in case the program imported Numba before us
import_module("yomiai.games.bell.solver.lowering")

THREADS: int = numba.config.NUMBA_NUM_THREADS
"""The cores that this process may use, unless the environment variable says otherwise."""

functions: list[object] = []
"""Every function that is marked with `kernel` or `inner`."""
kernels: list[Any] = []
"""What `kernel` has made of its functions."""

# Compiled code never allocates, so it can do without reference counts (`_nrt`), which are atomic.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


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
    functions.append(function)
    compiled = numba.njit(nogil=True, **_OPTIONS)(function)
    compiled._cache = _MendingCache(function)  # as `cache=True` does with Numba's own
    kernels.append(compiled)
    return cast(F, compiled)


def inner(function: F) -> F:
    """Compile a function that only kernels call."""
    functions.append(function)
    return cast(F, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


@contextmanager
def reporting_compiles(progress: Progress) -> Iterator[None]:
    """Report the share of the solver's functions that are compiled; nothing, if all are cached."""

    class Counter(event.Listener):  # type: ignore[misc, name-defined]
        done = 0

        def on_start(self, _: object) -> None:
            progress("compile", min(1.0, self.done / len(functions)))

        def on_end(self, ended: Any) -> None:
            self.done += ended.data["dispatcher"].py_func in functions
            self.on_start(ended)

    with event.install_listener("numba:compile", Counter()):
        yield


@contextmanager
def threads() -> Iterator[Callable[..., Iterator[Any]]]:
    """A `map` that shares its calls among all cores."""
    with ThreadPoolExecutor(THREADS) as pool:
        yield pool.map


def zeros(shape: tuple[int, ...], dtype: DTypeLike) -> NDArray[Any]:
    """Like `np.zeros`, but the memory goes back to the system as soon as the array is dropped."""
    size = prod(shape) * np.dtype(dtype).itemsize
    if size < 2**16:
        return np.zeros(shape, dtype)
    memory = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
    with suppress(AttributeError, OSError):  # fewer page faults, on Linux
        memory.madvise(mmap.MADV_HUGEPAGE)
    return np.ndarray(shape, dtype, buffer=memory)
