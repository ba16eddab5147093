import os

import pytest

from tests.browser.webkit.driver import programs, webkit


@pytest.fixture(scope="module")
def _webkit():
    if not programs():
        if os.environ.get("CI"):
            pytest.fail("CI needs WebKit: apt install webkit2gtk-driver xvfb")
        pytest.skip("no WebKit here: apt install webkit2gtk-driver xvfb")
    with webkit() as page:
        yield page


@pytest.fixture
def phone(_webkit, server):
    """WebKit at an iPhone's size, with nothing stored for `server`."""
    _webkit.resize(390, 664)
    _webkit.goto(f"{server.url}/robots.txt")
    _webkit.run("localStorage.clear(); sessionStorage.clear()")
    return _webkit
