import httpx
import pytest


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, timeout=30) as http:
        yield http


@pytest.fixture
def timed(live):
    """A client of the server whose clock the test turns."""
    with httpx.Client(base_url=live.url, timeout=30) as http:
        yield http


@pytest.fixture
def new_phone(new_page):
    def open_phone(**options):
        page = new_page(**{"reduced_motion": "reduce", **options})
        page.add_init_script("localStorage.setItem('yomiai:setting:bell_pointers', 'false')")
        return page

    return open_phone
