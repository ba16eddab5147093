"""What each page draws from its link."""

from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.bell.support import CARGO


def test_each_page_says_what_its_link_offers_or_what_is_wrong_with_it(page):
    page.goto("/bell?" + urlencode({"record": f"{CARGO} | 9+8:1", "level": "hard"}))
    expect(page.locator(".start-offer")).to_contain_text("Practise from dive 2")
    expect(page.locator("[value=hard]")).to_be_checked()

    page.goto("/bell?" + urlencode({"cargo": "2c <b>", "level": "brutal", "side": 2}))
    expect(page.get_by_role("alert")).to_contain_text(["“<b>”", "no level “brutal”", "0 or 1"])
    expect(page.get_by_role("button", name="Play the CPU")).to_be_enabled()

    page.goto("/daily?date=2026-03-06")
    expect(page.locator("h1 time")).to_have_text("March 6, 2026")
    expect(page.locator(".captain-habit")).not_to_be_empty()
    page.goto("/daily?date=2025-12-31")
    expect(page.get_by_role("heading", name="No puzzle for that day")).to_be_visible()
    expect(page.locator("#problem")).to_contain_text("2026")

    for name in ("review", "board", "puzzles"):
        page.goto(f"/bell/{name}?" + urlencode({"record": f"{CARGO} | 4:6 <b>:3", "lang": "ja"}))
        expect(page.locator("#problem")).to_contain_text("第2潜の <b>:3")
        expect(page.locator("[name=record]")).to_have_value(f"{CARGO} | 4:6 <b>:3")
