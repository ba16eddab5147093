"""Keeping a shared machine's neighbours out of a measurement."""

from collections.abc import Callable
from typing import TypeVar

import psutil

T = TypeVar("T")

MOST_STOLEN = 0.03
TRIES = 3


def undisturbed(measure: Callable[[], T]) -> T:
    """Measure again if the hypervisor withheld over 3% of the CPU time, whatever the result was."""
    for _ in range(TRIES):
        before = psutil.cpu_times()
        result = measure()
        after = psutil.cpu_times()
        stolen = getattr(after, "steal", 0) - getattr(before, "steal", 0)
        share = stolen / max(sum(after) - sum(before), 1e-9)
        if share <= MOST_STOLEN:
            return result
    print(f"  (a busy machine: {share:.0%} of its time was withheld from the next figure)")
    return result
