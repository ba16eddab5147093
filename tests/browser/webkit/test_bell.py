"""Salvage Bell in WebKit. A game can finish on a broken screen, so these look at the screen."""

import pytest

from tests.browser.bell.support import CARGO, DIVES

LEAD = 185, 195, 201
"""The colour of a weight whose number shows."""
ROPE = 236, 217, 168


def pixels(picture, box, colour):
    """How many in the box are close to the colour."""
    crop = picture.crop([round(edge) for edge in (box.left, box.top, box.right, box.bottom)])
    counts = crop.getcolors(crop.width * crop.height)
    return sum(
        n for n, seen in counts if all(abs(a - b) < 24 for a, b in zip(seen, colour, strict=True))
    )


def assert_on_screen(phone, *selectors):
    width, height = phone.run("return [innerWidth, innerHeight]")
    for selector in selectors:
        box = phone.box(selector)
        assert 0 <= box.left < box.right <= width + 1, selector
        assert 0 <= box.top < box.bottom <= height + 1, selector


def drop(phone, play):
    phone.until("document.querySelector('.hand .slot[aria-disabled=false]')")
    if "+" in play:
        phone.click(".hand-bell")
    for weight in play.split("+"):
        phone.click(f".hand .slot:nth-child({weight})")
    phone.click(".hand-drop")


def skip_dive(phone, number):
    phone.until(
        f"""(document.querySelector(".is-diving .seascape")?.click(),
        document.querySelectorAll(".logbook tbody tr").length >= {number}
        && !document.querySelector(".is-diving"))"""
    )


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_the_first_minute(phone, server, lang):
    phone.goto(f"{server.url}/bell?lang={lang}")
    assert phone.box(".start-sea .seascape").height > 200
    assert phone.box(".start-sea .sea-crate").width > 25
    assert_on_screen(phone, ".start-play", ".start-levels")
    phone.click(".start-play")
    for size in ((390, 664), (375, 553), (320, 568)):
        phone.resize(*size)
        assert phone.box(".pointer svg").height < 50
        assert phone.box(".pointer").bottom < phone.box(".sea-pile").top
        assert_on_screen(phone, ".pointer", ".hand .rack", ".hand-drop")


def test_a_whole_game_is_drawn(phone, server):
    phone.run("localStorage['yomiai:setting:bell_pointers'] = 'false'")
    phone.run("localStorage['yomiai:setting:calm'] = 'true'")
    phone.goto(f"{server.url}/bell?lang=ja&cargo={CARGO}")
    phone.click("button[value=you]")
    for number, dive in enumerate(DIVES, 1):
        plays = dive.split(":")
        # The side with the chart chooses last.
        for play in plays[::-1] if number == 4 else plays:
            if play != "-":
                if "-" not in plays:
                    phone.click(".cover button")
                drop(phone, play)
        if number == 4:
            # With motion off, the weights stay where they stopped until the dive is over.
            phone.until("document.querySelector('.sea-shout')")
            picture, lead = phone.screenshot(), phone.box(".side-0 .sea-lead")
            assert pixels(picture, lead, LEAD) > lead.width * lead.height / 10
            lead.left, lead.right = lead.left + 10, lead.right - 10
            lead.top, lead.bottom = lead.top - 70, lead.top - 20
            assert pixels(picture, lead, ROPE) > 20
        skip_dive(phone, number)
        if number < 9:
            assert_on_screen(phone, ".far .rack", ".sea-pile", ".manifest", ".status", ".hand-drop")
    assert phone.text(".result-title") == "赤の勝ち！"
    assert_on_screen(phone, ".result-title", ".result-tally", ".result-actions .primary")
    assert phone.box(".log .art-crate").height < 40


def test_a_game_starts_from_the_home_page_and_back_offers_it_again(phone, server):
    phone.goto(f"{server.url}/?lang=ja")
    phone.click(".game-bell .primary")
    drop(phone, "5")
    skip_dive(phone, 1)
    assert_on_screen(phone, ".far", ".seascape", ".hand-drop")
    assert pixels(phone.screenshot(), phone.box(".hand .rack"), LEAD) > 500
    phone.run("history.back()")
    phone.until("document.querySelector('.tickets a')")
