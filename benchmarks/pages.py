"""The weight of each page, and the games' frame rates: python -m benchmarks.pages

Chromium at 390×844, with an empty cache for each visit. The slow profile is 1.6 Mbit/s with 150 ms
of latency, and a CPU four times slower.
"""

import argparse
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import product
from typing import TypeVar

from playwright.sync_api import Browser, Page

from benchmarks.machine import undisturbed
from tests.browser.support import PHONE, site_in_chromium
from tests.support import PAGES

T = TypeVar("T")

SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
SLOW_CPU = 4
MORE_PAGES = ("/bell/study", "/bell/board", "/bell/puzzles")


@contextmanager
def phone(browser: Browser, url: str, *, slow: bool = False) -> Iterator[Page]:
    with browser.new_context(
        viewport=PHONE, base_url=url, locale="ja", ignore_https_errors=True
    ) as context:
        page = context.new_page()
        if slow:
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOW_CPU})
        yield page


def kilobytes(page: Page, path: str) -> float:
    """All that crosses the network, headers too, until the page falls quiet."""
    sizes: list[float] = []
    devtools = page.context.new_cdp_session(page)
    devtools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    devtools.send("Network.enable")
    page.goto(path)
    if "review" in path:
        page.wait_for_selector(".verdict", timeout=120_000)
    page.wait_for_timeout(1500)
    return sum(sizes) / 1000


def dives(page: Page) -> Iterator[None]:
    page.goto("/bell")
    page.locator(".start-play").click()
    page.wait_for_timeout(2000)
    yield
    for keys in ("5", "b89", "", "1", "7"):
        for key in (*keys, "Enter"):
            page.keyboard.press(key)
        page.wait_for_timeout(5500)


def million_turns(page: Page) -> Iterator[None]:
    page.goto("/million")
    page.locator(".setup-go button").click()
    page.wait_for_timeout(2000)
    yield
    page.evaluate("setInterval(() => document.querySelector('.buzzer')?.click(), 200)")
    page.wait_for_timeout(30_000)


def frame_rate(page: Page, browser: Browser, play: Callable[[Page], Iterator[None]]) -> str:
    """Of the frames that had something new to show, how many Chromium's own trace calls dropped."""
    steps = play(page)
    next(steps)
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline.frame"])
    next(steps, None)
    frames: dict[int, bool] = {}
    for event in json.loads(browser.stop_tracing())["traceEvents"]:
        frame = event.get("args", {}).get("frame_reporter")
        if frame and frame["state"] != "STATE_NO_UPDATE_DESIRED":
            number = frame["frame_sequence"]
            frames[number] = frames.get(number, False) or frame["state"] != "STATE_DROPPED"
    shown = sum(frames.values())
    return f"{shown} of {len(frames)} frames shown, {60 * shown / len(frames):.1f} a second"


def measure(browser: Browser, url: str, *, frames: bool) -> None:
    def visit(run: Callable[..., T], *arguments: object, slow: bool = False) -> T:
        with phone(browser, url, slow=slow) as page:
            return run(page, *arguments)

    for path in (*PAGES, *MORE_PAGES):
        print(f"{path.partition('?')[0]}: {visit(kilobytes, path):.0f} KB")
    for slow, play in product((False, True), (dives, million_turns)) if frames else ():
        rate = undisturbed(partial(visit, frame_rate, browser, play, slow=slow))
        print(f"{play.__name__}{', slow' * slow}: {rate}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", action="store_true", help="leave out the frame rates")
    options = parser.parse_args()
    with site_in_chromium() as (server, chromium):
        measure(chromium, server.url, frames=not options.sizes)
