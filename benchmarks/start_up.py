"""How soon the command answers: python -m benchmarks.start_up"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

from tests.servers import Served

RUNS = 7


def until_help() -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "yomiai", "--help"], capture_output=True, check=True)
    return time.perf_counter() - began


def until_first_page() -> float:
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        with Served(Path(folder) / "new.db") as server, urlopen(server.url) as page:
            page.read()
            return time.perf_counter() - began


if __name__ == "__main__":
    for name, measure in (("--help", until_help), ("serve, to its first page", until_first_page)):
        print(f"{name}: median {statistics.median(measure() for _ in range(RUNS)):.2f} s")
