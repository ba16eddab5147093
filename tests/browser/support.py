"""Starting Chromium, and checking a page with axe-core."""

import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.kit import until
from tests.servers import Served
from tests.support import ROOT

# The shell has no window to draw for each new context, which saves a third of the time.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
PHONE = {"width": 390, "height": 844}


def launch(playwright):
    """The Chromium named by $CHROMIUM or found on PATH, else Playwright's own."""
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    return playwright.chromium.launch(executable_path=found, args=QUIET)


@contextmanager
def site_in_chromium():
    """A server on a new database, and a browser, for benchmarks and scripts."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Served(Path(folder) / "yomiai.db") as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        yield server, browser


def assert_accessible(page):
    """No serious or critical finding on the screen as it stands."""
    # Evaluated, since the page's own policy would refuse it as a script tag.
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8") + ";0")
    # Contrast is misread in the middle of a fade. In a closed fold, `finished` never settles.
    fades = page.evaluate_handle(
        "document.getAnimations().filter(a => a.effect.getComputedTiming().endTime < 2000)"
    )
    until(fades, "all => all.every(a => a.playState !== 'running')")
    violations = page.evaluate("axe.run({preload: false}).then(found => found.violations)")
    serious = [
        (found["id"], [(node["target"], node["failureSummary"]) for node in found["nodes"][:5]])
        for found in violations
        if found["impact"] in ("serious", "critical")
    ]
    assert not serious, serious


def middle(locator):
    """Where a finger would land on it, whether or not it would take the tap."""
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
