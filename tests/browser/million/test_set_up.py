"""Nothing that is typed or chosen at /million is lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.kit import until
from tests.browser.million.support import CHOICE, open_set_up, start, sudden_death, view_of
from tests.browser.network import first_held, intercept
from tests.browser.support import assert_accessible


def press(page, name):
    button = page.get_by_role("button", name=name)
    # A scroll and a click in one frame, on the spot of the last click, count as a double tap.
    button.scroll_into_view_if_needed()
    button.click()


def edit(page, **fields):
    press(page, "Edit")
    for label, text in fields.items():
        page.get_by_label(label.replace("_", " ")).fill(text)


@pytest.mark.parametrize("way_out", ["close", "escape", "reload"])
def test_typing_outlives_the_sheet(new_page, way_out):
    page = open_set_up(new_page)
    edit(page, Lap_1="5千", Goal="half typ")
    press(page, "Remove the last")
    page.locator("[name=fold_pays][value=caller]").check()
    {
        "close": lambda: press(page, "Close"),
        "escape": lambda: page.keyboard.press("Escape"),
        "reload": page.reload,
    }[way_out]()
    expect(page.locator(".ladder mark")).to_have_count(0)
    press(page, "not saved yet")
    expect(page.get_by_label("Lap 1")).to_have_value("5千")
    expect(page.get_by_label("Goal")).to_have_value("half typ")
    expect(page.locator("[name=rates]")).to_have_count(4)
    expect(page.locator("[name=fold_pays][value=caller]")).to_be_checked()
    press(page, "Discard")
    expect(page.get_by_label("Goal")).to_have_value("1,000,000")
    press(page, "Fill in Quick")
    press(page, "Bring back my typing")
    expect(page.get_by_label("Goal")).to_have_value("half typ")
    expect(page.get_by_label("Lap 1")).to_have_value("5千")
    press(page, "Fill in Standard")
    page.keyboard.press("Escape")
    expect(page.locator(".ladder button")).to_have_text("Edit")


def test_an_edit_while_a_save_waits_is_kept(new_page):
    page = open_set_up(new_page)
    waiting = []
    intercept(page, "**/house-rules", lambda route: waiting.append(route), times=1)
    edit(page, Goal="200万")
    press(page, "Use these rules")
    saving = first_held(page, waiting)
    page.get_by_label("Lap 1").fill("1万5")
    with page.expect_request_finished():
        saving.continue_()
    press(page, "Use these rules")
    expect(page.locator("dialog")).to_have_count(0)
    start(page)
    rules = view_of(page)["rules"]
    assert (rules["rates"][0], rules["goal"]) == (15_000, 2_000_000)


def test_all_mistakes_show_at_once_and_go_one_by_one(new_page):
    page = open_set_up(new_page)
    edit(page, Lap_2="x", Lap_5="", Goal="1千")
    expect(page.locator(".house-form [inputmode]")).to_have_count(0)
    press(page, "Use these rules")
    problems = page.locator(".house-form .bad")
    expect(problems).to_contain_text(["Lap 2 rate", "Lap 5 rate", "above the goal"])
    expect(page.get_by_label("Lap 2")).to_be_focused()
    assert_accessible(page)
    page.get_by_label("Lap 2").fill("5")
    expect(problems).to_have_count(2)
    press(page, "Remove the last")
    expect(problems).to_contain_text(["above the goal"])
    expect(problems).to_have_count(1)


def test_edit_opens_the_rules_on_show(new_page):
    page = open_set_up(new_page, sudden_death("you", "you"))
    page.get_by_role("radio", name="Quick").check()
    edit(page)
    expect(page.get_by_label("Lap 1")).to_have_value("10,000")
    expect(page.locator(".house-form")).to_contain_text("will replace the custom rules")
    page.get_by_label("Lap 3").fill("7")
    press(page, "Remove the last")
    press(page, "Add a lap")
    page.keyboard.press("Escape")
    # The draft belongs to no preset.
    page.get_by_role("radio", name="Standard").check()
    press(page, "not saved yet")
    expect(page.get_by_label("Lap 3")).to_have_value("7")


def test_start_asks_about_unsaved_typing_and_no_amount_is_rounded(new_page):
    page = open_set_up(new_page)
    edit(page, Lap_1="1001", Goal="999999x")
    page.keyboard.press("Escape")
    press(page, "Start the game")
    press(page, "Start with Standard")
    expect(page.locator(".podium-lap").first).to_have_text("Lap 1Rate100")

    page.goto("/million")
    press(page, "Start the game")
    press(page, "Start with what I typed")
    expect(page.get_by_label("Goal")).to_be_focused()
    page.get_by_label("Goal").fill("999999")
    press(page, "Use these rules")
    expect(page.locator(".podium-lap").first).to_have_text("Lap 1Rate1,001")
    expect(page.locator(".hint")).to_contain_text("above 999,999")

    # How to play leaves the turn in view, and playing closes it.
    press(page, "How to play")
    expect(page.get_by_role("dialog")).to_contain_text("Go above 999,999")
    page.locator(CHOICE).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_draft_that_an_earlier_release_filed_under_a_preset_opens(new_page):
    page = open_set_up(new_page, {"million.draft.quick": {"rates": ["5千"], "goal": "half typ"}})
    press(page, "not saved yet")
    expect(page.get_by_label("Lap 1")).to_have_value("5千")
    expect(page.get_by_label("Goal")).to_have_value("half typ")


def test_a_game_starts_with_its_own_tabs_rules(new_page):
    page = open_set_up(new_page)
    other = page.context.new_page()
    other.goto("/million")
    other.get_by_role("radio", name="Quick").check()
    until(page, "localStorage['yomiai:setting:million.rules']")
    page.get_by_label("Name for seat 1").fill("Ai")
    expect(page.get_by_role("radio", name="Standard")).to_be_checked()
    start(page)
    assert view_of(page)["rules"]["rates"][0] == 100


def test_enter_in_a_name_goes_on_to_the_next_and_starts_nothing(new_page):
    page = open_set_up(new_page, sudden_death("you", "cpu:easy", "you"))
    first, last = (page.get_by_label(f"Name for seat {n}") for n in (1, 3))
    assert first.bounding_box()["width"] > 12 * 16
    first.fill("あい")
    for confirming in ({"isComposing": True}, {"keyCode": 229}):
        first.dispatch_event("keydown", {"key": "Enter", **confirming})
        expect(first).to_be_focused()
    page.keyboard.press("Enter")
    expect(last).to_be_focused()
    page.keyboard.type("Umi\n")
    expect(last).not_to_be_focused()
    start(page)
    assert [seat["name"] for seat in view_of(page)["seats"]] == ["あい", None, "Umi"]


def test_an_invitation_that_cannot_be_made_can_be_called_off(new_page):
    page = open_set_up(new_page, sudden_death("you", "open"))
    intercept(page, "**/api/tables", lambda route: route.abort())
    press(page, "Start the game")
    press(page, "Cancel")
    expect(page.get_by_role("button", name="Start the game")).to_be_enabled()
    expect(page.locator(".notice-line, .notice.bad")).to_have_count(0)
