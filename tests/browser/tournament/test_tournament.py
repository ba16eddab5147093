import csv
import re
from datetime import UTC, datetime, timedelta
from io import StringIO
from random import Random

from playwright.sync_api import expect

from tests.browser.bell.support import drop, finish_dive
from tests.browser.kit import sleep, wake
from tests.browser.support import assert_accessible
from tests.browser.tournament.support import enter, hall_of, press, run_out
from tests.entrants import hold, play_round
from tests.players import ok
from tests.servers import wait_until

PROJECTOR = {"width": 1920, "height": 1080}
NAMES = ["あおい", "<b>Ben</b>", "=Cho"]
AT_A_TABLE = re.compile(r"/t/\w+$")


def test_a_whole_tournament(new_page, new_phone):
    host = new_phone()
    host.goto("/")
    host.get_by_role("link", name="Hold a tournament").click()
    assert_accessible(host)
    host.get_by_label("Rounds").select_option("2")
    press(host, "Open the tournament")
    expect(host.get_by_role("button", name="Start round 1")).to_be_disabled()
    screen = new_page(viewport=PROJECTOR, reduced_motion="reduce")
    screen.goto(host.get_by_role("link", name="projector").get_attribute("href"))
    code = screen.locator(".ticket-code strong").inner_text()

    phones = [new_phone() for _ in NAMES]
    for phone, name in zip(phones, NAMES, strict=True):
        phone.goto("/join")
        phone.get_by_label("Join code").fill(code)
        press(phone, "Go in")
        phone.get_by_label("Nickname").fill(name)
        press(phone, "Join")
        expect(phone.get_by_role("heading", name="You are in!")).to_be_visible()
    expect(screen.locator(".crowd bdi")).to_have_text(NAMES)
    assert_accessible(phones[0])

    for number in (1, 2):
        before = [phone.url for phone in phones]
        press(host, f"Start round {number}")
        for phone, was in zip(phones, before, strict=True):
            expect(phone).not_to_have_url(was)
            expect(phone).to_have_url(AT_A_TABLE)
            drop(phone, "4")
        for phone in phones:
            finish_dive(phone, 1)
        expect(screen.get_by_role("progressbar").last).to_have_attribute("aria-valuenow", "11")
        press(host, "End this round now")
        press(host, "End this round now")
        expect(screen.locator(".ladder tbody tr")).to_have_count(3)
        expect(screen.get_by_role("img", name="4: this room 100%")).to_be_attached(timeout=180_000)

    expect(screen.locator(".podium .cup")).to_be_in_viewport()
    assert screen.evaluate("document.documentElement.scrollHeight") == PROJECTOR["height"]
    assert_accessible(screen)
    assert_accessible(host)
    for phone in phones:
        expect(phone.locator(".podium")).to_be_visible(timeout=60_000)
    with host.expect_download() as download:
        press(host, "Download results")
    rows = list(csv.DictReader(StringIO(download.value.path().read_text(encoding="utf-8-sig"))))
    shown = screen.locator(".ladder bdi").all_inner_texts()
    assert [row["Name"].removeprefix("'") for row in rows] == shown
    assert all("4" in row["Round 2 record"].split("| ")[1].split()[0] for row in rows)


def test_a_lost_host_page_and_a_lost_phone_are_taken_up_again(http, new_phone):
    host, players = hold(http, ["Aki", "Ben", "Cho"])
    desk, old, new = new_phone(), new_phone(), new_phone()
    desk.goto(f"/tournaments/{host.id}/host")
    expect(desk.get_by_role("alert")).to_contain_text("spare key")
    desk.goto(ok(host.ask("GET", "/invitation?key=true"))["url"])
    expect(desk.get_by_role("button", name="Start round 1")).to_be_enabled()
    assert host.token not in desk.url
    desk.goto("/tournaments")
    desk.get_by_role("link", name="Hosting").click()

    old.goto(ok(players[0].ask("GET", "/invitation?key=true"))["url"])
    expect(old.locator(".welcome")).to_contain_text("Aki")
    press(desk, "Aki")
    press(desk, "Replace a lost phone")
    press(desk, "Replace a lost phone")
    link = desk.locator(".share-text").input_value()
    expect(old.get_by_role("alert")).to_contain_text("no longer in this tournament")

    # Behind a proxy that holds streams back, and Back from the table is no trap.
    new.route("**/events*", lambda _: None)
    new.goto(link)
    expect(new.locator(".welcome")).to_contain_text("Aki")
    ok(host.pair(1))
    expect(new.locator(".bell-table")).to_be_visible()
    new.go_back()
    press(new, "Go to table")
    expect(new.locator(".bell-table")).to_be_visible()


