import pytest
from playwright.sync_api import expect

from tests.browser.bell.support import (
    CARGO,
    SMALL,
    after,
    choose,
    drop,
    expect_status,
    finish_dive,
    lift_cover,
    overflow,
    start,
    weight,
)
from tests.browser.kit import run
from tests.browser.support import assert_accessible

LADEN = "2c 4b 3m 1h 5 3 4 2 5 | 1:1 2:2 3:3 5:4"
"""The first side holds all four effects and its bell: the fullest that the screen gets."""


@pytest.mark.parametrize("locale", ["en", "ja"])
def test_the_whole_game_fits_each_screen_without_scrolling(new_page, locale):
    page = new_page(locale=locale)
    page.goto(f"/bell?record={LADEN}")
    page.locator(".start-play").click()
    expect(page.locator(".near .holding")).to_have_count(5)
    for key in "b89":
        page.keyboard.press(key)
    for width, height in [(360, 640), (320, 568), (740, 360), (768, 1024), (1280, 800)]:
        page.set_viewport_size({"width": width, "height": height})
        assert overflow(page) == [0, 0], (width, height)
        boxes = page.locator(".bell-table button:visible").evaluate_all(
            "buttons => buttons.map(button => button.getBoundingClientRect().toJSON())"
        )
        assert min(box["height"] for box in boxes) >= 44
        assert max(box["right"] for box in boxes) <= width
    assert_accessible(page)

    run(page, "kit.showNotice('A notice takes its room from the sea, and leaves Drop in place.')")
    for width, height in [(360, 640), (320, 568)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".hand-drop")).to_be_in_viewport(ratio=1)


def test_double_size_text_needs_no_sideways_scrolling(new_page):
    page = new_page(viewport=SMALL)
    page.add_init_script(
        "addEventListener('load', () => document.documentElement.style.fontSize = '200%')"
    )
    start(page, record=after(8))
    assert overflow(page)[0] == 0
    drop(page, "8")
    finish_dive(page, 9)
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    assert overflow(page)[0] == 0


def test_a_choice_can_be_changed_until_the_drop(page):
    start(page, cargo=CARGO)
    expect(page.locator(".hand-drop")).to_be_disabled()
    for play in ("2", "7"):
        choose(page, play)
    expect(page.locator(".slot[aria-pressed=true]")).to_have_count(1)
    page.locator(".hand-bell").click()
    expect(page.locator(".hand-drop")).to_be_disabled()
    for n in (3, 9):
        weight(page, n).click()
    expect_status(page, "3+9 = 12")
    page.locator(".hand-bell").click()
    expect(page.locator(".hand-drop")).to_have_text("Drop 9")


def test_tapping_an_effect_explains_it(page):
    start(page, "shared", record=after(1))
    lift_cover(page, "Red")
    for target, words in [
        (page.get_by_role("button", name="Red: chain"), "2 heavier"),
        (page.get_by_role("button", name="1 point with a harpoon"), "next collision"),
        (page.locator(".sea-crate"), "2 lighter"),
        (page.get_by_role("button", name="Yellow: bell"), "two weights together"),
    ]:
        target.click()
        expect(page.get_by_role("dialog")).to_contain_text(words)
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)


def test_pointers_come_once_and_can_be_dismissed_and_brought_back(page):
    pointer = page.locator(".pointer")
    start(page, pointers=True, cargo=CARGO)
    expect(pointer).to_contain_text("Tap a weight")
    assert_accessible(page)
    page.get_by_role("button", name="Got it").click()
    expect(pointer).to_have_count(0)
    page.reload()
    expect(pointer).to_contain_text("carries a chain")
    page.get_by_role("button", name="No more pointers").click()
    page.reload()
    expect_status(page, "Choose a weight.")
    expect(pointer).to_have_count(0)
    page.get_by_role("button", name="Menu and settings").click()
    assert_accessible(page)
    page.get_by_role("button", name="Show pointers again").click()
    expect(pointer).to_contain_text("Tap a weight")


@pytest.mark.parametrize("query", ["", f"?record={after(2)}&level=hard", "?cargo=2x"])
def test_the_start_screen_is_accessible(new_page, query):
    page = new_page(viewport=SMALL)
    page.goto(f"/bell{query}")
    play = page.get_by_role("button", name="Play the CPU")
    expect(play).to_be_enabled()
    expect(play).to_be_in_viewport()
    assert_accessible(page)
