import re

from playwright.sync_api import expect

from tests.browser.home.support import assert_fits, seated_view
from tests.browser.network import first_held, intercept
from tests.browser.study.support import CARGO, FIRST_COMPILE_MS, GAME, link, solved
from tests.browser.support import assert_accessible


def open_board(page, **fields):
    page.goto(link("board", **fields))
    expect(page.locator(".heat")).to_be_visible(timeout=FIRST_COMPILE_MS)


def test_the_heat_map_is_the_solvers_grid_from_either_side(page):
    record = f"{CARGO} | 3:2 8:5 9:3"
    open_board(page, record=record)
    position = solved(page, "position", record=record)
    reader, blind = position["choices"]
    # Only the plays that the chart's reading allows are offered.
    page.get_by_role("combobox").select_option(label="1 or 4 (0% of the time)")
    replies = next(each for each in reader["outlooks"] if each["reading"] == [1, 4])["replies"]
    columns = [blind["plays"].index(reply) for reply in replies]
    payoff = [[row[column] for column in columns] for row in position["payoff"]]
    expect(page.locator("#steps .button").last).to_contain_text(re.compile("against the [14]"))
    expect(page.locator(".mix").last.get_by_role("button", name="With the 6:")).to_be_disabled()
    page.get_by_role("switch", name="Show every bell").check()
    for side, sign in ((0, 1), (1, -1)):
        page.get_by_role("radio").nth(side).check()
        grid = zip(*payoff, strict=True) if side else payoff
        exact = [50 + 50 * sign * value for row in grid for value in row]
        shown = map(int, page.locator(".heat button").all_inner_texts())
        assert all(abs(a - b) < 1 for a, b in zip(shown, exact, strict=True))
    expect(page.get_by_role("button", name="With the 5: picked 100%")).to_be_visible()
    assert_accessible(page)
    assert_fits(page)


def test_a_line_can_be_entered_left_shared_and_reloaded(page, new_page):
    open_board(page, record=GAME, dive=3)
    step = page.locator("#steps .button").last
    expect(step).to_contain_text("Drop the 9 against the 3")
    page.get_by_role("button", name="the 4 against the 7:").click()
    page.keyboard.press("ArrowDown")
    expect(step).to_contain_text("Drop the 5 against the 7")
    promised = re.search(r"\d+%", step.inner_text())[0]
    step.click()
    expect(page.locator(".drop-outcome")).to_have_text("Yellow lifted 4. This is dive 4.")
    expect(page.locator(".tug b").first).to_have_text(promised)
    expect(page.locator(".trail").last.locator("button")).to_have_text(["3. 5:7"])

    page.keyboard.press("ArrowLeft")
    page.reload()
    expect(step).to_contain_text("Drop the 5 against the 7")
    page.get_by_role("button", name="Share this position").click()
    friend = new_page()
    friend.goto(page.locator(".share-text").input_value().split()[-1] + "。")
    expect(friend.locator(".trail button")).to_have_text(["Start", "1. 3:2", "2. 8:5"])

    page.keyboard.press("Escape")
    page.get_by_role("button", name="4. 2:1").click()
    expect(step).to_contain_text("Drop the 6 against the 4")
    expect(page.locator(".trail button")).to_have_count(10)


def test_bells_and_empty_hands_lead_to_the_end_of_the_game(page):
    open_board(page, record=GAME, dive=7)
    page.locator(".mix summary").first.click()
    page.get_by_role("button", name="With the 5+7 bell").first.click()
    for caption in ("This is dive 8", "This is dive 9", "Red wins"):
        page.locator("#steps .button").last.click()
        expect(page.locator(".drop-outcome")).to_contain_text(caption)
    expect(page.locator(".trail").last).to_contain_text("8. -:")
    expect(page.locator(".heat")).to_have_count(0)


def test_an_answer_that_comes_late_does_not_replace_the_position_on_show(page):
    open_board(page, record=GAME, dive=7)
    held = []
    intercept(page, "**/api/bell/position", lambda route: held.append(route))
    page.keyboard.press("ArrowRight")
    asked = first_held(page, held)
    page.keyboard.press("ArrowLeft")
    with page.expect_response("**/api/bell/position") as late:
        asked.continue_()
    late.value.finished()
    page.get_by_role("button", name="the 4 against the 9:").click()
    expect(page.locator(".drop-outcome")).to_contain_text("This is dive 7")


CHARTED = "3 2c 1 4 3m 2m 5 4h 3 | 3:8 7:3 1+8:5 -:9 9:7 6:4 2:1+2 4:- 5:6"


def reading(page):
    return page.locator(".reading option:checked")


def test_a_reviews_readings_go_with_it_to_the_board_its_links_and_practice(page, new_page):
    page.goto(link("review", record=CHARTED, readings="6:4,6 7:1,2", dive=6))
    page.get_by_role("link", name="Explore this position").click()
    expect(reading(page)).to_contain_text("4 or 6", timeout=FIRST_COMPILE_MS)
    expect(page.get_by_role("button", name="With the 4: picked 0%").first).to_be_visible()
    page.reload()
    expect(reading(page)).to_contain_text("4 or 6")

    page.get_by_role("button", name="Share this position").click()
    friend = new_page()
    friend.goto(page.locator(".share-text").input_value().split()[-1])
    expect(reading(friend)).to_contain_text("4 or 6")
    page.keyboard.press("Escape")

    page.keyboard.press("ArrowRight")
    expect(reading(page)).to_contain_text("1 or 2")
    page.get_by_role("button", name="Normal").click()
    assert seated_view(page)["readings"].startswith("6:4,6")


def test_a_reading_that_the_line_cannot_give_is_shown_but_not_kept(page):
    open_board(page, record=CHARTED, readings="6:4,6 7:1,2", dive=6)
    other = page.locator(".reading option", has_text="1 or 2").inner_text()
    page.get_by_role("combobox").select_option(label=other)
    page.get_by_role("radio").nth(1).check()
    expect(reading(page)).to_have_text(other)
    page.reload()
    expect(reading(page)).to_contain_text("4 or 6")


def test_the_arrow_keys_step_after_a_switch_is_clicked(page):
    open_board(page, record=GAME, dive=7)
    page.get_by_role("switch", name="Show every bell").check()
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".drop-outcome")).to_contain_text("This is dive 6")
    page.get_by_role("radio").nth(1).check()
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".drop-outcome")).to_contain_text("This is dive 5")
    expect(page.get_by_role("radio").nth(1)).to_be_checked()
