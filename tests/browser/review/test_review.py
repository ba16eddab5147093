import re
from urllib.parse import quote, urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.home.support import assert_fits, seated_view
from tests.browser.study.support import solved
from tests.browser.support import assert_accessible

CARGO = "2c 4 3m 5 1h 3 4b 2 5"
GAME = f"{CARGO} | 4:6 7:3 2:5 8+9:9 -:1 1:2 5:4 3:7 6:8"
API = "**/api/bell/review"
FIRST_COMPILE_MS = 600_000


def link(**fields):
    return "/bell/review?" + urlencode(
        {"record": GAME, "readings": "4:3,9", **fields}, quote_via=quote
    )


def open_review(page, dive=1, **fields):
    page.goto(link(dive=dive, **fields))
    expect(page.locator(".plot button")).to_have_count(9, timeout=FIRST_COMPILE_MS)


def expect_dive(page, n):
    expect(page.locator(".stepper h2")).to_have_text(f"Dive {n} of 9")


def test_the_review_tells_a_fair_guess_from_a_mistake(page):
    open_review(page)
    verdict = page.locator(".verdict")
    expect(page.locator(".graph strong")).to_have_text("50% → 33%")
    expect(verdict).to_contain_text("the 4 was a fair guess, but the 6 got the better of it")

    page.get_by_role("button", name="The game turned in dive 3").click()
    expect(verdict).to_contain_text("Turning point")

    page.get_by_role("button", name="Next dive").click()
    reasons = page.locator(".reasons")
    expect(reasons).to_be_hidden()
    page.get_by_text("The figures and the mixes").click()
    expect(reasons).to_contain_text(re.compile("When their chart shows .* punishes it"))
    expect(reasons).to_contain_text("Your opponent was reading you with a chart")
    expect(page.locator(".bells .played")).to_contain_text("the 8+9 bell: picked 0%")

    page.get_by_role("button", name="Swap sides").click()
    expect(reasons).to_contain_text("Your chart showed 3 or 9")
    expect(page.locator(".graph strong")).to_have_text(re.compile(r"79% → chart \d+% → 100%"))
    page.reload()
    expect(reasons).to_contain_text("Your chart showed 3 or 9")


