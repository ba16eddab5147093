import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.daily.support import (
    LOSING_LINE,
    PAR_LINE,
    dive,
    figures,
    open_daily,
    row,
    type_play,
)
from tests.browser.network import intercept
from tests.browser.support import assert_accessible


def test_a_whole_puzzle_by_keyboard(page, server):
    open_daily(page)
    expect(page.get_by_role("heading", name="Captain Trinket").first).to_be_visible()
    for play in PAR_LINE:
        type_play(page, play)
    assert_accessible(page)
    page.keyboard.press("Enter")

    dive(page, *PAR_LINE[:2])
    page.reload()
    expect(page.locator(".manifest-plan")).to_have_text(PAR_LINE)
    expect(page.get_by_text("carries an effect")).to_be_visible()
    assert_accessible(page)
    dive(page, *PAR_LINE[2:])

    expect(figures(page)).to_have_text(["+27", "+27", "100%", "1", "1"])
    expect(page.locator(".haul-stars").get_by_role("img", name="3 stars")).to_be_visible()
    expect(page.locator(".par-ribbon")).to_have_text("Par reached")
    expect(page.locator(".announcer")).to_contain_text("3 stars: 100% of par. Par reached")
    expect(page.locator("a[href*=review]")).to_have_count(0)
    shared = page.locator(".share-text").input_value()
    assert shared == (
        "Today’s Salvage Fri, Mar 6, 2026\nBeat Captain Trinket, the Collector, by 27\n"
        "★★★ Par reached\n■■■■■■■■■■ 100% of par, attempt 1\n#SalvageBell\n"
        f"{server.url}/daily?date=2026-03-06&openExternalBrowser=1"
    )
    assert parse_qs(urlsplit(page.locator(".share-x").get_attribute("href")).query) == {
        "text": [shared]
    }
    assert_accessible(page)

    page.reload()
    expect(figures(page)).to_have_text(["+27", "+27", "100%", "1", "1"])
    page.get_by_role("link", name="Other days").press("Enter")
    expect(page.get_by_role("link", name="March 6, today, 3 stars, Par reached")).to_be_visible()
    assert_accessible(page)

    # A worse attempt is counted, and the day's best stands.
    page.get_by_role("button", name="Start attempt 2").press("Enter")
    dive(page, *LOSING_LINE)
    expect(figures(page).nth(3)).to_have_text("2")
    expect(page.locator(".par-ribbon")).to_have_count(0)
    page.go_back()
    expect(page.locator(".your-best")).to_contain_text("+27")
    page.get_by_role("button", name="Share my best").click()
    expect(page.locator(".share-text")).to_have_value(shared)
    page.goto("/records")
    page.locator(".daily-extra").get_by_role("button", name="Share").click()
    expect(page.locator("dialog .share-text")).to_have_value(shared)


def test_a_past_day_earns_stars_but_no_streak(new_page, clock):
    clock.advance(days=40)
    page = new_page(locale="ja", reduced_motion="reduce", viewport={"width": 320, "height": 568})
    open_daily(page)
    page.get_by_role("button", name="前の月").click()
    page.get_by_role("link", name="3月6日").click()
    expect(page.get_by_text("過去の問題です")).to_be_visible()
    expect(page.locator(".eyebrow")).to_have_text("この日の船長")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.get_by_role("button", name="潜行開始").click()
    dive(page, *PAR_LINE)
    expect(figures(page)).to_have_text(["+27", "+27", "100%", "1", "0"])
    expect(page.get_by_text("新しい問題が出ました")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    page.get_by_role("link", name="もう一度挑戦").click()
    page.get_by_role("heading", name="ほかの日の問題").click()
    expect(page.get_by_role("link", name="3月6日、星3つ、パー達成")).to_be_visible()
    expect(row(page)).to_have_text([play.replace("-", "–") for play in PAR_LINE])


def test_the_calendar_runs_from_the_first_day_to_today(page):
    open_daily(page)
    days = page.locator(".month a")
    expect(days).to_have_text(list("123456"))
    expect(page.locator("#calendar option")).to_have_count(3)
    page.get_by_label("Month", exact=True).select_option("2026-01")
    expect(days).to_have_count(31)
    expect(page.get_by_role("button", name="Previous month")).to_be_disabled()
    # 1 January 2026 was a Thursday.
    expect(page.locator(".month td").nth(4)).to_have_text("1")
    days.first.click()
    expect(page).to_have_title(re.compile("January 1, 2026"))


def test_an_unfinished_attempt_is_offered_again(page):
    open_daily(page)
    page.get_by_role("button", name="Start diving").dblclick()
    dive(page, "9")
    page.go_back()
    expect(page.get_by_role("button", name="Start attempt 2")).to_be_visible()
    page.get_by_role("link", name="Go on with dive 2").click()
    expect(page.locator(".log tbody tr")).to_have_count(1)


def test_a_refused_start_keeps_the_plan_and_can_be_tried_again(page):
    open_daily(page)
    page.keyboard.type("98")
    refusal = {"status": 429, "json": {"code": "too_many_tables"}}
    intercept(page, "**/api/tables", lambda route: route.fulfill(**refusal), times=1)
    page.get_by_role("button", name="Start diving").click()
    expect(page.locator(".toast")).to_be_visible()
    page.get_by_role("button", name="Start diving").click()
    expect(page.locator(".manifest-plan")).to_have_text(["9", "8"])


def test_it_plays_with_storage_blocked(page):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"
    )
    open_daily(page)
    page.keyboard.type("9")
    expect(page.locator(".toast")).to_contain_text("Nothing is being saved")
    page.keyboard.press("Enter")
    expect(page.locator(".manifest-plan")).to_have_text(["9"])
    dive(page, *PAR_LINE)
    expect(figures(page).first).to_have_text("+27")


def test_start_then_back_is_no_attempt_and_the_screen_follows_the_address(page):
    open_daily(page)
    page.get_by_role("button", name="Start diving").click()
    expect(page.locator(".bell-table")).to_be_visible()
    for _ in range(2):
        page.go_back()
        expect(page).to_have_url("/daily")
        expect(page.get_by_role("button", name="Start diving")).to_be_visible()
        page.go_forward()
        expect(page).to_have_url(re.compile("/t/"))
        expect(page.locator(".bell-table")).to_be_visible()


def test_a_plan_plays_itself_stops_when_asked_and_hands_over_where_it_ends(page):
    page.clock.install()
    open_daily(page)
    page.get_by_role("button", name="Play my plan").click()
    expect(page.locator(".toast")).to_contain_text("Pencil in your drops first")
    for play in PAR_LINE[:6]:
        type_play(page, play)
    page.get_by_role("button", name="Play my plan").click()
    expect(page.locator(".is-diving")).to_be_attached()
    page.get_by_role("button", name="Stop the plan").click()
    expect(page.locator(".is-diving")).to_have_count(0)
    logged = page.locator(".log tbody tr")
    stopped_at = logged.count()
    page.clock.run_for(5000)
    expect(page.locator(".is-diving")).to_have_count(0)
    expect(logged).to_have_count(stopped_at)

    page.get_by_role("button", name="Play my plan").click()
    expect(page.get_by_text("Over to you")).to_be_visible(timeout=60_000)
    expect(logged).to_have_count(6)
    expect(page.locator(".pilot")).to_be_hidden()
    dive(page, *PAR_LINE[6:])
    expect(figures(page).first).to_have_text("+27")