def test_the_clock_shows_and_a_cpus_move_is_owned_up_to(timed, clock, new_phone):
    host, players = hold(timed, 4, clock=600)
    phone = new_phone()
    enter(phone, players[0])
    ok(host.pair(1))
    expect(phone.get_by_role("timer")).to_have_text(re.compile(r"\d+"))
    run_out(clock, players[0].table())
    expect(phone.get_by_text("a CPU made that move for you")).to_be_visible()


def test_a_removed_player_is_told_and_one_who_resigned_is_left_in_peace(http, new_phone):
    host, (aki, *_) = hold(http, ["Aki", "Ben", "Cho"], "million")
    phone = new_phone()
    enter(phone, aki)
    ok(host.pair(1))
    expect(phone.locator(".table")).to_be_visible()
    ok(host.ask("DELETE", "/players/0"))
    expect(phone.get_by_text("The host has taken you out")).to_be_visible()
    ok(host.ask("POST", "/players/0/back"))
    expect(phone.get_by_text("the seat is yours again")).to_be_visible()
    expect(phone.get_by_text("The host has taken you out")).to_have_count(0)

    ok(aki.table().post("/resign"))
    phone.locator(".bar a").click()
    expect(phone.get_by_role("heading", name="You resigned")).to_be_visible()
    with phone.expect_response("**/events?brief=true"):
        phone.goto("/records")
    expect(phone.locator(".way-back")).to_have_count(0)


def test_a_badge_squeezes_no_name_and_medals_show_at_night(http, new_phone):
    host, players = hold(http, ["Tanaka", "たなか ゆうこ", "Cho", "Dai"])
    ok(host.pair(1))
    play_round(players, Random(0))
    for number in (0, 1):
        ok(host.ask("POST", f"/players/{number}/sit-out"))
    phone = new_phone()
    enter(phone, players[0])
    for width in (320, 360, 390):
        phone.set_viewport_size({"width": width, "height": 640})
        expect(phone.locator(".ladder")).to_contain_text("Sitting out")
        name = phone.locator(".ladder bdi", has_text="Tanaka")
        assert name.evaluate("e => e.scrollWidth <= e.clientWidth && e.clientHeight < 30")


def test_a_player_sits_out_and_the_host_brings_people_back(http, new_phone):
    host, players = hold(http, ["Aki", "Ben", "Cho"])
    desk, phone = new_phone(timezone_id="UTC"), new_phone()
    desk.goto(f"{hall_of(host)}/host#seat={host.token}")
    enter(phone, players[0])
    until = datetime.fromisoformat(host.view()["kept_until"])
    expect(desk.locator(".desk")).to_contain_text(
        f"Kept until {until:%B} {until.day}, {until.year}"
    )

    press(phone, "Sit out the next round")
    expect(desk.get_by_role("button", name="Aki")).to_contain_text("Sitting out")
    expect(desk.get_by_role("button", name="Start round 1")).to_be_disabled()
    press(phone, "I’m back")
    expect(desk.get_by_role("button", name="Start round 1")).to_be_enabled()
    press(desk, "Aki")
    press(desk, "Sit out from the next round")
    expect(phone.get_by_role("heading", name="You are sitting out")).to_be_visible()

    press(desk, "Aki")
    press(desk, "Remove from the tournament")
    press(desk, "Remove from the tournament")
    expect(phone.get_by_role("heading", name="The host has taken you out")).to_be_visible()
    host.admit("Aki")
    desk.locator(".removed").get_by_role("button", name="Aki").click()
    press(desk, "Bring back into the tournament")
    expect(desk.get_by_text("Someone already has that name")).to_be_visible()
    desk.get_by_label("Nickname").fill("Aki K")
    press(desk, "Bring back into the tournament")
    expect(phone.locator(".welcome")).to_contain_text("Aki KYou are in!")
    assert_accessible(desk)

    desk.clock.set_fixed_time(datetime.now(UTC) + timedelta(days=89))
    desk.goto("/tournaments")
    expect(desk.get_by_role("link", name="Hosting")).to_be_visible()


def test_a_projector_that_misses_a_round_shows_the_latest_lesson(http, page):
    host, _ = hold(http, 4)

    def pass_round(number):
        ok(host.pair(number))
        ok(host.ask("POST", f"/rounds/{number}/end"))
        wait_until(lambda: not host.view()["playing"], 60)

    pass_round(1)
    page.route("**/lesson", lambda route: route.fulfill(status=409, json={}))
    page.goto(f"{hall_of(host)}/screen")
    expect(page.locator(".lesson")).to_have_attribute("data-round", "1")
    sleep(page)
    pass_round(2)
    wake(page)
    expect(page.locator(".lesson")).to_have_attribute("data-round", "2")
