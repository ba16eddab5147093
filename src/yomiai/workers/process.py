"""What runs inside a worker: one job at a time, at low priority."""

import json
import signal
import traceback
from contextlib import suppress
from importlib import import_module
from typing import Any, Protocol

import psutil


class Pipe(Protocol):
    def send(self, obj: Any) -> None: ...
    def recv(self) -> Any: ...


def work(pipe: Pipe) -> None:
    """Answer jobs until the server closes the pipe, or dies."""
    # Ctrl-C reaches the whole process group, and the server ends its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(psutil.Error):
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10))

    def progress(stage: str, done: float) -> None:
        pipe.send(("progress", (stage, done)))

    with suppress(EOFError, OSError):
        while True:
            task, args = pipe.recv()
            try:
                module, function = task.split(":")
                answer = getattr(import_module(module), function)(*args, progress=progress)
                pipe.send(("done", json.dumps(answer, separators=(",", ":"))))
            except Exception:
                pipe.send(("failed", traceback.format_exc()))
