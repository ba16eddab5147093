"""One way to drive both engines, and servers that a test can cut off."""

import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from types import SimpleNamespace

from PIL import Image
from playwright.sync_api import Error

from tests.browser.kit import KIT
from tests.servers import wait_until

SOLVING_SECONDS = 300


class Chromium:
    """A Playwright page or frame, with the methods of webkit/driver.py's `Page`."""

    def __init__(self, page):
        self.page = page

    def goto(self, url):
        self.page.goto(url)

    def run(self, script, *arguments):
        return self.page.evaluate(f"(all) => (function () {{ {script} }})(...all)", list(arguments))

    def until(self, expression, seconds=60):
        def attempt():
            try:
                return self.run(f"return {expression}")
            except Error as error:
                if "navigation" not in error.message:
                    raise
                return None

        return wait_until(attempt, seconds)

    def find(self, selector):
        found = self.page.locator(selector).locator("visible=true").first
        found.wait_for(timeout=60_000)
        return found

    def click(self, selector):
        self.find(selector).click(timeout=60_000)

    def text(self, selector):
        return self.find(selector).inner_text()

    def screenshot(self):
        return Image.open(BytesIO(self.page.screenshot()))


def with_kit(phone, body):
    return phone.run(f"return import({KIT}).then(async (kit) => {{ {body} }})")


def status(phone, wish="status"):
    return with_kit(phone, f"return kit.askKeeper({wish!r})")


def keep(phone, site):
    phone.goto(f"{site.guide}?lang=en")
    status(phone, "keep")
    wait_until(lambda: status(phone)["kept"])


def update(phone):
    """Look for a new release now, which a browser does some seconds after a page has opened."""
    ready = "navigator.serviceWorker.ready"
    # A browser that has just left a page may refuse.
    phone.until(f"{ready}.then((found) => found.update()).then(() => true, () => false)")
    # Under Playwright, a page never comes if it is asked for while the service worker changes.
    phone.until(f"{ready}.then((found) => !found.installing && !found.waiting)")


def build_shown(phone, site):
    phone.goto(site.guide)
    return phone.run("return document.querySelector('script[src]')?.src.split('/').at(-2)")


def wait_for(phone, selector, seconds=SOLVING_SECONDS):
    """Asks seldom, to leave the processor to the page."""
    found = f"[Boolean(document.querySelector({selector!r}))]"
    wait_until(lambda: time.sleep(0.3) or phone.until(found)[0], seconds)


# Takes the first choice on offer in either game, and skips every scene.
_PLAY = """setInterval(() => [
    ".is-skip, .skip-ahead, .dock .buzzer:enabled",
    ".hand-drop:enabled:not([aria-disabled=true])",
    ".hand .slot[aria-disabled=false]",
].map((selector) => document.querySelector(selector)).find(Boolean)?.click(), 100)"""


def be_calm(phone):
    """Drawing frames is most of what a game costs."""
    with_kit(phone, "kit.setSetting('calm', true); kit.setSetting('bell_pointers', false)")


def play_until(phone, selector):
    timer = phone.run(f"return {_PLAY}")
    wait_for(phone, selector)
    phone.run("clearInterval(arguments[0])", timer)


class Cuttable(SimpleHTTPRequestHandler):
    """Hangs up with no answer on any path for which the site's `cut` is true."""

    def do_GET(self):
        site = self.server.site
        if not site.cut(self.path):
            site.asked.append(self.path)
            self.answer()

    def answer(self):
        super().do_GET()

    def handle(self):
        with suppress(ConnectionError):  # The browser has left the page.
            super().handle()

    def log_message(self, *_):
        pass


@contextmanager
def serving(handler, **facts):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        server.site = SimpleNamespace(url=url, asked=[], cut=nothing, **facts)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.site
        finally:
            server.shutdown()


def file_server(folder):
    """What `python -m http.server` runs."""
    return serving(partial(Cuttable, directory=folder))


def nothing(path):
    return False


def everything(path):
    return True
