import pytest

from tests.browser.offline.support import Chromium
from tests.browser.webkit.conftest import _webkit  # noqa: F401


@pytest.fixture
def chromium(new_page):
    size = {"width": 390, "height": 664}
    return Chromium(new_page(service_workers="allow", viewport=size, reduced_motion="reduce"))


@pytest.fixture(params=["chromium", "_webkit"])
def phone(request):
    """Each engine in turn. Every test's site has a new port, and so finds nothing stored."""
    return request.getfixturevalue(request.param)
