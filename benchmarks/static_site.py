"""A static site's first visit: python -m benchmarks.static_site [--against CHECKOUT]

Each run is a new browser, on a link of 20 Mbit/s with 50 ms added to each request. It opens a link
that starts a game, and plays eight dives.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from statistics import median
from threading import Event, Lock
from typing import Any, ClassVar

import psutil

from benchmarks.device import BROWSERS, DIVE_SECONDS, ON_ARRIVAL, Browser
from tests.browser.offline.support import serving

BYTES_A_SECOND = 20e6 / 8
LATENCY_SECONDS = 0.05
GAMES = {
    "normal": "level=normal",
    "hard": "level=hard",
    "hard on a given cargo": "level=hard&cargo=2c+4b+3m+5+1h+3+4+2+5",
}
GAME = f"""const first = await (async () => {{ {ON_ARRIVAL} }})();
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const {{id, token}} = history.state;
for (let view = {{turn: 0}}; view.turn < 8; ) {{
    view = await kit.request("GET", `/api/tables/${{id}}`, {{token}});
    const body = {{turn: view.turn, action: view.legal[0]}};
    if (body.action) await kit.request("POST", `/api/tables/${{id}}/actions`, {{token, body}});
    await pause(body.action ? {1000 * DIVE_SECONDS} : 150);
    if (body.action) view.turn++;
}}
return first"""


class Link(SimpleHTTPRequestHandler):
    """All requests share one link."""

    _wire = Lock()
    sent: ClassVar[list[tuple[float, int]]] = []
    """When each chunk left, and its size."""

    def do_GET(self) -> None:
        time.sleep(LATENCY_SECONDS)
        super().do_GET()

    def copyfile(self, source: Any, outputfile: Any) -> None:
        while chunk := source.read(32 * 1024):
            with self._wire:
                time.sleep(len(chunk) / BYTES_A_SECOND)
            outputfile.write(chunk)
            self.sent.append((time.time(), len(chunk)))

    def log_message(self, *_: Any) -> None:
        pass


def megabytes_in_use(marker: str) -> float:
    """Of the largest page process: what it alone holds, without the browser's shared code."""
    sizes = [0]
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if marker in " ".join(child.cmdline()):
                memory = child.memory_info()
                sizes.append(memory.rss - memory.shared)
    return max(sizes) / 1e6


def with_peak(browser: Browser, script: str) -> tuple[Any, float]:
    over = Event()

    def watch() -> float:
        peak = 0.0
        while not over.wait(0.1):
            peak = max(peak, megabytes_in_use(browser.process))
        return peak

    with ThreadPoolExecutor(1) as pool:
        peak = pool.submit(watch)
        try:
            result = browser.run(script)
        finally:
            over.set()
        return result, peak.result()


def visit(browser: Browser, url: str, query: str) -> tuple[float, float, float]:
    """Seconds to the first move, megabytes fetched by then, and the page's peak memory."""
    browser.goto(f"{url}/licences.txt")
    # A new window is busy loading its own interface at first.
    time.sleep(1)
    Link.sent.clear()
    browser.goto(f"{url}/bell/?{query}#play")
    first, peak = with_peak(browser, GAME)
    playable = (browser.run("return performance.timeOrigin") + first) / 1000
    fetched = sum(size for when, size in Link.sent if when <= playable)
    return first / 1000, fetched / 1e6, peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", choices=BROWSERS)
    parser.add_argument("--against", type=Path, help="another checkout, with its own .venv")
    options = parser.parse_args()
    pythons = {"this": Path(sys.executable)}
    if options.against:
        pythons["other"] = options.against.absolute() / ".venv/bin/python"
    with ExitStack() as stack:
        urls = {}
        for name, python in pythons.items():
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            export = [str(python), "-m", "yomiai", "export", folder]
            subprocess.run(export, check=True, stdout=subprocess.DEVNULL)
            urls[name] = stack.enter_context(serving(partial(Link, directory=folder))).url
        for engine in [options.only] if options.only else BROWSERS:
            for level, query in GAMES.items():
                found: dict[str, list[tuple[float, float, float]]] = {name: [] for name in urls}
                for run in range(options.runs):
                    for name in sorted(urls, reverse=bool(run % 2)):
                        with BROWSERS[engine]() as browser:
                            found[name].append(visit(browser, urls[name], query))
                for name, runs in found.items():
                    times, fetched, peaks = zip(*runs, strict=True)
                    print(
                        f"{engine}, {level}, {name}: {median(times):.1f} s "
                        f"({min(times):.1f} to {max(times):.1f}) after {median(fetched):.1f} MB, "
                        f"{median(peaks):.0f} MB in use "
                        f"({min(peaks):.0f} to {max(peaks):.0f})",
                        flush=True,
                    )


if __name__ == "__main__":
    main()
