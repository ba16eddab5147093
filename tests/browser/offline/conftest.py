import pytest

from tests.browser.offline.hosts import StaticSite, hosting, server_with
from tests.browser.offline.support import Chromium
from tests.browser.offline.walk import RELEASES
from tests.browser.webkit.conftest import _webkit  # noqa: F401


@pytest.fixture
def chromium(new_page):
    size = {"width": 390, "height": 664}
    return Chromium(new_page(service_workers="allow", viewport=size, reduced_motion="reduce"))


@pytest.fixture(params=["chromium", "_webkit"])
def phone(request):
    """Each engine in turn. Every test's site has a new port, and so finds nothing stored."""
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def exports(runtime):
    return StaticSite(RELEASES)


@pytest.fixture(scope="module")
def releases(runtime, tmp_path_factory):
    with server_with(RELEASES, tmp_path_factory.mktemp("server") / "yomiai.db") as server:
        yield server


@pytest.fixture
def pages(exports):
    """A static site, on a host that a test can break."""
    with hosting(exports) as site:
        yield site
