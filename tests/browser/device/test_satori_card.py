from playwright.sync_api import expect

from tests.browser.device.support import keep
from tests.browser.study.support import store_games
from tests.ranked import marked_games


def test_satoris_card_speaks_of_sending_only_where_games_are_sent(page):
    page.goto("/bell?level=rival")
    store_games(page, marked_games("easy")[:2])
    page.reload()
    expect(page.locator(".rival-card")).to_contain_text("Sends the plays of your last 2 games.")
    keep(page)
    page.reload()
    expect(page.locator(".rival-card")).to_contain_text("last 2 games, on this device.")
