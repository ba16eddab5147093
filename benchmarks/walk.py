"""Playing while things go wrong at random: python -m benchmarks.walk --seeds 0-199

Even seeds walk a static site, and odd ones a server whose games are kept. See docs/offline.md.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from scripts.runtime.build import build
from tests.browser.offline.walk import Stuck, sites, walk
from tests.browser.support import launch


def seeds(text: str) -> range:
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=seeds, nargs="+", default=[range(20)], metavar="N[-M]")
    wanted = [seed for some in parser.parse_args().seeds for seed in some]
    build()
    waits, finished = [], 0
    with (
        tempfile.TemporaryDirectory() as folder,
        sites(Path(folder) / "yomiai.db") as made,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        for seed in wanted:
            try:
                done = walk(browser, made, seed)
            except Stuck as found:
                print(f"{seed}: FOUND {found}", flush=True)
                continue
            waits.append(done.waited)
            finished += done.finished
            facts = f"went on in {done.waited:.1f} s, {done.finished} games"
            print(f"{seed}: {facts}, after {', '.join(done.story)}", flush=True)
            for page in done.reloads:
                print(f"    reloaded by hand, as {page}")
    print(f"{len(waits)} of {len(wanted)} ended well, with {finished} games finished and recorded.")
    if waits:
        print(f"Play went on in a median of {median(waits):.1f} s, and at most {max(waits):.1f} s.")
    sys.exit(len(waits) < len(wanted))


if __name__ == "__main__":
    main()
