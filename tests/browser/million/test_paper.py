import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import assert_accessible

LONGEST = {
    "rates": [999_999_970 + lap for lap in range(30)],
    "later_laps": "same",
    "rate_lap": "leader",
    "fold_pays": "caller",
    "start": 999_999_999,
    "goal": 1_000_000_000,
    "penalty": 999_999_998,
}
SPILLING = """() => [...document.querySelectorAll(".paper, .paper > section")]
    .filter((part) => part.scrollHeight > part.clientHeight + 1).map((part) => part.id)"""


def pages_printed(page):
    pdf = page.pdf(prefer_css_page_size=True)
    return re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", pdf)


@pytest.mark.parametrize("locale", ["en", "ja"])
def test_the_sheet_is_one_a4_page_under_the_chosen_rules(new_page, locale):
    page = new_page(locale=locale, color_scheme="dark")
    page.goto("/million/rules")
    page.emulate_media(media="print")
    for words in (".rules > p", ".rules figcaption", ".rules-front p", ".steps .scene b"):
        expect(page.locator(words).first).to_have_css("color", "rgb(42, 11, 51)")
    page.emulate_media(media="null")
    page.locator(".to-paper a").click()
    expect(page.locator(".paper-ring .square")).to_have_count(12)
    expect(page.locator("#rates td")).to_have_text(["100", "1,000", "10,000", "100,000", "500,000"])
    assert_accessible(page)
    assert pages_printed(page) == [(b"594", b"841")]

    stored = {"rules": "own", "own_rules": LONGEST}
    texts = {f"yomiai:setting:million.{name}": json.dumps(each) for name, each in stored.items()}
    page.evaluate("texts => void Object.assign(localStorage, texts)", texts)
    page.reload()
    expect(page.locator("#rates td")).to_have_text([f"{rate:,}" for rate in LONGEST["rates"]])
    expect(page.locator("#moving")).to_contain_text("999,999,998")
    assert page.evaluate(SPILLING) == []
    assert len(pages_printed(page)) == 1
