"""A kept copy: its size, start-up and waits: python -m benchmarks.device

Repeat visits have 150 ms added to each request that reaches the server. No CPU is slowed, since a
browser's tools cannot slow a Worker.
"""

import argparse
import asyncio
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import sync_playwright
from starlette.requests import Request
from starlette.responses import Response

from scripts.runtime.build import build
from tests.browser.kit import KIT
from tests.browser.support import PHONE, launch
from tests.browser.webkit.driver import programs, webkit
from tests.servers import in_thread, make_app

LATENCY_SECONDS = 0.15
READING_SECONDS = 2
DIVE_SECONDS = 1.5
"""Between moves. A dive's animation alone takes longer."""

PLAYABLE = """while (!document.querySelector("button.slot[aria-disabled=false]")) {
    await new Promise((done) => setTimeout(done, 5));
}
return performance.now() - began"""
ON_ARRIVAL = f"const began = 0; {PLAYABLE}"
AFTER_TAP = f"""const began = performance.now();
const play = document.querySelector(".start-play");
while (play.disabled) await new Promise((done) => setTimeout(done, 5));
play.click(); {PLAYABLE}"""
HARD_GAME = f"""const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const body = {{game: "bell", seats: ["you", "cpu:hard"]}}, waits = [];
let began = performance.now();
let {{id, token, view}} = await kit.request("POST", "/api/tables", {{body}});
while (view.turn < dives) {{
    while (!view.legal.length) {{
        if (view.thinking.stage === "failed") throw new Error("the solver failed");
        await pause(150);
        view = await kit.request("GET", `/api/tables/${{id}}`, {{token}});
    }}
    waits.push(performance.now() - began);
    await pause({1000 * DIVE_SECONDS});
    began = performance.now();
    const body = {{turn: view.turn, action: view.legal[0]}};
    view = await kit.request("POST", `/api/tables/${{id}}/actions`, {{token, body}});
}}
return waits"""


class Browser(NamedTuple):
    goto: Callable[[str], object]
    evaluate: Callable[[str], Any]
    process: str
    """What marks the command line of a page's process."""

    def run(self, body: str) -> Any:
        return self.evaluate(f"(async () => {{ const kit = await import({KIT}); {body} }})()")


class Network:
    def __init__(self) -> None:
        self.latency = 0.0

    async def __call__(
        self, request: Request, respond: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        await asyncio.sleep(self.latency)
        return await respond(request)


@contextmanager
def in_chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page(viewport=PHONE)
        yield Browser(lambda url: page.goto(url, wait_until="load"), page.evaluate, "=renderer")


@contextmanager
def in_webkit() -> Iterator[Browser]:
    with webkit() as page:
        page.driver.set_script_timeout(120)
        yield Browser(page.goto, lambda code: page.run(f"return {code}"), "WebKitWebProcess")


BROWSERS = {"chromium": in_chromium, **({"webkit": in_webkit} if programs() else {})}


def measure(browser: Browser, url: str, network: Network, runs: int) -> None:
    def visit(path: str, script: str, *, reading: float = 0) -> float:
        browser.goto(f"{url}/robots.txt")
        browser.goto(url + path)
        time.sleep(reading)
        return float(browser.run(script)) / 1000

    def visits() -> tuple[float, float]:
        direct = [visit("/bell?level=normal#play", ON_ARRIVAL) for _ in range(runs)]
        read = [visit("/bell?level=normal", AFTER_TAP, reading=READING_SECONDS) for _ in range(2)]
        return median(direct), median(read)

    browser.goto(f"{url}/faq")
    total = browser.run("return (await kit.followKeeper('keep', () => {})).total")
    print(f"  uncompressed, kept for playing offline: {total / 1e6:.2f} MB")
    visit("/bell?level=normal#play", ON_ARRIVAL)
    browser.goto(f"{url}/faq")
    waits = browser.run(f"const dives = 6; {HARD_GAME}")
    print(f"  hard: first move in {waits[0] / 1000:.2f} s")
    print(f"  its longest later wait: {max(waits[1:]) / 1000:.2f} s")

    network.latency = LATENCY_SECONDS
    kept = visits()
    browser.run("await kit.askKeeper('remove')")
    served = visits()
    network.latency = 0
    names = "by a link that starts a game", f"from a tap after {READING_SECONDS} s of reading"
    for name, here, there in zip(names, kept, served, strict=True):
        print(f"  first move {name}: {here:.2f} s, server {there:.2f} s ({here / there:.1f}×)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--only", choices=BROWSERS)
    options = parser.parse_args()
    build()
    network = Network()
    with tempfile.TemporaryDirectory() as folder:
        app = make_app(Path(folder) / "yomiai.db")
        app.middleware("http")(network)
        with in_thread(app) as server:
            for name in [options.only] if options.only else BROWSERS:
                print(name, flush=True)
                with BROWSERS[name]() as browser:
                    measure(browser, server.url, network, options.runs)


if __name__ == "__main__":
    main()
