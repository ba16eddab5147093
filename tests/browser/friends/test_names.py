"""A name stays as it was typed, and leaves the text around it alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.kit import SHORT_MILLION, Player, finish

NAMES = ["שרה", "ليلى"]

# Every text that holds a name, unless it is that name alone, isolated and not to be translated.
LOOSE = """(names) => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const [loose, kept] = [[], []];
    while (texts.nextNode()) {
        const {data, parentElement: box} = texts.currentNode;
        if (!names.some((name) => data.includes(name))) continue;
        const safe = names.includes(data) && box.matches("bdi") && !box.translate;
        (safe ? kept : loose).push(data);
    }
    return kept.length ? loose : ["no name is shown"];
}"""


@pytest.mark.parametrize("game", ["bell", "million"])
def test_names_are_isolated_from_the_lobby_to_the_result(new_page, server, game):
    options = SHORT_MILLION if game == "million" else {}
    host = Player(server).create(game, ["you", "open"], names=NAMES[:1], options=options)
    page = new_page(reduced_motion="reduce")
    page.goto(host.seat_link)
    expect(page.locator(".lobby-seats")).to_contain_text(NAMES[0])
    assert page.evaluate(LOOSE, NAMES) == []

    friend = Player(server, host.id).join(NAMES[1])
    host.act()
    expect(page.locator(".status")).to_contain_text(NAMES[1])
    assert page.evaluate(LOOSE, NAMES) == []

    finish(host, friend)
    page.reload()
    expect(page.locator(".rematch")).to_be_visible()
    assert page.evaluate(LOOSE, NAMES) == []
