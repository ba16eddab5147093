from datetime import timedelta

from playwright.sync_api import expect

from tests.browser.daily.support import dive, open_daily, row
from tests.browser.kit import run
from tests.browser.support import assert_accessible


def expect_row(page, text, whose="you"):
    expect(row(page, whose)).to_have_text(["" if box == "." else box for box in text.split()])


def test_tapping_writes_moves_and_erases_weights(page):
    def tap(*names):
        for name in names:
            page.locator(".planner").get_by_role("button", name=name).click()

    open_daily(page)
    tap("Weight 4", "Weight 7", "Bell", "Weight 9", "Weight 8", "Weight 1")
    expect_row(page, "4 7 8+9 – 1 . . . .")
    tap("Weight 4")
    expect_row(page, ". 7 8+9 – 1 4 . . .")
    tap("Weight 9")
    expect_row(page, ". 7 8 . 1 4 9 . .")
    tap("Erase", "Erase")
    expect_row(page, ". 7 8 . 1 . . . .")
    row(page, "captain").nth(1).click()
    tap("Weight 7")

    page.reload()
    expect_row(page, ". 7 8 . 1 . . . .")
    tap("Clear row")
    expect_row(page, ". . . . . . . . .")
    expect_row(page, ". 7 . . . . . . .", "captain")
    tap("Undo")
    expect_row(page, ". 7 8 . 1 . . . .")
    open_daily(page, "?date=2026-03-05")
    expect_row(page, ". . . . . . . . .", "captain")


def test_there_is_one_bell_and_it_is_followed_by_an_empty_hand(page):
    open_daily(page)
    row(page).first.focus()
    page.keyboard.type("b12b34")
    expect_row(page, "2 . 3+4 – . . . . .")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("5678")
    expect_row(page, "2 . 4 5 6 7 8 . .")
    expect(row(page).nth(7)).to_be_focused()
    page.keyboard.type("b")
    expect(page.locator(".toast")).to_contain_text("only in dives 1 to 7")
    for key in ("ArrowLeft", "ArrowLeft", "b", "9"):
        page.keyboard.press(key)
    expect_row(page, "2 . 4 5 6 7+9 – . .")
    expect(page.locator(".announcer")).to_contain_text("Your drops, dive 6: bell, 7+9")


def test_a_damaged_plan_is_a_blank_one(page):
    page.add_init_script("""localStorage["yomiai:plan:2026-03-06"] = '{"you": [1, {}]}'""")
    open_daily(page)
    expect_row(page, ". . . . . . . . .")


def test_two_tabs_write_in_one_plan(page):
    other = page.context.new_page()
    open_daily(page)
    open_daily(other)
    page.keyboard.type("98")
    expect_row(other, "9 8 . . . . . . .")
    row(other, "captain").first.click()
    other.keyboard.type("4")
    expect_row(page, "4 . . . . . . . .", "captain")
    expect_row(page, "9 8 . . . . . . .")


def test_keys_work_with_a_japanese_ime_on(page):
    open_daily(page)
    for key, code in (
        ("Process", "Digit3"),
        ("こ", "KeyB"),
        ("５", "Digit5"),
        ("Process", "Numpad6"),
    ):
        page.locator("body").dispatch_event("keydown", {"key": key, "code": code})
    expect_row(page, "3 5+6 – . . . . . .")
    page.locator("body").dispatch_event("keydown", {"key": "Process", "code": "Enter"})
    expect(page.locator(".bell-table")).to_be_visible()


def begin(page):
    open_daily(page)
    page.keyboard.type("98")
    page.get_by_role("button", name="Start diving").click()
    dive(page, "1")
    return page.url


def test_play_my_plan_asks_about_an_unfinished_attempt_and_keeps_it(page):
    first = begin(page)
    open_daily(page)
    page.get_by_role("button", name="Play my plan").click()
    question = page.get_by_role("dialog")
    expect(question.get_by_role("link", name="Go on with dive 2")).to_be_visible()
    assert_accessible(page)
    question.get_by_role("button", name="Begin a new attempt").click()
    expect(page.locator(".bell-table")).to_be_visible()
    assert page.url != first
    page.goto("/")
    assert first in run(page, "return kit.resumable().map(({url}) => new URL(url, location).href)")


def test_a_ticket_says_today_only_on_its_day(page, clock):
    begin(page)
    page.goto("/")
    expect(page.locator(".tickets strong")).to_have_text("Today’s Salvage")
    clock.now += timedelta(days=1)
    page.reload()
    expect(page.locator(".tickets strong")).to_have_text("Salvage of March 6")
