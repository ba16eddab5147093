"""What an impatient player, a shared phone and a failing server do to the table."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.kit import SHORT_MILLION, Player, finish, until
from tests.browser.million.support import CALM, CHOICE, assert_fits, open_set_up
from tests.browser.network import first_held, intercept
from tests.browser.support import assert_accessible, middle


def table_at(server, phase, seats=("you", "you"), **options):
    me = Player(server).create("million", list(seats), options=options)
    while me.view()["phase"] != phase:
        me.act()
    return me


def sit(new_page, me, **options):
    page = new_page(**{**CALM, **options})
    page.goto(me.seat_link)
    expect(page.locator(CHOICE).first).to_be_visible()
    return page


def test_the_defender_is_lit_and_on_the_buttons_and_a_late_skip_plays_nothing(new_page, server):
    me = table_at(server, "call")
    page = sit(new_page, me)
    page.clock.install()
    page.locator("[data-action=high]").click()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 0.2)
    while not page.locator("[data-action=stay]").count():
        page.clock.run_for(50)
    page.clock.run_for(600)
    page.mouse.click(*middle(page.locator("[data-action=stay]")))
    page.clock.resume()
    expect(page.locator(CHOICE)).to_have_count(2)
    view = me.view()
    assert view["phase"] == "answer"
    name, piece = [("Daruma", "daruma"), ("Whale", "whale")][view["actor"]]
    expect(page.locator(".podium[aria-current=true] bdi")).to_have_text(name)
    expect(page.locator(f".buzzer use[href='#piece-{piece}']")).to_have_count(2)


@pytest.mark.parametrize("beat", [450, 750])
def test_tapping_skip_to_a_beat_never_answers_for_the_next_person(new_page, server, beat):
    me = table_at(server, "call")
    page = sit(new_page, me)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)
    spot = middle(page.locator("[data-action=low]"))
    page.mouse.click(*spot)
    expect(page.locator(".caller .bubble")).to_be_visible()
    for _ in range(8):
        page.clock.run_for(beat)
        page.mouse.click(*spot)
    page.clock.resume()
    expect(page.locator(CHOICE)).to_have_count(2)
    assert me.view()["phase"] == "answer"


def test_a_second_skip_leaves_the_result_up_and_back_returns_to_it(new_page, server):
    me = Player(server).create("million", ["you", "cpu:easy"], options=SHORT_MILLION)
    finish(me)
    page = new_page(**CALM)
    page.clock.install()
    page.clock.pause_at(2_000_000_000)
    page.goto(me.seat_link)
    again = page.get_by_role("button", name="Play again")
    page.mouse.click(*middle(again))
    page.clock.resume()
    assert me.view()["rematch"] is None
    again.click()
    expect(page.locator(".table")).to_be_visible()
    page.go_back()
    expect(page.locator(".result")).to_be_visible()


def test_a_button_that_moves_under_the_finger_is_not_pressed(new_page):
    page = open_set_up(new_page)
    cross = page.get_by_role("button", name="Remove seat 2")
    cross.dblclick()
    expect(page.locator(".lineup li")).to_have_count(3)
    page.get_by_role("button", name="Seat 1’s piece").dblclick()
    expect(page.get_by_role("button", name="Seat 1’s piece: Frog")).to_be_visible()

    page.get_by_role("button", name="Edit").click()
    chosen = page.locator(".house-form :checked")
    before = chosen.evaluate_all("all => all.map((each) => each.value)")
    page.get_by_role("button", name="Remove the last").dblclick()
    assert chosen.evaluate_all("all => all.map((each) => each.value)") == before
    expect(page.locator("[name=rates]")).not_to_have_count(5)


def test_the_log_is_whole_after_a_reload(new_page, server):
    me = Player(server).create("million", ["you", "you"])
    battles = set()
    while len(battles) < 3 or me.view()["phase"] != "move":
        if fought := me.act()["last_battle"]:
            battles.add(fought["turn"])
    expect(sit(new_page, me).locator(".log li")).to_have_count(len(battles))


def test_the_log_says_none_only_if_there_were_none(new_page, server):
    me = Player(server).create("million", ["you", "you"])
    page = sit(new_page, me)
    log, words = page.get_by_role("dialog"), {"use_inner_text": True}
    page.get_by_role("button", name="Battles so far").click()
    expect(log).to_contain_text("No battles", **words)

    page.goto("about:blank")
    while not me.act()["last_battle"]:
        pass
    waiting = []
    page.route("**/*?after=0", lambda route: waiting.append(route), times=1)
    page.goto(me.seat_link)
    page.get_by_role("button", name="Battles so far").click()
    expect(log).to_contain_text("Loading", **words)
    expect(log).not_to_contain_text("No battles", **words)
    first_held(page, waiting).fulfill(status=500, json={"code": "server_error"})
    expect(log).to_contain_text("went wrong on the server")
    expect(log).not_to_contain_text("No battles", **words)
    log.get_by_role("button", name="Try again").click()
    expect(log.locator("li")).to_have_count(1)
    expect(log).not_to_contain_text("Loading")


def test_the_table_comes_back_after_the_server_has_failed(new_page, server):
    me = table_at(server, "move")
    page = sit(new_page, me)
    intercept(
        page, "**/api/**", lambda route: route.fulfill(status=500, json={"code": "server_error"})
    )
    page.locator(CHOICE).click()
    expect(page.locator(".toast")).to_contain_text("went wrong on the server")
    expect(page.locator(CHOICE)).to_be_visible()
    page.unroute("**/api/**")
    me.act()
    until(page, "document.querySelector('.track').ariaLabel.match(/square [1-6]/)")


def test_keys_work_with_an_ime_on(new_page, server):
    me = table_at(server, "call")
    page = sit(new_page, me)
    page.dispatch_event("body", "keydown", {"key": "Process", "code": "Digit3"})
    expect(page.locator("[data-action=stay]")).to_be_visible()
    assert me.view()["battle"]["call"] == "high"


def test_each_hint_shows_once_and_hides_no_dice_or_score(new_page, server):
    me = table_at(server, "call", ["you"] * 6)
    page = sit(new_page, me, viewport={"width": 320, "height": 568}, locale="ja")
    hint, stage = (page.locator(each).bounding_box() for each in (".hint", ".stage"))
    assert hint["y"] + hint["height"] <= stage["y"] + 4
    podiums = page.locator(".podiums").bounding_box()
    assert podiums["y"] + podiums["height"] <= hint["y"]
    assert_fits(page)
    assert_accessible(page)
    names = page.locator(".podium bdi")
    assert len(set(names.all_inner_texts())) == 6
    assert names.evaluate_all("all => all.every((name) => name.scrollWidth <= name.clientWidth)")
    page.locator(".hint button").click()
    page.reload()
    expect(page.locator(CHOICE)).to_have_count(3)
    expect(page.locator(".hint")).to_be_hidden()


def test_the_last_lap_is_announced(new_page, server):
    me = Player(server).create(
        "million", ["you", "you"], options={"rates": [1], "later_laps": "same"}
    )
    while max(me.act()["laps"]) < 25:
        pass
    expect(sit(new_page, me).locator(".table-notice")).to_contain_text("5 laps left! At lap 30")


@pytest.mark.parametrize("mode", ["dark", "dark with no opting out", "high contrast"])
def test_a_forced_colour_mode_leaves_the_dice_readable(new_page, server, mode):
    page = sit(new_page, table_at(server, "call"))
    if mode.startswith("dark"):
        page.emulate_media(color_scheme="dark" if mode == "dark" else "light")
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    else:
        page.emulate_media(forced_colors="active", color_scheme="dark")
    die = Image.open(BytesIO(page.locator(".defender .die").first.screenshot())).getchannel("G")
    width, height = die.size
    darkest, lightest = die.crop((5, 5, width - 5, height - 5)).getextrema()
    assert darkest < 110
    assert lightest > 220
