import pytest
from playwright.sync_api import expect

from tests.browser.home.support import assert_fits
from tests.browser.support import assert_accessible


@pytest.mark.parametrize("locale", ["en", "ja"])
@pytest.mark.parametrize("path", ["/", "/bell/rules", "/bell/tips", "/faq"])
def test_a_page_is_accessible_and_fits_a_small_screen(new_page, path, locale):
    page = new_page(locale=locale)
    page.goto(path)
    assert_accessible(page)
    assert_fits(page)


def test_the_guides_can_be_read_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/")
    expect(page.get_by_role("link", name="Play now: Salvage Bell")).to_have_attribute(
        "href", "/bell#play"
    )
    page.get_by_role("link", name="Learn Salvage Bell").click()
    expect(page.get_by_role("img", name="Weight 7 has sunk deeper")).to_be_visible()
    assert page.locator(".seascape use").first.bounding_box()["width"] > 20
    expect(page.locator(".ruling", has_text="the game is drawn")).to_contain_text("Our ruling")
    expect(page.locator(".compared tbody th")).to_have_text(["Hand", "Stakes", "Ties", "Length"])

    tabs = page.get_by_role("navigation", name="Salvage Bell")
    tabs.get_by_role("link", name="Tips").click()
    expect(page.locator(".tip")).to_have_count(5)
    for tip in page.locator(".tip").all():
        expect(tip.locator("dt")).to_have_text(["Where it holds", "Where it does not"])

    tabs.get_by_role("link", name="Questions").click()
    expect(page.locator(".question")).to_have_count(11)
    page.locator("#collision").get_by_role("link").click()
    expect(page.get_by_role("heading", name="Collisions build towers")).to_be_in_viewport()
