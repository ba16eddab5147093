"""A site that is upgraded under an open page, moves, or ends."""

import gzip
import json
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from tests.browser.kit import run
from tests.browser.offline.hosts import bad_gateway, hosting, html
from tests.browser.offline.support import everything, keep, nothing, status, with_kit
from tests.browser.records.test_records import GAMES
from tests.servers import wait_until

BLOG = html(200, "<h1>My blog</h1>")
MISSING = html(404, "<h1>Not found</h1>")
RECORDS = "return [...kit.ledger().entries.keys()].sort()"
UNFINISHED = {"id": "0a", "token": "a", "game": "bell", "at": 4e12, "turn": 2}
UNFINISHED |= {"seats": [{}, {}], "held": [0], "scores": [0, 0]}
WORKERS = "return navigator.serviceWorker.getRegistrations().then((all) => all.length)"


def keep_with_records(phone, site, games=GAMES[8:10]):
    keep(phone, site)
    with_kit(phone, f"kit.merge({json.dumps(games)})")
    return with_kit(phone, RECORDS)


@pytest.mark.parametrize("elsewhere", [MISSING, BLOG], ids=["404", "front page"])
def test_the_copy_steps_aside_for_a_blog_and_the_records_can_be_saved(chromium, pages, elsewhere):
    games = keep_with_records(chromium, pages)
    pages.instead = lambda path: BLOG if path == "/games/" else elsewhere
    chromium.goto(f"{pages.games}/faq/")
    expect(chromium.page.locator(".absent")).to_contain_text("left this address")
    with chromium.page.expect_download() as saved:
        chromium.click(".absent .button")
    file = json.loads(saved.value.path().read_text())
    assert sorted(game["id"] for game in file["games"]) == games

    chromium.goto(f"{pages.games}/")
    assert chromium.text("h1") == "My blog"
    wait_until(lambda: not chromium.run(WORKERS))
    wait_until(lambda: not chromium.run("return caches.keys()"))


def test_a_host_that_is_down_or_half_uploaded_costs_no_copy(chromium, pages):
    keep(chromium, pages)
    pages.instead = bad_gateway
    assert not status(chromium, "check").get("absent")
    pages.instead = lambda path: MISSING
    assert status(chromium, "check")["absent"] == "gone"
    chromium.goto(f"{pages.games}/faq/")
    assert chromium.text("h1") == "Not found"
    pages.cut = everything
    chromium.goto(f"{pages.games}/faq/")
    chromium.find(".masthead")
    pages.cut = pages.instead = nothing
    found = status(chromium, "check")
    assert (found["kept"], found.get("absent")) == (True, None)


def test_a_player_follows_a_site_to_its_new_address_with_their_records(phone, pages, exports):
    games = keep_with_records(phone, pages)
    with hosting(exports) as new:
        new.cut = lambda path: "/runtime/" in path
        pages.instead = lambda path: html(301, "", ("Location", new.url + path))
        phone.goto(f"{pages.games}/faq/?lang=en")
        phone.run("localStorage['yomiai:table:/games:0a'] = arguments[0]", json.dumps(UNFINISHED))
        phone.click(".absent .button")
        assert "cannot come along" in phone.text(".sheet")
        phone.click(".sheet .buttons button")
        phone.until(f"location.href === '{new.games}/' && document.querySelector('.toast')")
        assert with_kit(phone, RECORDS) == games
        assert not [path for path in new.asked if "records=" in path]

        phone.goto(f"{pages.games}/faq/")
        assert phone.run("return location.href") == f"{new.games}/faq/"
        phone.goto(f"{pages.games}/records/")
        assert phone.run("return location.href") == f"{pages.games}/records/"


def test_a_link_adds_to_a_players_records_only_when_asked_and_never_in_part(page, new_page):
    page.goto("/faq")
    page.evaluate("(games) => window.games = games", GAMES[8:10])
    link = """kit.merge(games);
        const link = (await kit.elsewhere()).ownTabLink();
        while (!link.hash) await new Promise((done) => setTimeout(done, 20));
        return link.href"""
    address = run(page, link)

    other = new_page()
    other.goto("/faq")
    run(other, "kit.merge(arg)", GAMES[7:8])
    other.goto(address[:-40])
    expect(other.locator(".notice-line.bad")).to_contain_text("cut short or damaged")
    other.goto("/faq")
    other.goto(address)
    expect(other.get_by_role("dialog")).to_contain_text("2 games")
    assert len(run(other, RECORDS)) == 1
    other.get_by_role("button", name="Add to my records").click()
    assert len(run(other, RECORDS)) == 3


def test_only_analyses_give_way_in_a_link_that_would_be_too_long(page):
    page.goto("/faq")
    link = """const noise = (n) => Array.from({length: n}, kit.newToken).join("");
        kit.saveNote({game: "bell", id: "long", at: 1, text: noise(2000)});
        for (let at = 2; at < 50; at++) {
            kit.saveNote({game: "bell", id: `analysis:${at}`, at, text: noise(1000)});
        }
        const link = (await kit.elsewhere()).ownTabLink();
        while (!link.hash) await new Promise((done) => setTimeout(done, 20));
        return link.hash"""
    fragment = run(page, link)
    notes = json.loads(gzip.decompress(b64decode(fragment.removeprefix("#records="))))["notes"]
    assert len(fragment) < 2**20
    assert [note["at"] for note in notes] == [1, *range(26, 50)]


@pytest.mark.parametrize("name", ["base.css", "calls.js"])
def test_a_page_that_lacks_a_file_offers_a_reload(page, name):
    page.route(f"**/{name}", lambda route: route.abort(), times=1)
    page.goto("/faq")
    with page.expect_request(f"**/{name}"):
        page.get_by_role("button", name="Reload").click()


def test_a_start_screen_whose_device_did_not_come_offers_a_reload(page, pages):
    pages.instead = lambda path: "/device.js" in path and bad_gateway(path)
    page.goto(f"{pages.games}/bell/?level=easy#play")
    reload = page.get_by_role("button", name="Reload")
    expect(reload).to_be_visible()
    pages.instead = nothing
    reload.click()
    expect(page.locator(".hand")).to_be_visible(timeout=120_000)


@pytest.mark.parametrize("late", ["/device.js", "/numpy-"])
def test_a_page_whose_files_are_gone_offers_the_new_version(page, pages, late):
    def upgrade_just_before(path):
        pages.release = pages.release or int(late in path)

    pages.instead = upgrade_just_before
    # A cargo that has not come solved, so that NumPy is fetched.
    page.goto(f"{pages.games}/bell/?level=hard&cargo=2c+4b+3m+5+1h+3+4+2+5#play")
    page.get_by_role("button", name="Open the new version").click(timeout=120_000)
    expect(page.locator(f"script[src$='{pages.behind.builds[1]}/kit.js']")).to_be_attached()
