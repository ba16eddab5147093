"""A seeded walk through the real pages while things go wrong. See docs/offline.md.

A seed fixes what goes wrong and in which order. Where in a download or a move each thing lands is
up to the machine.
"""

import json
import re
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

from playwright.sync_api import Error

from tests.browser.kit import KIT
from tests.browser.million.support import sudden_death
from tests.browser.offline.hosts import StaticSite, bad_gateway, hosting, server_with
from tests.browser.offline.support import everything, nothing

RELEASES = 3
STEPS = 6
GO_ON_SECONDS = 60
"""Once nothing is wrong, play goes on within this time, and then the copy is whole within it."""
PATIENCE_SECONDS = 20
"""Before the player reloads a page that does nothing. It doubles each time."""

GLANCE = Path(__file__).with_suffix(".js").read_text("utf-8").rstrip().removesuffix(";")
SETTINGS = {"calm": True, "fast": True, "bell_pointers": False, **sudden_death("you", "cpu:easy")}
GAMES = ("/bell/?level=easy#play", "/million/#play")
SHORT_FILES = (
    *("/wasm-", "/library-", "/script-", "/numpy-", "/manifest.json", "/worker.js", "/device.js"),
    *("/kit.js", "/base.css", "/language.js", "/service-worker.js", "/games/bell/", "/t/", ".css"),
)
# Nobody is looking, and painting is much of what a game costs.
UNPAINTED = """const sheet = new CSSStyleSheet();
    sheet.replaceSync("html { opacity: 0 }");
    document.adoptedStyleSheets = [sheet]"""
EMPTY_SOME = """async (luck) => {
    const names = await caches.keys();
    const name = names[Math.floor(luck * names.length)];
    if (!name || luck * 100 % 1 < 0.5) return name && caches.delete(name);
    const cache = await caches.open(name);
    for (const [n, key] of (await cache.keys()).entries()) if (n % 3 === 0) await cache.delete(key);
}"""
COPY_IS = """async (build) => {
    const state = await (await caches.match("/games/state"))?.json();
    const name = `yomiai /games/ release ${state?.current}`;
    if (!(await caches.has(name)) || !localStorage["yomiai:kept-app:/games"]) return false;
    const keys = await (await caches.open(name)).keys();
    return keys.length === state.items && keys.some(({url}) => url.includes(build));
}"""


class Stuck(AssertionError):
    """What a walk has found."""


@contextmanager
def sites(database):
    """What even and odd seeds walk on, made once."""
    with server_with(RELEASES, database) as server:
        yield StaticSite(RELEASES), server


def walk(browser, sites, seed):
    """Gives the walk when it has ended well, and raises `Stuck` otherwise."""
    context = browser.new_context(
        viewport={"width": 360, "height": 640}, locale="en", reduced_motion="reduce"
    )
    with hosting(sites[seed % 2]) as site, context:
        context.set_default_timeout(1000 * GO_ON_SECONDS)
        stored = {f"yomiai:setting:{name}": json.dumps(value) for name, value in SETTINGS.items()}
        context.add_init_script(
            f"location.port && Object.assign(localStorage, {json.dumps(stored)})"
        )
        context.add_init_script(UNPAINTED)
        walker = Walker(context.new_page(), site, Random(seed))
        walker.stumble()
        walker.recover()
        return walker


