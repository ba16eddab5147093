from tests.browser.device.support import ask_all, keep
from tests.web.games.bell.test_challenge import (
    CARGO,
    LINE,
    READING,
    RISING,
    STORED,
    STORED_REPLY,
    record,
)


def test_a_browsers_python_writes_and_reads_the_servers_codes(page):
    asked = keep(page)
    page.goto("/faq")
    reply = {"line": RISING, "name": "Fuyu", "reply_to": STORED, "record": record(READING, LINE)}
    sealed, opened = ask_all(
        page,
        [
            ("POST", "bell/challenge", {"cargo": CARGO, **reply}),
            ("POST", "bell/link", {"page": "start", "query": f"?challenge={STORED_REPLY}"}),
        ],
    )
    assert (sealed["code"], opened["challenge"]["name"]) == (STORED_REPLY, "Fuyu")
    assert not asked
