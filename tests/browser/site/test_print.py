from playwright.sync_api import expect


def test_a_guides_header_prints_in_dark_ink(page):
    page.goto("/bell/rules")
    page.emulate_media(media="print")
    expect(page.locator(".guide-top h1")).to_have_css("color", "rgb(16, 40, 63)")
    expect(page.locator(".masthead")).to_be_hidden()
    expect(page.locator(".segments:visible")).to_have_count(0)