def test_it_opens_at_the_turning_point_and_has_one_pair_of_names(page):
    page.goto(link(side=1))
    expect(page.locator(".verdict")).to_contain_text("Turning point", timeout=FIRST_COMPILE_MS)
    expect_dive(page, 3)
    assert not re.search("Red|Yellow", page.locator("main").text_content())
    expect(page.locator("tbody td").last).to_have_text("You +5")
    page.get_by_role("button", name="Swap sides").click()
    expect(page.locator("tbody td").last).to_have_text("Opponent +5")
    page.locator(".plot button").first.click()
    page.reload()
    expect(page.locator(".verdict")).to_be_visible()
    expect_dive(page, 1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_graphs_line_stands_out_as_text_does(new_page, scheme):
    page = new_page(color_scheme=scheme)
    open_review(page)
    text = page.evaluate("getComputedStyle(document.body).color")
    expect(page.locator(".waterline .surface")).to_have_css("stroke", text)


def test_the_bars_are_the_solvers_mix(page):
    open_review(page, dive=2)
    page.get_by_text("The figures and the mixes").click()
    plays = solved(page, "review", record=GAME, readings="4:3,9")["dives"][1]["sides"][0]["plays"]
    singles = [play for play in plays if "+" not in play["play"]]
    rack = page.locator(".mix-rack").first
    expect(rack.locator(".spent")).to_have_count(1)
    expect(rack.locator(".bar")).to_have_text(
        [str(round(100 * play["probability"]) or "") for play in singles]
    )
    expect(rack.locator(".worth")).to_have_text(
        [str(round(50 + 50 * play["worth"])) for play in singles]
    )
    page.get_by_role("button", name="With the 9:").first.click()
    expect(page.locator(".mix-caption").first).to_contain_text("Against the actual drop (the 3)")
    expect(page.locator(".bells button:visible")).to_have_count(0)
    page.locator(".mix summary").first.click()
    expect(page.locator(".bells button:visible")).to_have_count(len(plays) - len(singles))


def test_a_link_without_its_reading_says_so(page):
    open_review(page, readings="", side=1, dive=4)
    expect(page.locator(".reasons")).to_contain_text("does not say what it showed")


def test_stepping_by_keys_graph_and_swipe(new_page):
    page = new_page(has_touch=True)
    open_review(page)
    page.keyboard.press("ArrowLeft")
    expect_dive(page, 1)
    page.keyboard.press("ArrowRight")
    expect_dive(page, 2)
    expect(
        page.get_by_role("img", name="You, weights left: 1, 2, 3, 5, 6, 7, 8, 9")
    ).to_be_visible()
    expect(page.get_by_role("button", name="Opponent: Chain")).to_be_visible()
    expect(page.locator(".mix")).to_have_count(2)
    expect(page.locator("body > .announcer")).to_contain_text("You lifted 4 points.")
    page.locator(".plot button").nth(4).tap()
    expect_dive(page, 5)
    expect(page.locator(".verdict")).to_contain_text("nothing to drop")

    touch = page.context.new_cdp_session(page)
    y = page.locator(".drop").bounding_box()["y"] + 50
    for kind, xs in [("Start", [300]), ("Move", [200]), ("Move", [100]), ("End", [])]:
        points = [{"x": x, "y": y} for x in xs]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect_dive(page, 6)


def test_playing_on_keeps_the_side_and_the_position(page):
    open_review(page, side=1, dive=6)
    page.get_by_role("button", name="Normal").click()
    view = seated_view(page)
    assert view["record"] == f"{CARGO} | 4:6 7:3 2:5 8+9:9 -:1"
    assert view["readings"] == "4:3,9"
    assert (view["held"], view["practice"], view["seats"][0]["level"]) == ([1], True, "normal")
    page.go_back()
    expect_dive(page, 6)


def test_a_shared_link_opens_the_same_dive_for_someone_else(page, new_page):
    open_review(page, side=1, dive=4)
    page.get_by_role("button", name="Share this review").click()
    shared = page.locator(".share-text").input_value().split()[-1]
    assert_accessible(page)
    friend = new_page()
    friend.goto(shared)
    expect(friend.locator(".reasons")).to_contain_text("Your chart showed 3 or 9")


def test_the_wait_shows_the_servers_progress_and_a_failure_can_be_retried(page):
    answer = {"status": 202, "json": {"stage": "solve", "progress": 0.4, "ahead": 0}}
    page.route(API, lambda route: route.fulfill(**answer))
    page.goto(link())
    expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", "40")
    page.get_by_role("button", name="Next dive").click()
    expect(page.locator(".drop-outcome")).to_have_text("You lifted 4 points.")
    assert_accessible(page)

    answer.update(status=429, json={"code": "too_much_solving"})
    expect(page.get_by_role("alert")).to_contain_text("asked the solver for a lot")
    assert_accessible(page)
    page.unroute(API)
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".verdict")).to_be_visible(timeout=FIRST_COMPILE_MS)
    expect_dive(page, 2)


@pytest.mark.parametrize("locale", ["en", "ja"])
def test_every_dive_has_its_words_and_the_page_is_accessible(new_page, locale):
    page = new_page(locale=locale)
    for side in (0, 1):
        open_review(page, side=side)
        for fold in page.locator("#figures > summary, #tables > summary").all():
            fold.click()
        for _ in range(9):
            assert not re.search(r"review\.\w|[{}]|NaN", page.locator("main").inner_text())
            page.keyboard.press("ArrowRight")
    page.locator(".plot button").nth(3).click()
    assert_accessible(page)
    assert_fits(page)


