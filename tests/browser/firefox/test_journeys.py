"""Whole journeys in Firefox, from a server and from a static site."""

import os

import pytest

from tests.browser.firefox.driver import firefox, program
from tests.browser.offline.support import be_calm, file_server, play_until, wait_for, with_kit
from yomiai.web.export import site_files, write


@pytest.fixture(scope="module")
def phone():
    if not program():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs: apt install firefox-esr")
    with firefox() as page:
        yield page


def test_both_games_from_a_server(phone, server):
    phone.goto(f"{server.url}/faq?lang=ja")
    be_calm(phone)
    phone.goto(f"{server.url}/bell")
    phone.click(".start-play")
    play_until(phone, ".result-title")
    assert phone.box(".result-title").right <= 390
    phone.goto(f"{server.url}/million#play")
    phone.click(".dock .buzzer:enabled")
    assert len(phone.screenshot().getcolors(2**20)) > 100


def test_hard_and_its_review_on_a_static_site(phone, runtime, tmp_path):
    write(tmp_path, site_files("", ""))
    with file_server(tmp_path) as site:
        phone.goto(f"{site.url}/faq/?lang=en")
        be_calm(phone)
        phone.goto(f"{site.url}/bell/?level=hard#play")
        play_until(phone, ".result-title")
        phone.goto(phone.until("document.querySelector('a[href*=\"/bell/review\"]')?.href"))
        wait_for(phone, ".worth")
        assert with_kit(phone, "return kit.deviceFailure()") is None
