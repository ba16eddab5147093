import re
from urllib.parse import urlsplit


def seated_view(page):
    """The view of the seat that this browser holds at the table in its address bar."""
    page.wait_for_url(re.compile(r"/t/[\w-]+$"))
    token = page.wait_for_function("() => history.state?.token").json_value()
    path = urlsplit(page.url).path.replace("/t/", "/api/tables/")
    return page.request.get(path, headers={"Authorization": f"Bearer {token}"}).json()


def assert_fits(page):
    """Nothing scrolls sideways on a 320 px screen, with the text as it is or twice as large."""
    page.set_viewport_size({"width": 320, "height": 640})
    for size in ("100%", "200%"):
        page.evaluate("size => { document.documentElement.style.fontSize = size }", size)
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, size
