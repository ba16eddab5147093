"""A new game is two folders and its place in the list: here tests/third_game/rules and /site."""

from playwright.sync_api import expect

from tests.servers import in_thread
from tests.third_game.site import SITE
from yomiai.tables.store.database import locate, migrate
from yomiai.web.app import create_app
from yomiai.web.games import SITES
from yomiai.web.settings import Settings


def test_it_gets_its_pages_its_line_in_the_records_and_play_by_link(new_page, database):
    migrate(locate(str(database)))
    app = create_app(Settings(database=str(database), stock=0), games=(*SITES, SITE))
    with in_thread(app) as server:
        host, guest = new_page(base_url=server.url), new_page(base_url=server.url)
        host.goto("/")
        expect(host.locator(".masthead").get_by_role("link", name="Pebbles")).to_be_visible()
        host.get_by_role("link", name="Play now: Pebbles").click()
        host.wait_for_url("**/t/*")
        guest.goto(host.url)
        guest.locator(".lobby-join button").click()
        host.get_by_role("button", name="Take 2").click()

        guest.goto("/")
        guest.get_by_role("link", name="Pebbles Your turn 1 taken").click()
        guest.get_by_role("button", name="Take 2").click()
        expect(guest.locator("#pebbles")).to_have_text("Over")
        guest.goto("/records")
        expect(guest.locator(".line")).to_contain_text("Pebbles")
        standings = guest.locator("[data-game=pebbles] .standing")
        expect(standings).to_have_count(2)
        expect(standings.last).to_contain_text("1 won")
        for page in (host, guest):
            page.goto("about:blank")
