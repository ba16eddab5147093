import json
import re

from playwright.sync_api import expect

from tests.browser.million.support import CALM, NAMES, SHORT, SMALL, finish, shared_game
from tests.browser.support import assert_accessible
from yomiai.games.million.house import house_rules
from yomiai.games.million.review.report import review

REVIEW = "**/api/million/review"
SLOW = {"timeout": 60_000}


def open_result(new_page, me, **options):
    page = new_page(viewport=SMALL, **CALM, **options)
    page.goto(me.seat_link)
    return page


def test_the_result_tells_the_deciding_battle_and_luck_from_choice(new_page, server):
    me, view = shared_game(server)
    page = open_result(new_page, me, user_agent="Mozilla/5.0 (iPhone) Safari Line/14.0")
    expect(page.locator(".result .advice")).to_be_visible()
    expect(page.locator(".luck [scope=row]")).to_have_text(NAMES, **SLOW)
    found = review(view["record"], house_rules(SHORT))
    cells = [int(text.replace("−", "-")) for text in page.locator(".luck td b").all_inner_texts()]
    for seat in range(len(NAMES)):
        dice, own, others = cells[3 * seat : 3 * seat + 3]
        assert 33 + dice + own + others == 100 * (seat == view["winner"])
        assert abs(own + found["lost"][seat]) <= 0.5
    costly = sum(each["loss"] >= 1 for each in found["decisions"])
    assert costly
    expect(page.locator(".costly li")).to_have_count(min(costly, 3))
    expect(page.locator(".luck summary")).to_contain_text("estimates")

    faces = page.locator(".deciding use[href^='#die-']")
    dice = view["result"]["deciding"]["dice"]
    shown = faces.evaluate_all("all => all.map((use) => Number(use.href.baseVal.at(-1)))")
    assert shown == dice[2:] + dice[:2]
    assert_accessible(page)

    page.get_by_role("button", name="Share").click()
    winner = re.escape(NAMES[view["winner"]])
    expect(page.locator(".share-text")).to_have_value(re.compile(f"{winner}.*/million\\?", re.S))


def test_a_review_that_fails_can_be_asked_for_again(new_page, server):
    me, _ = shared_game(server)
    page = new_page(viewport=SMALL, **CALM)
    page.route(REVIEW, lambda route: route.fulfill(status=422, json={"code": "record_too_long"}))
    page.goto(me.seat_link)
    again = page.locator(".luck").get_by_role("button", name="Try again")
    again.wait_for()
    page.unroute(REVIEW)
    again.press("Enter")
    expect(page.locator(".luck [scope=row]")).to_have_count(len(NAMES), **SLOW)


def test_a_rematch_passes_the_first_turn_and_keeps_the_score_by_name(new_page, server):
    me, first = shared_game(server)
    page = open_result(new_page, me)
    page.get_by_role("button", name="Play again").press("Enter")
    page.wait_for_url(lambda url: me.id not in url)
    expect(page.locator(".status")).to_contain_text("Ben")
    me.id = me.view()["rematch"]
    page.goto("/faq")
    second = finish(me)
    page.goto(me.link)
    winners = [view["seats"][view["winner"]]["name"] for view in (first, second)]
    for name in NAMES:
        row = page.locator(".ranking li", has_text=name)
        expect(row.locator(".wins-so-far")).to_contain_text(f"{winners.count(name)} win")


def test_the_records_show_every_seats_score_with_or_without_names(new_page, server):
    me, view = shared_game(server)
    page = open_result(new_page, me)
    page.locator(".ranking").wait_for()
    old = {"version": 1, "id": "old", "game": "million", "at": 1, "against": "hard"}
    old |= {"outcome": "loss", "scores": [-5, 7, 1_000_000], "seat": 1}
    page.evaluate("(text) => localStorage.setItem('yomiai:game:old', text)", json.dumps(old))
    page.goto("/records")
    ranked = sorted(zip(NAMES, view["scores"], strict=True), key=lambda each: -each[1])
    expect(page.locator(".seat-scores > span")).to_have_text(
        [f"{name} {score:,}".replace("-", "−") for name, score in ranked]
        + ["Player 3 1,000,000", "You 7", "Player 1 −5"]
    )
    page.route("**/api/tables/**", lambda route: route.abort())
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".luck [scope=row]")).to_have_text(NAMES, **SLOW)
    assert_accessible(page)
    page.goto("/million/review?game=old")
    expect(page.locator(".notice")).to_contain_text("not in this browser’s records")