def test_a_bad_record_can_be_mended_on_its_page(page):
    page.goto(link(record=GAME.replace("7:3", "4:3")))
    expect(page.locator("#problem")).to_contain_text("dive 2, at 4:3")
    assert_accessible(page)
    assert_fits(page)
    page.get_by_role("textbox", name="Record").fill(GAME)
    page.get_by_role("button", name="Review it").click()
    expect(page.locator(".stepper h2")).to_contain_text("of 9")


def test_a_game_with_no_dives_offers_its_cargo(page):
    page.goto(link(record=CARGO, readings=""))
    expect(page.locator("#story")).to_contain_text("nothing to review")
    assert_accessible(page)
    page.get_by_role("link", name="Play this cargo").click()
    expect(page.locator(".manifest li")).to_have_count(9)


def test_the_dives_are_listed(page):
    page.goto(link())
    expect(page.locator("#log tbody tr").nth(3).locator("td")).to_have_text(["8+9", "9", "You +5"])


def test_the_reason_names_the_tie_that_the_chain_makes(page):
    page.goto(link(record="2 2m 2 5c 1b 1 5b 3 4 | 3:5 4:8 5:7 8:2 1:4", readings="", dive=5))
    expect(page.locator(".reasons")).to_have_text(
        "The 1 is worth 61%, where the 2 keeps 78%. Their 4 punishes it: the 1 (3 with its chain) "
        "loses the pile, leaving you 50%, while the 2 (4 with its chain) ties, leaving 62%.",
        timeout=FIRST_COMPILE_MS,
    )


def test_no_way_out_is_claimed_against_a_reader(page):
    record = "3 4 3h 2m 5c 1 3 3c 4 | 9:7 8:8 1+2:3+5 -:- 3:9 7:2 4:1 6:6 5:4"
    open_review(page, record=record, readings="6:4,7", dive=6)
    expect(page.locator(".verdict p")).to_have_text(re.compile(r"whatever you dropped\.$"))
    expect(page.locator(".reasons")).not_to_contain_text("way out")
    page.get_by_text("The figures and the mixes").click()
    page.get_by_role("button", name="With the 5:").first.click()
    expect(page.locator(".mix-caption").first).to_contain_text("another reading")


@pytest.mark.parametrize("locale", ["en", "ja"])
def test_the_graph_and_the_words_agree_about_a_chart_above_the_fold(new_page, locale):
    page = new_page(locale=locale, viewport={"width": 390, "height": 664})
    record = "2c 4 4m 2b 5c 2 2 3 1 | 3:2 8:5 9:3 2:1 6:4 1:6 5:7 7:8 4:9"
    open_review(page, record=record, readings="4:1,4", dive=4)
    assert re.findall(r"\d+", page.locator(".graph strong").inner_text()) == ["68", "93", "90"]
    said = re.findall(r"(\d+)%", page.locator(".reasons").text_content())
    assert said == ["68", "93", "71", "93", "50", "100", "90"]
    assert page.locator(".verdict").bounding_box()["y"] < 664 - 70


def test_a_mistake_that_did_not_cause_the_fall_is_not_blamed_for_it(page):
    record = "2m 4 3c 5m 1 3 4b 2 5 | 9:5 2:7 1:8 8:2 7:1 3:3 4:4+9 6:- 5:6"
    open_review(page, record=record, readings="", dive=4)
    expect(page.locator(".story")).to_contain_text("where you were outguessed.")
    expect(page.locator(".graph strong")).to_have_text(re.compile("^36% .* 0%$"))
    expect(page.locator(".verdict")).to_contain_text("The 8 was a mistake, but not the main cause.")
    expect(page.locator(".reasons")).to_contain_text("would have done no better")


def test_the_opponents_blunder_is_told_first_and_with_no_figures(page):
    page.goto(link(record=f"{CARGO} | 1:8+9", readings=""))
    expect(page.locator(".story")).to_have_text(
        "The game turned in dive 1, on your opponent’s mistake with the 8+9 bell.",
        timeout=FIRST_COMPILE_MS,
    )
    expect(page.locator(".verdict h3")).to_have_text("Their mistakeTurning point")
    assert "%" not in page.locator("#study").inner_text()
