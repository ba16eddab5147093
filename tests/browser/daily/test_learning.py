"""A memo's own score, a jump to the result, and where par slipped away."""

from playwright.sync_api import expect

from tests.browser.daily.support import LOSING_LINE, PAR_LINE, dive, open_daily, row, type_play
from tests.browser.kit import run
from tests.browser.support import assert_accessible


def button(page, name):
    return page.get_by_role("button", name=name)


def test_a_lost_attempt_teaches_something_but_not_until_tomorrow(page, clock):
    page.set_viewport_size({"width": 390, "height": 664})
    open_daily(page, unfolded=False)
    expect(page.locator(".brief li").last).to_be_in_viewport()
    expect(page.locator(".example")).to_contain_text("Example: the first cargo is")
    expect(page.locator(".planner")).to_be_hidden()
    expect(button(page, "Start diving")).to_be_in_viewport(ratio=1)
    button(page, "Start diving").click()
    dive(page, *LOSING_LINE)
    score = page.locator(".haul-score b").inner_text()
    expect(button(page, "slip away")).to_have_count(0)

    record = run(page, "return [...kit.ledger().entries.values()][0].daily.record")
    theirs = [pair.split(":")[1] for pair in record.partition("|")[2].split()]
    open_daily(page, unfolded=False)
    expect(page.locator(".brief")).to_have_count(0)
    expect(row(page)).to_have_text(LOSING_LINE)
    expect(row(page, "captain")).to_have_text([""] * 9)
    expect(page.locator(".memo-score")).to_be_empty()
    row(page, "captain").first.click()
    for play in theirs:
        type_play(page, play)
    expect(page.locator(".memo-score")).to_contain_text(score)
    clock.advance(days=1)
    open_daily(page)
    expect(page.locator(".yesterday")).to_contain_text("Yesterday: ")
    button(page, "Where did par slip away?").click()
    expect(page.locator(".slips-verdict")).to_contain_text("slipped away in dive")
    expect(page.locator(".slips tbody tr")).to_have_count(9)
    assert_accessible(page)

    open_daily(page, "?date=2026-03-06")
    button(page, "Clear row").click()
    for play in PAR_LINE:
        type_play(page, play)
    button(page, "Jump to the result").click()
    expect(page.locator(".par-ribbon")).to_be_visible()
    expect(page.locator(".haul-figures dd").nth(3)).to_have_text("2")
