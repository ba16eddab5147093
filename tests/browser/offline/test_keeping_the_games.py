"""A server's games kept on the phone, through upgrades and a bad network."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.device.support import stored_keys
from tests.browser.kit import Player, run
from tests.browser.network import intercept
from tests.browser.offline.hosts import bad_gateway, hosting
from tests.browser.offline.support import (
    be_calm,
    build_shown,
    everything,
    keep,
    nothing,
    play_until,
    status,
    update,
    wait_for,
    with_kit,
)
from tests.browser.records.test_advice import INSTALLED
from tests.browser.records.test_records import GAMES, file_of, import_file
from tests.browser.support import assert_accessible
from tests.servers import wait_until
from yomiai.web.games import SITES
from yomiai.web.site.solo_pages import solo_pages

SAFARI = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile Safari/604.1"
BAD_WORKER = b"""self.skipWaiting();
    onfetch = (event) => event.respondWith(new Response("broken"))"""


@pytest.fixture
def site(releases):
    with hosting(releases) as site:
        yield site


def visit_until(phone, site, condition):
    def visit():
        build = build_shown(phone, site)
        update(phone)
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
    phone.until("document.querySelector('.masthead') !== null")

    site.instead = bad_gateway
    phone.goto(f"{site.games}/million")
    assert phone.text("h1") == "No connection"
    site.instead = nothing
    phone.run("document.getElementById('retry')?.click()")
    phone.until("document.querySelector('.masthead') !== null")


def test_after_a_game_it_is_kept_plays_with_no_network_and_is_removed(phone, site):
    phone.goto(f"{site.games}/faq?lang=en")
    be_calm(phone)
    me = Player(site.behind).create("bell", ["you", "cpu:easy"])
    while me.view()["turn"] < 6:
        me.act()
    phone.goto(f"{site.games}/t/{me.id}#seat={me.token}")
    play_until(phone, ".result-title")
    phone.click(".advice p button")
    assert re.search(r"Keep it on this phone \(\d+\.\d MB\)", phone.text(".keep .primary"))

    site.cut = lambda path: "/numpy-" in path
    phone.click(".keep .primary")
    assert "download stopped" in phone.text(".keep .notice")
    assert not with_kit(phone, "return kit.isKept()")
    site.cut = nothing
    phone.click(".keep .primary")
    phone.until("/are on this phone/.test(document.querySelector('.keep').innerText)")
    assert not phone.run("return document.querySelector('.advice')")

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


def test_a_page_gives_one_piece_of_advice_however_often_it_asks(chromium, site):
    chromium.goto(f"{site.games}/faq")
    ask = f"""kit.merge({json.dumps(GAMES[8:9])});
        await Promise.all([1, 2].map(() => kit.adviseOnRecords(document.querySelector("main"))))"""
    with_kit(chromium, ask)
    assert chromium.page.locator(".advice").count() == 1


def test_a_quiet_request_says_nothing_and_any_can_be_called_off(page):
    page.goto("/faq")
    intercept(page, "**/healthz", lambda route: route.abort())
    ask = """window.off = new AbortController();
        window.answers = kit.whenServerAnswers({signal: off.signal, quiet: arg})"""
    with page.expect_request("**/healthz"):
        run(page, ask, True)
    with page.expect_request("**/healthz"):
        expect(page.locator(".connection")).to_have_count(0)
    assert page.evaluate("off.abort(), answers") is False
    run(page, ask, False)
    expect(page.locator(".connection")).to_contain_text("Cannot reach the server")
    page.unroute("**/healthz")
    assert page.evaluate("answers") is True
    expect(page.locator(".connection")).to_have_count(0)


def test_a_new_release_takes_over_whole_or_not_at_all(phone, site, releases):
    old, new = releases.builds[:2]
    keep(phone, site)
    site.asked.clear()
    site.release = 1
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
    bad = (200, [("Content-Type", "text/javascript")], BAD_WORKER)
    site.instead = lambda path: path.endswith("/service-worker.js") and bad
    visit_until(phone, site, lambda build: build is None)
    site.instead, site.release = nothing, 1
    visit_until(phone, site, lambda build: build == releases.builds[1])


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
