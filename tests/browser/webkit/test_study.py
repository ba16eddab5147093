import json

import pytest

from tests.browser.study.support import ENTRY, GAME, link

FIRST_COMPILE_SECONDS = 600


def open_page(phone, server, path, selector):
    phone.goto(server.url + path)
    phone.until(f"document.querySelector('{selector}')", FIRST_COMPILE_SECONDS)
    assert phone.run("return document.documentElement.scrollWidth <= innerWidth")


def assert_scene_is_drawn(phone):
    scene = phone.box(".scene")
    for part in (".scene-line svg", ".right .scene-line svg", ".scene-pile svg", ".sea-boat"):
        box = phone.box(part)
        assert 20 < box.width < 120 and 20 < box.height < 120, part
        assert scene.top <= box.top and box.bottom <= scene.bottom, part
    assert phone.box(".scene-line svg").right <= phone.box(".scene-pile").left


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_the_verdict_and_the_puzzles_controls_are_above_the_fold(phone, server, lang):
    review = link("review", record=GAME, readings="4:1,4", dive=2, lang=lang)
    open_page(phone, server, review, ".verdict")
    assert_scene_is_drawn(phone)
    assert phone.box(".verdict").bottom <= 664

    open_page(phone, server, link("puzzles", seed=1, level=2, lang=lang), ".hand")
    assert_scene_is_drawn(phone)
    assert phone.box(".drill-controls").bottom <= 664
    phone.click(".hand button:enabled")
    phone.click(".drill-controls .primary")
    assert phone.box(".verdict").bottom <= 664


def test_the_board_steps_and_progress_is_charted(phone, server):
    open_page(phone, server, link("board", record=GAME, dive=3, lang="en"), ".heat")
    assert phone.box(".heat button").width >= 30
    assert phone.box("#steps").bottom == pytest.approx(664, abs=1)
    phone.click("#steps .button + .button")
    phone.until("document.querySelector('.drop-outcome').innerText.includes('dive 4')")

    phone.run("localStorage['yomiai:game:studied'] = arguments[0]", json.dumps(ENTRY))
    open_page(phone, server, "/bell/study", ".soundings li")
    charts, opening = (phone.box(f"[data-theme={each}]") for each in ("charts", "opening"))
    assert charts.height > 2 * opening.height > 40
