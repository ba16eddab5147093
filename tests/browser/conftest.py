from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.legibility import look_at_each_screen
from tests.browser.support import PHONE, launch
from tests.servers import in_thread, make_app

PATIENCE_MS = 30_000


# For each module, so that Playwright's event loop is gone before other tests start theirs.
@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@pytest.fixture(scope="session")
def _site(tmp_path_factory):
    dice = Random()
    with in_thread(make_app(tmp_path_factory.mktemp("server") / "yomiai.db", rng=dice)) as site:
        yield site, dice


@pytest.fixture
def server(_site):
    """One server for every test, whose dice and deals start afresh for each."""
    site, dice = _site
    dice.seed(0)
    return site


@pytest.fixture
def new_page(browser, server, monkeypatch):
    """Opens a page in a browser of its own. A script error, a CSP violation, a missing string
    or a screen that cannot be read fails the test."""
    contexts, faults = [], []
    illegible = look_at_each_screen(monkeypatch, contexts)

    def note(message):
        if "Content Security Policy" in message.text or "has no string" in message.text:
            faults.append(message.text)

    def open_page(**options):
        defaults = {"viewport": PHONE, "locale": "en-GB", "base_url": server.url}
        # Playwright cannot route what a service worker fetches.
        defaults["service_workers"] = "block"
        context = browser.new_context(**{**defaults, **options})
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda failure: faults.append(failure.error.stack))
        context.on("console", note)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
    assert not illegible, "\n".join(sorted(illegible))


@pytest.fixture
def page(new_page):
    return new_page()