class Walker:
    def __init__(self, page, site, rng):
        self.page, self.site, self.rng = page, site, rng
        self.static = isinstance(site.behind, StaticSite)
        self.story = []
        self.tables = {}
        """The furthest that the player has seen of each."""
        self.address = None
        self.reloads = []
        """What the page showed each time that the player gave up on it."""
        self.waited = 0.0

    # The player

    def open(self, path):
        """A static site's pages are folders."""
        self.visit(self.site.games + (path if self.static else re.sub("/(?=[?#])", "", path)))

    def visit(self, address):
        self.address = address
        # The browser may show its own error page, or nothing.
        with suppress(Error):
            if self.page.url == address:
                self.page.reload(wait_until="commit", timeout=1000 * PATIENCE_SECONDS)
            else:
                self.page.goto(address, wait_until="commit", timeout=1000 * PATIENCE_SECONDS)

    def evaluate(self, script, argument=None, seconds=GO_ON_SECONDS):
        """Unlike `page.evaluate`, it gives up on a navigation that never ends."""
        once = f"""async (given) => {{
            const it = (\n{script}\n);
            return JSON.stringify([await (it instanceof Function ? it(given) : it)]);
        }}"""
        found = self.page.wait_for_function(once, arg=argument, timeout=1000 * seconds)
        return json.loads(str(found))[0]

    def with_kit(self, body, argument=None):
        script = f"async (arg) => {{ const kit = await import({KIT}); {body} }}"
        return self.evaluate(script, argument)

    def ask(self, script, argument=None):
        """None while the page is changing, or is the browser's own."""
        with suppress(Error):
            # Unlike `evaluate`, this gives up on a page that never comes.
            return self.evaluate(script, argument, PATIENCE_SECONDS)

    def glance(self, tap=True):
        seen = self.ask(GLANCE, tap) or {"id": None, "over": False, "canMove": False}
        if self.page.url.startswith(self.site.url):
            self.address = self.page.url
        if seen["id"] and seen["token"]:
            before = self.tables.get(seen["id"], seen)
            self.tables[seen["id"]] = max(before, seen, key=lambda at: (at["over"], at["turn"]))
        self.page.wait_for_timeout(100)
        return seen

    def progress(self):
        return sum(table["turn"] + table["over"] for table in self.tables.values())

    def play(self, moves, seconds):
        """Until so many moves have been made. Gives whether they were."""
        goal, deadline = self.progress() + moves, time.monotonic() + seconds
        while self.progress() < goal and time.monotonic() < deadline:
            if self.glance()["over"] and self.progress() < goal:
                self.new_game()
        return self.progress() >= goal

    def insist(self, attempt, wanted):
        """Go on trying, with the page's own buttons and now and then a reload."""
        began, patience = time.monotonic(), PATIENCE_SECONDS
        while not attempt(min(patience, began + GO_ON_SECONDS - time.monotonic())):
            if time.monotonic() - began >= GO_ON_SECONDS:
                self.fail(wanted)
            self.reloads.append(f"{wanted}: {self.shown()[:400]}")
            self.reload()
            patience *= 2
        return time.monotonic() - began

    def shown(self):
        words = self.ask("(document.querySelector('dialog') ?? document.body).innerText") or ""
        return " ".join([self.page.url.removeprefix(self.site.games), *words.split()])

    def fail(self, what):
        raise Stuck(f"{what}, after {', '.join(self.story)}, at {self.shown()[:300]}")

    # What goes wrong

    def lose_network(self):
        self.site.cut = everything

    def stop_server(self):
        self.site.instead = bad_gateway

    def cut_file_short(self):
        name = self.rng.choice(SHORT_FILES)
        self.site.short = lambda path: name in path and "/api/" not in path
        self.story[-1] += f" {name}"

    def release(self):
        self.site.release = min(self.site.release + 1, RELEASES - 1)
        self.come_back()

    def release_cut_short(self):
        self.cut_file_short()
        self.release()

    def empty_caches(self):
        self.ask("caches.keys().then((all) => Promise.all(all.map((n) => caches.delete(n))))")

    def empty_some(self):
        self.ask(EMPTY_SOME, self.rng.random())

    def reload(self):
        self.visit(self.address)

    def new_game(self):
        # Not from the seed's own generator, since how many games end is up to the machine.
        self.open(GAMES[(self.first_game + len(self.tables)) % 2])

    def mend(self):
        self.site.cut = self.site.short = self.site.instead = nothing

    def come_back(self):
        """From another app, which is when a page that stays open looks for a new release."""
        self.ask("document.dispatchEvent(new Event('visibilitychange'))")

    # The walk

    def stumble(self):
        troubles = [self.lose_network, self.stop_server, self.cut_file_short, self.release]
        troubles += [self.release_cut_short, self.empty_caches, self.empty_some]
        troubles += [self.reload, self.reload, self.new_game, self.mend, self.mend]
        self.first_game = self.rng.randrange(2)
        if not self.static:
            self.page.goto(f"{self.site.games}/faq")
            self.with_kit("await kit.followKeeper('keep')")
        elif self.rng.random() < 0.3:
            self.step(self.cut_file_short)
        self.new_game()
        # Most troubles should meet a game and a copy, and some the first download.
        if self.rng.random() < 0.7 and not self.story:
            self.play(1, GO_ON_SECONDS)
        for _ in range(STEPS):
            self.play(self.rng.randint(1, 4), self.rng.choice((0.1, 0.5, 1.5)))
            self.step(self.rng.choice(troubles))

    def step(self, trouble):
        self.story.append(trouble.__name__.replace("_", " "))
        trouble()

    def recover(self):
        self.mend()
        if self.page.url.startswith("chrome-error:"):
            self.reloads.append("the browser showed its own error page")
            self.reload()
        self.waited = self.insist(lambda seconds: self.play(1, seconds), "play does not go on")
        while not self.glance(tap=False)["over"]:
            self.insist(lambda seconds: self.play(1, seconds), "the game does not go on")
        self.insist(self.copy_is_whole, "the copy is not the newest release, whole")
        self.lose_network()
        self.open(GAMES[1])
        deadline = time.monotonic() + GO_ON_SECONDS
        while not self.glance(tap=False)["canMove"]:
            if time.monotonic() > deadline:
                self.fail("no game starts offline")
        self.mend()
        self.check_records()

    def copy_is_whole(self, seconds):
        self.come_back()
        deadline = time.monotonic() + seconds
        while not self.ask(COPY_IS, self.site.behind.builds[self.site.release]):
            if time.monotonic() > deadline:
                return False
            self.glance()
            self.page.wait_for_timeout(200)
        return True

    def check_records(self):
        """Each table is asked of its host, which knows of a last move that the page never drew."""
        script = """const {id, token} = arg;
            const {turn, over} = await kit.request("GET", `/api/tables/${id}`, {token});
            const offered = kit.unfinished().some((table) => table.id === id);
            return {turn, over, offered, recorded: Boolean(kit.ledger().entries.get(id)?.scores)}"""
        for seen in self.tables.values():
            try:
                found = self.with_kit(script, seen)
            except Error as error:
                self.fail(f"table {seen['id']} does not open: {error.message[:200]}")
            if found["turn"] < seen["turn"]:
                self.fail(f"table {seen['id']} has lost a move")
            if not found["recorded"] and (seen["over"] or not found["offered"]):
                self.fail(f"table {seen['id']} is neither in the records nor offered: {found}")

    @property
    def finished(self):
        return sum(table["over"] for table in self.tables.values())
