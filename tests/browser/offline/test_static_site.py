"""An export, in a folder that it was not told of, on a plain file server."""

import json
from urllib.parse import parse_qs, quote, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.bell.support import CARGO
from tests.browser.kit import BLOCK_STORAGE, run, until
from tests.browser.million.support import sudden_death
from tests.browser.offline.support import (
    Chromium,
    be_calm,
    everything,
    file_server,
    play_until,
    wait_for,
    with_kit,
)
from tests.browser.study.support import store_games
from tests.ranked import marked_games
from tests.servers import wait_until
from yomiai.web.export import site_files, write

BLOG = '<iframe src="{}" width="370" height="640"></iframe>'


@pytest.fixture(scope="module")
def folder(runtime, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write(folder / "games", site_files("", ""))
    return folder


@pytest.fixture
def site(folder):
    with file_server(folder) as site:
        site.games = f"{site.url}/games"
        yield site


@pytest.fixture
def blog(site, tmp_path):
    """The address of a page on another site, with the games in a frame."""
    (tmp_path / "index.html").write_text(BLOG.format(f"{site.games}/bell/?lang=ja"))
    with file_server(tmp_path) as blog:
        yield blog.url.replace("127.0.0.1", "localhost")


def test_every_solo_game_is_played_and_reviewed_with_the_network_cut(phone, site):
    phone.goto(f"{site.games}/bell?lang=ja")
    be_calm(phone)
    for name, value in sudden_death("you", "cpu:normal").items():
        with_kit(phone, f"kit.setSetting({name!r}, {json.dumps(value)})")
    phone.until("localStorage['yomiai:kept-app:/games']", 300)
    site.cut = everything

    # Hard and the rival share one deal, which is then solved only once.
    for level, name in (("rival", "サトリ"), ("hard", "つよい")):
        phone.goto(f"{site.games}/bell/?level={level}&cargo={quote(CARGO)}#play")
        play_until(phone, ".result-title")
        assert name in phone.text(".result-tally")
    phone.click(".result-actions a.sea")
    wait_for(phone, ".worth")
    assert "/games/bell/review/?record=" in phone.run("return location.href")

    phone.goto(f"{site.games}/daily/")
    phone.click(".launch .primary")
    play_until(phone, ".haul")

    phone.goto(f"{site.games}/million/")
    phone.click(".setup-go button")
    play_until(phone, ".result")
    wait_for(phone, ".luck table")

    phone.goto(f"{site.games}/records/?lang=en")
    assert "4 games" in phone.text("#total")


def test_it_plays_in_the_frame_of_a_blog_on_another_site(phone, site, blog):
    phone.goto(blog)
    if isinstance(phone, Chromium):
        frame = Chromium(phone.page.frames[1])
    else:
        frame = phone
        phone.driver.switch_to.frame(0)
    frame.find(".colophon nav a[target=_blank]")
    be_calm(frame)
    assert not [path for path in site.asked if "/runtime/" in path or "/device/" in path]
    frame.click(".start-play:enabled")
    play_until(frame, ".logbook tbody tr")
    assert "/games/t/bell/?id=0" in frame.run("return location.href")
    # Chromium's frame is refused all storage here, as in a private window.
    frame.run("window.old = true; setTimeout(() => location.reload())")
    frame.until("!window.old && document.querySelector('.logbook tbody tr') !== null", 120)
    frame.run("window.old = true; setTimeout(() => location.assign('/games/'))")
    frame.until("!window.old && document.querySelector('.tickets a') !== null")
    assert frame.run("return document.documentElement.lang") == "ja"

    frame.click(".tickets a")
    wait_for(frame, ".logbook tbody tr")
    play_until(frame, ".result-title")
    games = with_kit(frame, "return [...kit.ledger().entries.keys()]")
    link = frame.until("document.querySelector('.advice a[href*=records]')?.href")
    if not isinstance(phone, Chromium):
        phone.driver.switch_to.default_content()
    phone.goto(link)
    phone.until("/引き継/.test(document.body.innerText)")
    assert with_kit(phone, "return [...kit.ledger().entries.keys()]") == games


def test_a_frame_that_may_store_nothing_offers_a_tab_of_its_own(page, site, blog):
    page.add_init_script(BLOCK_STORAGE)
    site.cut = lambda path: "/runtime/" in path
    page.goto(blog)
    expect(page.frames[1].locator(".framed")).to_contain_text("記録が残りません")
    with page.context.expect_page() as opened:
        page.frames[1].locator(".framed a").click()
    expect(opened.value).to_have_url(f"{site.games}/bell/?lang=ja")


def test_a_page_draws_before_python_comes_and_a_guide_never_fetches_it(page, site):
    page.goto(f"{site.games}/faq/", wait_until="networkidle")
    assert not [path for path in site.asked if "/runtime/" in path]
    page.context.route("**/wasm-*", lambda route: None)
    page.goto(f"{site.games}/bell/")
    expect(page.get_by_role("button", name="Play the CPU")).to_be_enabled()
    expect(page.locator(".notices .download")).to_contain_text("Downloading")
    expect(page.get_by_role("button", name="Invite a friend")).to_have_count(0)


def test_the_copy_waits_until_the_device_has_rested_or_a_move_has_been_made(page, site):
    page.clock.install()
    page.goto(f"{site.games}/faq/")
    busy = """window.rested = false;
        kit.occupyDevice(new Promise((done) => window.finish = done));
        kit.deviceAtRest().then(() => window.rested = true)"""
    for end in ("finish()", "kit.occupyDevice(Promise.resolve(), true)"):
        run(page, busy)
        page.clock.run_for(10_000)
        assert not page.evaluate("rested")
        run(page, end)
        until(page, "rested")


def test_a_shared_puzzle_opens_for_a_stranger_and_in_the_other_language(page, new_page, site):
    page.goto(f"{site.games}/bell/puzzles/?seed=1")
    expect(page.locator(".hand")).to_be_visible(timeout=300_000)
    link = page.url
    assert "/games/bell/puzzles/?record=" in link

    stranger = new_page(locale="ja")
    stranger.goto(f"{link}&openExternalBrowser=1")
    expect(stranger.locator(".hand")).to_be_visible(timeout=300_000)
    stranger.get_by_role("link", name="English").click()
    expect(stranger.locator("html")).to_have_attribute("lang", "en")
    assert parse_qs(urlsplit(stranger.url).query).items() >= parse_qs(urlsplit(link).query).items()
    stranger.goto(f"{site.games}/faq/")
    expect(stranger.locator("html")).to_have_attribute("lang", "en")


def test_a_rank_is_worked_out_with_no_server(page, site):
    page.goto(f"{site.games}/faq/")
    store_games(page, marked_games("hard")[:4])
    page.goto(f"{site.games}/bell/study/")
    expect(page.locator("#rank h2")).to_contain_text("kyu", timeout=300_000)


def test_it_plays_and_is_kept_on_a_host_that_serves_no_folders(chromium, site):
    folders = []
    site.cut = lambda path: urlsplit(path).path.endswith("/") and not folders.append(path)
    chromium.goto(f"{site.games}/index.html")
    chromium.click(".game-bell .primary")
    chromium.find("button.slot[aria-disabled=false]")
    assert "/games/t/bell/index.html?id=" in chromium.page.url
    wait_until(lambda: with_kit(chromium, "return kit.isKept()"))
    assert not folders

    site.cut = everything
    chromium.goto(f"{site.games}/no/such/page/at/all")
    chromium.click("a.primary")
    chromium.find(".start-play")


def test_opened_from_the_disk_it_says_to_upload_it(page, folder):
    page.goto((folder / "games/index.html").as_uri())
    expect(page.locator(".from-disk")).to_contain_text("Upload this whole folder")
    expect(page.locator(".from-disk")).to_be_visible()
