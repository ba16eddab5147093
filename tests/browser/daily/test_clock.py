"""The server's clock stands still, so each page's timers are driven by hand too."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.daily.support import PAR_LINE, dive, figures, open_daily


def stopped(page, device_time=datetime(2026, 3, 6, 3, tzinfo=UTC)):
    page.clock.install(time=device_time - timedelta(hours=1))
    page.clock.pause_at(device_time)
    return page


def expect_day(page, date):
    expect(page.locator("h1 time")).to_have_attribute("datetime", date)


@pytest.mark.parametrize(
    ("zone", "error"),
    [
        ("Pacific/Kiritimati", timedelta(0)),
        ("Pacific/Pago_Pago", timedelta(days=-900)),
        ("Asia/Kathmandu", timedelta(hours=13)),
    ],
)
def test_the_day_is_japans_in_any_zone_and_with_a_wrong_clock(new_page, clock, zone, error):
    page = stopped(new_page(timezone_id=zone), clock.now + error)
    open_daily(page)
    expect_day(page, "2026-03-06")
    expect(page.get_by_role("timer")).to_have_text("12:00:00")
    expect(page.locator(".month a").last).to_have_accessible_name("March 6, today")
    expect(page.locator(".month td").nth(5)).to_have_text("6")


def test_the_countdown_runs_straight_through_a_change_of_the_clocks(new_page, clock):
    clock.now = datetime(2026, 3, 8, 6, 59, 58, tzinfo=UTC)
    page = stopped(new_page(timezone_id="America/New_York"), clock.now)
    open_daily(page)
    assert page.evaluate("new Date().getHours()") == 1
    page.clock.run_for(4500)
    assert page.evaluate("new Date().getHours()") == 3
    expect(page.get_by_role("timer")).to_have_text("07:59:58")
    expect(page.locator(".month a")).to_have_text(list("12345678"))


def test_setting_the_device_forward_brings_no_new_day(page, clock):
    open_daily(stopped(page))
    page.clock.set_system_time(clock.now + timedelta(days=3))
    with page.expect_response("**/api/bell/daily"):
        page.clock.run_for(1500)
    expect(page.get_by_role("timer")).to_have_text(re.compile("12:00:00|11:59:59"))
    expect_day(page, "2026-03-06")


def test_a_device_that_slept_through_midnight_wakes_to_the_new_day(page, clock):
    open_daily(stopped(page))
    clock.advance(hours=20)
    page.clock.set_system_time(clock.now)
    page.clock.run_for(1500)
    expect_day(page, "2026-03-07")
    expect(page.get_by_role("timer")).to_have_text("16:00:00")


def test_an_idle_tab_turns_to_the_new_day_at_midnight(page, clock):
    clock.now = datetime(2026, 3, 6, 14, 59, 57, tzinfo=UTC)
    open_daily(stopped(page, clock.now))
    clock.advance(seconds=3)
    page.clock.run_for(3500)
    expect_day(page, "2026-03-07")


def test_someone_planning_at_midnight_keeps_their_day_and_is_told(page, clock):
    clock.now = datetime(2026, 3, 6, 14, 59, 57, tzinfo=UTC)
    open_daily(stopped(page, clock.now))
    page.keyboard.type("9")
    clock.advance(seconds=3)
    page.clock.run_for(3500)
    expect(page.get_by_text("A past puzzle")).to_be_visible()
    expect(page.locator(".month a").last).to_have_accessible_name("March 7, today")
    page.reload()
    expect_day(page, "2026-03-06")


def test_a_game_played_over_midnight_counts_for_the_day_it_began(page, clock):
    clock.now = datetime(2026, 3, 6, 14, 59, 59, tzinfo=UTC)
    open_daily(page)
    page.keyboard.press("Enter")
    dive(page, PAR_LINE[0])
    with page.expect_response(lambda response: is_told(response, "2026-03-07")):
        clock.advance(seconds=2)
    dive(page, *PAR_LINE[1:])
    expect(figures(page).last).to_have_text("1")
    expect(page.get_by_role("link", name="Try again")).to_have_attribute(
        "href", "/daily?date=2026-03-06"
    )
    page.get_by_role("link", name="Open today’s puzzle").click()
    expect_day(page, "2026-03-07")
    expect(page.get_by_text("Days won in a row: 1")).to_be_visible()


def test_a_game_left_overnight_is_offered_on_both_days_as_one_that_counts(page, clock):
    open_daily(page)
    page.keyboard.press("Enter")
    dive(page, PAR_LINE[0])
    clock.advance(days=1)
    open_daily(page, "?date=2026-03-06")
    expect(page.get_by_text("that game still counts toward your streak")).to_be_visible()
    open_daily(page)
    expect(page.get_by_text("Your game of March 6 is unfinished")).to_be_visible()
    page.get_by_role("link", name="Go on with dive 2").click()
    dive(page, *PAR_LINE[1:])
    expect(figures(page).last).to_have_text("1")
    expect(page.get_by_text("does not count")).to_have_count(0)


@pytest.mark.parametrize("by_back", [False, True])
@pytest.mark.parametrize(
    ("path", "today", "text"),
    [("/", ".today-date", "Sat, Mar 7"), ("/records", "#fortnight [aria-current]", "7")],
)
def test_the_home_page_and_the_records_follow_the_day(page, clock, path, today, text, by_back):
    # A stopped clock would also hide from the page that it was reached by Back.
    (page if by_back else stopped(page)).goto(path)
    expect(page.locator(today)).to_contain_text("6")
    if by_back:
        page.goto("/faq")
    clock.advance(hours=13)
    if by_back:
        page.go_back()
    else:
        page.clock.fast_forward("13:00:00")
    expect(page.locator(today)).to_have_text(text)


def is_told(response, today):
    return response.url.endswith("/api/bell/daily") and response.json()["today"] == today
