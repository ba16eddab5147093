"""Jobs for the workers' tests."""

import os
import signal
import time
from pathlib import Path


def echo(text, progress):
    return {"text": text, "pid": os.getpid()}


def wait_for(path, progress):
    progress("compile", 0.25)
    while not Path(path).exists():
        time.sleep(0.01)
    return path


def fail(progress):
    raise ValueError("no luck")


def die(progress):
    os._exit(1)


def freeze(progress):
    os.kill(os.getpid(), signal.SIGSTOP)
