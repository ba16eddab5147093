import re

import pytest
from playwright.sync_api import expect

from tests.browser.kit import run
from tests.browser.million.support import (
    CALM,
    HURRY,
    LIKELIEST,
    SMALL,
    assert_fits,
    next_choice,
    open_set_up,
    start,
    sudden_death,
    view_of,
)
from tests.browser.support import assert_accessible


def assert_result_is_the_servers(page):
    view = view_of(page)
    assert view["over"]
    shown = page.locator(".ranking .visually-hidden").all_text_contents()
    assert shown == [f"{score:,}".replace("-", "−") for score in sorted(view["scores"])[::-1]]
    expect(page.locator(".luck [scope=row]")).to_have_count(len(view["scores"]), timeout=60_000)
    expect(page.locator(".graph .line")).to_have_count(len(view["scores"]))


def test_two_seats_by_keyboard_alone(new_page):
    page = open_set_up(new_page, sudden_death("you", "cpu:hard"), **CALM)
    page.get_by_role("textbox", name="Name for seat 1").press_sequentially("<b>Ai\n")
    page.get_by_role("button", name="Start the game").press("Enter")
    while next_choice(page):
        page.keyboard.press(page.evaluate(f"({LIKELIEST})().ariaKeyShortcuts"))
    assert_result_is_the_servers(page)
    heard = "\n".join(page.evaluate("heard"))
    # The dice decide in which lap, and so at which rate, the first battle comes.
    assert re.search(r"Battle for [\d,]+,000", heard)
    for news in ("<b>Ai rolled", "Counter stop!", "Final battle"):
        assert news in heard
    assert page.locator(".result h1").inner_text() in heard
    assert_accessible(page)

    finished = page.url
    page.wait_for_function("() => Object.values(localStorage).join().includes('outcome')")
    page.get_by_role("button", name="Play again").press("Enter")
    page.wait_for_url(lambda url: url != finished)
    # The address changes before the old result has gone.
    expect(page.locator(".dock [data-action=roll]")).to_be_enabled()


def test_six_seats_fit_a_small_phone(new_page):
    kinds = ("you", "cpu:easy", "you", "cpu:normal", "you", "cpu:hard")
    page = open_set_up(new_page, {**sudden_death(*kinds), "million.auto": True})
    start(page)
    while next_choice(page):
        assert_fits(page)
        page.evaluate_handle(LIKELIEST).as_element().click()
    assert_result_is_the_servers(page)
    # Everyone asked for the fox.
    pieces = page.locator(".ranking use").evaluate_all("all => all.map((u) => u.href.baseVal)")
    assert len(set(pieces)) == 6


def test_a_battle_shows_its_odds_and_survives_a_reload(new_page):
    # Two people at one device, far from the goal, are sure to come to a call.
    page = open_set_up(new_page, {**sudden_death("you", "you"), "million.rules": "standard"})
    start(page)
    assert next_choice(page) == "roll"
    assert_accessible(page)
    page.set_viewport_size({"width": 320, "height": 568})
    run(page, "kit.showNotice('A notice takes its room from the board, which stays in full view.')")
    assert_fits(page)
    page.set_viewport_size(SMALL)
    while next_choice(page) == "roll":
        page.keyboard.press("Enter")
    before = view_of(page)
    page.goto("/million")
    page.get_by_role("link", name="Continue your game").click()
    high = page.locator("[data-action=high]")
    expect(high).to_contain_text(f"Wins {len(before['battle']['winning_faces']['high'])} in 6")
    expect(page.locator(".defender .corner-total")).to_have_text(
        str(sum(before["battle"]["dice"][:2]))
    )
    assert view_of(page)["record"] == before["record"]
    assert_accessible(page)

    high.click()
    expect(page.locator("[data-action=fold]")).to_contain_text(
        f"−{before['battle']['fold_price']:,}"
    )
    assert_accessible(page)
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="Show the odds").uncheck()
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(page.locator("[data-action=stay]")).not_to_contain_text("in 6")
    expect(page.locator(".futures li")).to_have_count(0)


def test_house_rules_are_checked_and_remembered(new_page):
    page = open_set_up(new_page)
    assert_accessible(page)
    page.get_by_role("button", name="Edit").click()
    page.get_by_role("button", name="Fill in Quick").click()
    page.get_by_label("Lap 2").fill("1.5")
    page.get_by_role("button", name="Use these rules").click()
    expect(page.locator(".house-form .bad")).to_have_text(
        "Lap 2 rate must be a whole number from 1 to 1,000,000,000."
    )
    expect(page.get_by_label("Lap 2")).to_be_focused()
    assert_accessible(page)
    page.mouse.click(180, 10)
    page.get_by_label("Lap 2").fill("2.5万")
    expect(page.locator(".house-form .bad")).to_have_count(0)
    page.get_by_label("Goal").fill("200万")
    page.get_by_role("button", name="Use these rules").click()
    expect(page.locator(".ladder mark")).to_have_text(
        ["2,000,000", "10,000 → 25,000 → 500,000, then doubling"]
    )
    page.reload()
    start(page)
    expect(page.locator(".table-notice")).to_contain_text("Goal 2,000,000")
    rules = view_of(page)["rules"]
    assert (rules["rates"], rules["goal"]) == ([10_000, 25_000, 500_000], 2_000_000)


def test_the_lineup_keeps_two_to_six_seats_and_a_person(new_page):
    page = open_set_up(new_page)
    for _ in range(2):
        page.get_by_role("button", name="Add a player").click()
    expect(page.get_by_role("button", name="Add a player")).to_be_hidden()
    for _ in range(4):
        page.get_by_role("button", name="Remove seat 1").click()
    expect(page.get_by_role("button", name="Remove seat 1")).to_be_disabled()
    page.get_by_role("button", name="Start the game").click()
    expect(page.get_by_role("alert")).to_contain_text("At least one seat")


def test_a_friend_joins_by_link_and_another_watches(new_page):
    host = open_set_up(new_page, {**sudden_death("you", "open"), "million.auto": True}, **CALM)
    start(host)
    guest, watcher = new_page(viewport=SMALL, **CALM), new_page(viewport=SMALL, **CALM)
    for page in (guest, watcher):
        page.add_init_script(HURRY)
    guest.goto(host.url)
    guest.get_by_role("radio", name="Frog").check()
    assert_accessible(guest)
    guest.locator(".lobby-join button").click()
    guest.get_by_role("button", name="Auto-roll").click()
    watcher.goto(host.url)
    watcher.locator(".lobby-card button").first.click()
    for page in (host, guest):
        page.evaluate(f"setInterval(() => ({LIKELIEST})()?.click(), 50)")
    for page in (host, guest, watcher):
        page.locator(".result").wait_for(timeout=300_000)
        assert_result_is_the_servers(page)
        expect(page.locator(".ranking use[href='#piece-frog']")).to_have_count(1)
    expect(guest.get_by_role("button", name="Rematch")).to_be_visible()


@pytest.mark.parametrize(("locale", "mark"), [("en", "Our ruling"), ("ja", "本作の裁定")])
def test_the_rules_read_without_scripts(new_page, locale, mark):
    page = new_page(locale=locale, java_script_enabled=False)
    page.goto("/million/rules")
    expect(page.locator(".ruling").first).to_contain_text(mark)
    expect(page.locator(".rates")).to_contain_text("500,000")
    expect(page.locator(".rules a[href*='atwiki.jp/aum106']")).to_have_count(1)


def test_the_rules_are_accessible(page):
    page.goto("/million/rules")
    assert_accessible(page)
