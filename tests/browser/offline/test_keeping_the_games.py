"""A server's games kept on the phone, through upgrades and a bad network."""

import re
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from tests.browser.device.support import stored_keys
from tests.browser.kit import Player, run
from tests.browser.offline.support import (
    Cuttable,
    be_calm,
    everything,
    nothing,
    play_until,
    serving,
    wait_for,
    with_kit,
)
from tests.browser.records.test_keeping import INSTALLED
from tests.browser.records.test_records import GAMES, file_of, import_file
from tests.browser.support import assert_accessible
from tests.servers import in_thread, make_app, wait_until
from yomiai.web.games import SITES
from yomiai.web.site.solo_pages import solo_pages

SAFARI = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile Safari/604.1"
BAD_WORKER = b"""self.skipWaiting();
    onfetch = (event) => event.respondWith(new Response("broken"))"""


class Relay(Cuttable):
    """Stands before whichever release is up."""

    def answer(self):
        site = self.server.site
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with closing(HTTPConnection(site.release.url.removeprefix("http://"))) as server:
            server.request(self.command, self.path, body, dict(self.headers))
            response = server.getresponse()
            status, headers, body = response.status, response.getheaders(), response.read()
        if site.worker and self.path.endswith("/service-worker.js"):
            status, headers, body = 200, [("Content-Type", "text/javascript")], site.worker
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() != "transfer-encoding":
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_POST = Cuttable.do_GET


@pytest.fixture(scope="module")
def releases(runtime, tmp_path_factory):
    """Two servers, whose scripts differ."""
    with ExitStack() as stack:
        servers = []
        for name in (b"first", b"second"):
            app = make_app(tmp_path_factory.mktemp("server") / "yomiai.db", root_path="/games")
            app.state.sources.assets.files["kit.js"] += b"\n// " + name
            servers.append(stack.enter_context(in_thread(app)))
        yield servers


@pytest.fixture
def site(releases):
    with serving(Relay, release=releases[0], worker=None) as site:
        site.games = f"{site.url}/games"
        yield site


def status(phone, wish="status"):
    return with_kit(phone, f"return kit.askKeeper({wish!r})")


def keep(phone, site):
    phone.goto(f"{site.games}/faq")
    status(phone, "keep")
    wait_until(lambda: status(phone)["kept"])


def build_of(release):
    return release.app.state.sources.assets.build


def build_shown(phone, site):
    phone.goto(f"{site.games}/faq")
    script = "return document.querySelector('script[src]')?.src.split('/').at(-2)"
    return phone.run(script)


def visit_until(phone, site, condition):
    """A browser looks for a new release a little after a page has opened."""

    def visit():
        build = build_shown(phone, site)
        phone.run("return new Promise((done) => setTimeout(done, 2000))")
        return condition(build)

    wait_until(visit, 120)


def test_a_first_visit_fetches_little_and_has_our_page_when_the_network_goes(phone, site):
    phone.goto(f"{site.games}/?lang=en")
    assert not status(phone)["kept"]
    assert not phone.run("return document.querySelector('.advice, .colophon nav > button')")
    assert not [path for path in site.asked if re.search("/runtime/|/device/|/sheets", path)]
    assert len([path for path in site.asked if "/kept/" in path]) == 1

    site.cut = everything
    phone.goto(f"{site.games}/bell/rules")
    assert phone.text("h1") == "No connection"
    phone.until("document.querySelector('main img').naturalWidth")
    site.cut = nothing
    phone.click("#retry")
    phone.find(".masthead")


