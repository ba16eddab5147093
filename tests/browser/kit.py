"""Driving the pages' scripts by themselves, and the conditions that phones put it in."""

import json
import subprocess
from urllib.parse import urljoin
from urllib.request import Request, urlopen

from tests.browser.network import intercept
from tests.servers import wait_until
from tests.support import ROOT

CARGO = "2c 4 3m 5 1h 3 4b 2 5"
SHORT_MILLION = {"rates": [1_000_000]}

KIT = "document.querySelector(\"script[src$='/kit.js']\").src"
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})"""
PLAIN_HTTP = """delete Navigator.prototype.clipboard; delete Navigator.prototype.share;
    delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID"""


def run(page, body, arg=None):
    """Run `body` with `arg`, and with the page's own `kit`."""
    return page.evaluate(f"async (arg) => {{ const kit = await import({KIT}); {body} }}", arg)


def module(page, game, name):
    """A handle on a game's module, built by itself to use the page's kit."""
    source = ROOT / "src/yomiai/web/games" / game / "static" / name
    esbuild = ROOT / "node_modules/.bin/esbuild"
    options = ("--bundle", "--format=esm", "--external:#kit")
    code = subprocess.check_output([esbuild, source, *options], encoding="utf-8")
    code = code.replace('"#kit"', '"./kit.js"')
    address = urljoin(page.evaluate(KIT), name.replace("/", "-"))
    intercept(page, address, lambda route: route.fulfill(body=code, content_type="text/javascript"))
    return page.evaluate_handle("address => import(address)", address)


def until(page, condition):
    """Unlike `wait_for_function`, this needs no `eval` in the page and no running timers."""
    return wait_until(lambda: page.evaluate(condition), 30)


def sleep(page, hidden=True):
    page.evaluate(
        """(hidden) => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def wake(page):
    sleep(page, hidden=False)


class Player:
    """Someone who plays over HTTP, with no browser."""

    def __init__(self, server, table_id=None, token=None):
        self.url, self.id, self.token = server.url, table_id, token

    def call(self, path, body=None):
        headers = {"Content-Type": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        data = None if body is None else json.dumps(body).encode()
        with urlopen(Request(f"{self.url}/api/tables{path}", data, headers)) as response:
            return json.load(response)

    def create(self, game, seats, **more):
        made = self.call("", {"game": game, "seats": seats, **more})
        self.id, self.token = made["id"], made["token"]
        return self

    def join(self, name=None):
        self.token = self.call(f"/{self.id}/seats", {"name": name})["token"]
        return self

    def view(self):
        return self.call(f"/{self.id}")

    def act(self, action=None):
        view = self.view()
        move = {"turn": view["turn"], "action": action or view["legal"][0], "seat": view["seat"]}
        return self.call(f"/{self.id}/actions", move)

    @property
    def link(self):
        return f"{self.url}/t/{self.id}"

    @property
    def seat_link(self):
        return f"{self.link}#seat={self.token}"


def finish(*players):
    while not players[0].view()["over"]:
        for player in players:
            if player.view()["legal"]:
                player.act()
    return players[0].view()
