"""The seal, and a server that is slow, away or lying."""

import pytest
from playwright.sync_api import expect

from tests.browser.bell.support import (
    CARGO,
    drop,
    expect_status,
    finish_dive,
    start,
    weight,
)
from tests.browser.network import intercept
from tests.browser.support import assert_accessible

ACTIONS = "**/actions*"
CPU_HOLDS_A_CHART = f"{CARGO} | 1:1 2:2 3:4"


def test_a_forged_seal_is_called_out_and_stays_so(page):
    def forge(route):
        view = route.fetch().json()
        view["dives"][0]["opened"][1]["salt"] = "0" * 32
        route.fulfill(json=view)

    start(page, cargo=CARGO)
    expect(page.locator(".seal")).to_have_text("The CPU has sealed its play")
    intercept(page, ACTIONS, forge)
    for number in (1, 2):
        expect(page.locator(".hand-drop")).to_have_text("Drop")
        drop(page, str(number))
        finish_dive(page, number)
        expect(page.get_by_role("alert")).to_contain_text("dive 1 failed its check")
        expect(page.locator(".seal")).to_have_text("The seal check failed")
    assert_accessible(page)


def test_the_table_of_a_cpu_with_a_chart_is_checked(page):
    start(page, record=CPU_HOLDS_A_CHART)
    drop(page, "8+9")
    finish_dive(page, 4)
    page.get_by_role("button", name="Checked: the CPU did not peek").click()
    expect(page.locator(".seal-dive").first).to_contain_text("8,9=")


def test_a_reload_is_no_undo(page):
    start(page, record=f"{CARGO} | 1:1 2:2 4:3")
    expect_status(page, "The chart shows")
    reading = page.locator(".status").text_content()
    page.reload()
    expect_status(page, reading)
    drop(page, "5")
    expect(page.locator(".is-diving")).to_be_visible()
    page.reload()
    expect(page.locator(".dive-count")).to_contain_text("Dive 5")
    expect(page.get_by_role("button", name="Weight 5, spent")).to_be_disabled()
    expect(page.locator(".seal")).to_have_text("Checked: the CPU did not peek")

    page.goto("/bell")
    page.get_by_role("link", name="Go on with your game").click()
    expect(page.locator(".dive-count")).to_contain_text("Dive 5")


@pytest.mark.parametrize("lost", ["request", "reply"])
def test_a_choice_is_kept_and_retried_while_the_server_is_unreachable(page, lost):
    def fail(route):
        if lost == "reply":
            route.fetch()
        route.abort()

    start(page, cargo=CARGO)
    intercept(page, ACTIONS, fail)
    drop(page, "6")
    expect(page.locator(".connection")).to_be_visible()
    expect(page.locator(".hand-drop")).to_have_text("Sending…")
    expect(weight(page, 6)).to_have_attribute("aria-pressed", "true")
    page.unroute_all(behavior="wait")
    finish_dive(page, 1)
    expect(page.locator(".near .is-spent")).to_have_count(1)
    expect(page.get_by_role("button", name="Weight 6, spent")).to_be_visible()
    expect(page.locator(".connection")).to_have_count(0)


def test_the_solvers_progress_is_shown_while_it_thinks(page):
    def thinking(route):
        view = route.fetch().json()
        view["sides"][1] |= {"chosen": False, "seal": None}
        work = {"stage": "solve", "progress": 0.4, "ahead": 0}
        route.fulfill(json={**view, "legal": [], "weights": {}, "thinking": work})

    start(page, cargo=CARGO)
    page.route("**/api/tables/*", thinking)
    page.reload()
    expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", "40")
    expect(weight(page, 1)).to_be_disabled()
    assert_accessible(page)
    page.unroute_all(behavior="wait")
    expect_status(page, "Choose a weight.")
    expect(page.get_by_role("progressbar")).to_have_count(0)