def test_after_a_game_it_is_kept_plays_with_no_network_and_is_removed(phone, site):
    phone.goto(f"{site.games}/faq?lang=en")
    be_calm(phone)
    me = Player(site.release).create("bell", ["you", "cpu:easy"])
    while me.view()["turn"] < 6:
        me.act()
    phone.goto(f"{site.games}/t/{me.id}#seat={me.token}")
    play_until(phone, ".result-title")
    phone.click(".advice p button")
    assert re.search(r"Keep it on this phone \(\d\.\d MB\)", phone.text(".keep .primary"))

    site.cut = lambda path: "/numpy-" in path
    phone.click(".keep .primary")
    assert "download stopped" in phone.text(".keep .notice")
    assert not with_kit(phone, "return kit.isKept()")
    site.cut = nothing
    phone.click(".keep .primary")
    phone.until("/are on this phone/.test(document.querySelector('.keep').innerText)")

    site.cut = everything
    for path in solo_pages(SITES):
        phone.goto(f"{site.games}{path}")
        assert phone.run(
            "return [document.documentElement.lang, !!document.querySelector('#main')]"
        ) == ["en", True], path
    phone.goto(f"{site.games}/tournaments")
    assert "needs the network" in phone.text("main")
    phone.goto(f"{site.games}/bell#play")
    wait_for(phone, ".hand .slot[aria-disabled=false]")
    table = phone.run("return location.href")
    assert "/t/bell?id=0" in table

    phone.goto(f"{site.games}/")
    wait_until(lambda: phone.run(stored_keys("snapshots")))
    phone.click(".colophon nav > button")
    phone.click(".keep .button.wide")
    phone.find(".keep .primary")
    assert not phone.run(stored_keys("snapshots"))
    assert not phone.run("return caches.keys().then((all) => all.join().includes('release'))")
    site.cut = nothing
    phone.goto(f"{site.games}/bell#play")
    phone.until(r"/\/t\/\w{20}$/.test(location.href)")
    phone.goto(table)
    wait_for(phone, ".hand .slot[aria-disabled=false]")


def test_a_new_release_takes_over_whole_or_not_at_all(phone, site, releases):
    old, new = map(build_of, releases)
    keep(phone, site)
    site.asked.clear()
    site.release = releases[1]
    site.cut = lambda path: path.endswith("/records")
    visit_until(phone, site, lambda build: build != old or status(phone)["failed"])
    site.cut = everything
    assert build_shown(phone, site) == old
    phone.goto(f"{site.games}/million")
    phone.find(".lineup li")

    site.cut = nothing
    visit_until(phone, site, lambda build: build == new)
    assert not [path for path in site.asked if path.endswith(".bin")]
    site.cut = everything
    phone.goto(f"{site.games}/million#play")
    wait_for(phone, ".buzzer")


def test_a_bad_service_worker_is_replaced_by_the_next_release(phone, site, releases):
    keep(phone, site)
    site.worker = BAD_WORKER
    visit_until(phone, site, lambda build: build is None)
    site.worker, site.release = None, releases[1]
    visit_until(phone, site, lambda build: build == build_of(releases[1]))


def test_the_sheet_and_the_offline_page_can_be_read_at_night(new_page, site):
    page = new_page(service_workers="allow", color_scheme="dark", locale="ja")
    page.add_init_script(INSTALLED)
    page.goto(f"{site.games}/")
    page.get_by_role("button", name="オフラインで遊ぶ").click()
    page.context.route("**/wasm-*", lambda route: None)
    page.locator(".keep .primary").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="やめる").click()
    expect(page.locator(".keep .primary")).to_contain_text("この端末に保存する")
    site.cut = everything
    page.reload()
    expect(page.locator("h1")).to_have_text("電波が届いていません")
    assert_accessible(page)


def test_an_iphones_player_takes_the_records_to_the_home_screen(new_page):
    tab = new_page(user_agent=SAFARI, has_touch=True, color_scheme="dark")
    tab.goto("/records")
    import_file(tab, file_of(GAMES[8:10]))
    tab.goto("/")
    tab.get_by_role("button", name="Move to the Home Screen").click()
    expect(tab.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    assert_accessible(tab)
    copied = tab.get_by_role("textbox").input_value()

    app = new_page(user_agent=SAFARI, has_touch=True)
    app.add_init_script(INSTALLED)
    app.goto("/")
    app.get_by_role("link", name="Paste your records").click()
    app.get_by_role("textbox").fill(copied)
    app.get_by_role("button", name="Add to my records").click()
    expect(app.get_by_text("Added 2 games")).to_be_visible()
    games = "return Object.fromEntries(kit.ledger().entries)"
    assert run(app, games) == run(tab, games)
