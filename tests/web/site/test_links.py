"""Chat apps take the punctuation after a link for part of it."""

import pytest

from tests.players import sit
from tests.support import PAGES

pytestmark = pytest.mark.slow

GLUE = [".", "。", ")", "）」", "!", "！？", "…", ","]


@pytest.mark.parametrize("glue", GLUE)
def test_every_page_opens_with_punctuation_glued_on(client, glue):
    table = f"/t/{sit(client, 'you', 'open').id}"
    more = ("/daily?date=2026-01-02", "/bell?cargo=2c+4+3m+5+1h+3+4b+2+5", table)
    for path in (*PAGES, *more, f"{table}?openExternalBrowser=1"):
        assert client.get(path + glue).status_code == 200, path


def test_a_table_opens_with_the_next_words_glued_on(client):
    table = sit(client, "you", "open").id
    assert f'"tableId": "{table}"' in client.get(f"/t/{table}で待ってます").text


def test_the_api_takes_an_address_as_it_is(client):
    assert client.get(f"/api/tables/{sit(client, 'you', 'open').id}.").status_code == 404
