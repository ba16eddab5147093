"""Two friends send a challenge to and fro, each with a browser of their own."""

import re

from playwright.sync_api import expect

from tests.browser.bell.support import after, drop, finish_dive, overflow, start
from tests.browser.daily.support import dive
from tests.browser.kit import BLOCK_STORAGE, run
from tests.browser.support import assert_accessible

NARROW = {"width": 320, "height": 568}
STORED = "/bell?challenge=ggRNhovwgq7mqfYwj3QAChO2hZ"
"""あき's `3 1 8+9 - 2 7 4 6 5`."""


def button(page, name):
    return page.get_by_role("button", name=name)


def signed_link(page, name):
    page.get_by_label("Your name").fill(name)
    expect(page.locator(".sending [inert]")).to_have_count(0)
    return page.locator(".share-text").input_value().split()[-1]


def accept(page, label="Accept the challenge"):
    button(page, label).click()
    expect(page.locator(".hand")).to_be_visible()


def test_a_round_from_one_tap_on_a_result_to_the_running_score(new_page):
    aki, fuyu = (new_page(reduced_motion="reduce", viewport=NARROW) for _ in range(2))
    start(aki, record=after(8))
    drop(aki, "8")
    finish_dive(aki, 9)
    button(aki, "Challenge a friend").click()
    expect(aki.get_by_role("dialog")).to_contain_text("4 3 5 9 1 6 2 7 8")
    link = signed_link(aki, "<i>Aki</i>")
    assert re.search(r"/bell\?challenge=\w{20,45}&openExternalBrowser=1$", link)
    assert_accessible(aki)

    fuyu.goto(link)
    expect(fuyu.get_by_role("heading", name="<i>Aki</i>’s challenge")).to_be_visible()
    expect(fuyu.locator(".letter .brief li")).to_have_count(3)
    expect(fuyu.locator(".letter .button")).to_have_count(1)
    expect(fuyu.locator(".letter .button")).to_be_in_viewport(ratio=1)
    assert overflow(fuyu)[0] == 0
    assert_accessible(fuyu)
    accept(fuyu)
    dive(fuyu, "5", "2")
    fuyu.goto(link)
    accept(fuyu, "Go on with your game")
    expect(fuyu.locator(".far")).to_contain_text("<i>Aki</i>")
    dive(fuyu, "6", "1", "3", "7", "4", "8", "9")
    expect(fuyu.locator(".result-tally b")).to_have_text(["24", "5"])
    expect(fuyu.locator(".rally-score")).to_contain_text("round 1, you lead by 19")
    expect(fuyu.locator(".rank-line")).to_have_count(0)

    fuyu.goto(link)
    expect(fuyu.locator(".letter")).to_contain_text("scored 24 to 5")
    button(fuyu, "back").click()
    expect(button(fuyu, "Seal it")).to_be_disabled()
    fuyu.keyboard.type("123456789")
    button(fuyu, "Seal it").click()
    reply = signed_link(fuyu, "Fuyu")

    aki.goto(link)
    expect(aki.locator(".letter")).to_contain_text("your own challenge")
    aki.goto(reply)
    expect(aki.get_by_role("heading", name="Fuyu’s reply")).to_be_visible()
    button(aki, "Watch the game").click()
    finish_dive(aki, 1)
    button(aki, "Skip to the result").click()
    expect(aki.locator(".result-tally b")).to_have_text(["5", "24"])
    expect(aki.locator(".rally-score")).to_contain_text("you trail by 19")
    accept(aki)
    dive(aki, *"123456789")
    expect(aki.locator(".rally-score")).to_contain_text("You lost round 1 by 19")

    aki.goto("/records")
    expect(aki.locator(".rallies li")).to_have_text([re.compile("Fuyu Rounds: 0–1.*Reply")])
    expect(aki.locator(".line")).to_contain_text(["Fuyu’s challenge"])
    assert_accessible(aki)
    fuyu.goto("/records")
    expect(fuyu.locator(".rallies li")).to_have_text([re.compile("Aki.*lead by 19.*Their turn")])


def test_a_try_outlasts_its_table_and_no_other_table_counts(page):
    page.emulate_media(reduced_motion="reduce")
    page.goto(STORED)
    accept(page)
    dive(page, "4")
    first = page.url
    run(page, "kit.forget(kit.unfinished()[0].id)")
    other = page.context.new_page()
    other.goto(STORED)
    accept(other, "Go on with your game")
    expect(other.locator(".log tbody tr")).to_have_count(1)
    assert other.url != first
    other.close()

    page.reload()
    dive(page, *"21358679")
    expect(page.locator(".result")).to_contain_text("Only your first try counts.")
    assert run(page, "return kit.ledger().entries.size") == 0


def test_a_cut_link_says_so_and_a_browser_that_stores_nothing_can_still_reply(page):
    page.add_init_script(BLOCK_STORAGE)
    page.emulate_media(reduced_motion="reduce")
    page.goto(STORED[:-4])
    expect(page.get_by_role("alert")).to_contain_text("cut short or altered")
    expect(button(page, "Play the CPU")).to_be_enabled()

    page.goto(STORED)
    accept(page)
    dive(page, "4")
    page.reload()
    dive(page, *"21358679")
    button(page, "back").click()
    expect(page.locator(".sending .planner")).to_be_visible()
    page.keyboard.type("b12" + "3456789")
    button(page, "Seal it").click()
    expect(page.locator(".sending")).to_contain_text("(1+2 - 3 4 5 6 7 8 9)")
