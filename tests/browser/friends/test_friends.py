"""Playing by link, on each game's own page."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.kit import (
    CARGO,
    PLAIN_HTTP,
    SHORT_MILLION,
    Player,
    finish,
    run,
    sleep,
    until,
    wake,
)
from tests.browser.support import assert_accessible
from tests.servers import in_thread, make_app, wait_until
from yomiai.web.api import invitation

both_games = pytest.mark.parametrize("game", ["bell", "million"])
MARKUP = "<img src=x>&amp;"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def kinds(player):
    return [seat["kind"] for seat in player.view()["seats"]]


def seat_of(page, server):
    """The seat that this browser's token holds."""
    return Player(server, *page.evaluate("[history.state.id, history.state.token]"))


def expect_game(page):
    until(page, "history.state?.id")
    expect(page.locator(".lobby")).to_have_count(0)


@both_games
def test_only_the_button_takes_a_seat_and_a_third_person_watches(new_page, server, game):
    host = Player(server).create(game, ["you", "open"], names=[MARKUP])
    first, second, third = new_page(), new_page(), new_page()
    first.goto(host.seat_link)
    expect(first.get_by_text("Waiting for one more player")).to_be_visible()
    expect(first.get_by_text("Others cannot open this link")).to_be_visible()
    assert first.url == host.link
    assert_accessible(first)

    second.add_init_script(PLAIN_HTTP)
    for guest in (second, third):
        guest.goto(f"{host.link}?openExternalBrowser=1")
        expect(guest.locator(".lobby-seats")).to_contain_text(MARKUP)
    assert kinds(host) == ["person", "open"]
    assert_accessible(second)
    second.get_by_label("Nickname").fill("うみ")
    second.keyboard.press("Enter")
    if game == "million":
        # There is still a piece to choose, so Enter only puts the keyboard away.
        expect(second.get_by_label("Nickname")).not_to_be_focused()
        assert kinds(host) == ["person", "open"]
        button(second, "Join").click()
    expect_game(second)
    expect_game(first)
    expect(first.locator("main")).to_contain_text("うみ")
    expect(second.locator("main")).to_contain_text(MARKUP)
    assert seat_of(second, server).view()["held"] == [1]

    expect(third.get_by_role("heading", name="This table is full")).to_be_visible()
    expect(third.get_by_role("link", name="Start a new game")).to_have_attribute("href", f"/{game}")
    assert_accessible(third)
    button(third, "Watch the game").click()
    third.reload()
    expect(third.get_by_text("You are watching this game.")).to_be_visible()


def test_an_invitation_on_a_home_network_over_plain_http(page, database):
    with in_thread(make_app(database, home_host="192.168.1.20")) as home:
        host = Player(home).create("bell", ["you", "open"])
        link = host.link.replace("127.0.0.1", "192.168.1.20") + "?openExternalBrowser=1"
        page.add_init_script(PLAIN_HTTP)
        page.goto(host.seat_link)
        expect(page.get_by_role("img", name="QR code")).to_be_visible()
        expect(page.get_by_text("same Wi-Fi only")).to_be_visible()
        line = page.get_by_role("link", name="LINE").get_attribute("href")
        assert parse_qs(urlsplit(line).query)["text"][0].endswith(link)
        assert_accessible(page)
        button(page, "Copy").click()
        expect(page.locator(".toast")).to_have_text("Copied.")
        page.evaluate("document.querySelector('main').append(document.createElement('textarea'))")
        page.locator("main > textarea").press("ControlOrMeta+V")
        assert page.locator("main > textarea").input_value().endswith(link)


def test_the_host_picks_another_of_the_laptops_addresses(page, database, monkeypatch):
    monkeypatch.setattr(invitation, "home_hosts", lambda: ["192.168.1.20", "10.20.3.4"])
    with in_thread(make_app(database, home_host="192.168.1.20")) as home:
        made = page.request.post(f"{home.url}/api/tournaments", data={"game": "bell", "rounds": 1})
        page.goto(f"{home.url}/tournaments/{made.json()['id']}/screen")
        expect(page.locator(".ticket-how")).to_contain_text("192.168.1.20")
        page.get_by_label("Try another address").select_option("10.20.3.4")
        expect(page.locator(".ticket-how")).to_contain_text("10.20.3.4")
        page.goto(Player(home).create("bell", ["you", "open"]).seat_link)
        expect(page.get_by_role("link", name="LINE")).to_have_attribute(
            "href", re.compile("10.20.3.4")
        )


def test_the_host_sees_seats_fill_and_closes_the_rest(new_page, server):
    host = Player(server).create("million", ["you", "open", "open", "open"])
    page, guest = new_page(), new_page()
    page.goto(host.seat_link)
    expect(page.get_by_text("Waiting for 3 more players")).to_be_visible()
    expect(button(page, "Start with those here")).to_have_count(0)
    guest.goto(host.link)
    guest.get_by_label("Nickname").fill("half-typed")
    Player(server, host.id).join("Nagi")
    for each in (page, guest):
        expect(each.locator(".lobby-seats")).to_contain_text("Nagi")
    expect(guest.get_by_label("Nickname")).to_have_value("half-typed")
    button(guest, "Join").click()
    expect(guest.get_by_role("heading", name="Invite a friend")).to_be_visible()
    expect(guest.get_by_text("Start without waiting")).to_be_hidden()
    button(page, "Start with those here").click()
    expect_game(guest)
    assert kinds(host) == ["person"] * 3


@both_games
def test_the_host_gives_an_open_seat_to_a_cpu(page, server, game):
    host = Player(server).create(game, ["you", "open"])
    page.goto(host.seat_link)
    button(page, "Easy").click()
    expect_game(page)
    assert host.view()["seats"][1]["level"] == "easy"


def test_a_seat_moves_to_another_browser(new_page, server):
    host = Player(server).create("bell", ["you", "open"])
    old, new = new_page(), new_page()
    old.goto(host.link)
    button(old, "Join").click()
    expect_game(old)
    old.get_by_role("button", name="Menu").click()
    old.get_by_role("button", name="Move").click()
    dialog = old.get_by_role("dialog", name="Move my seat")
    link = dialog.get_by_role("textbox").input_value()
    assert_accessible(old)
    new.goto(link)
    expect(new).to_have_url(host.link)
    again = new.context.new_page()
    again.goto(host.link)
    expect_game(again)
    assert seat_of(again, server).view()["held"] == [1]
    expect(old.get_by_role("dialog", name="Your seat has moved")).to_be_visible()
    assert seat_of(old, server).token is None


def test_another_seat_link_never_costs_a_browser_its_own_seat(page, server):
    host = Player(server).create("bell", ["you", "open"])
    friend = Player(server, host.id).join()
    page.goto(host.seat_link)
    expect(page).to_have_url(host.link)
    for link, holder in [(friend.seat_link, friend), (f"{host.link}#seat={'0' * 40}", host)]:
        tab = page.context.new_page()
        tab.goto(link)
        expect(tab).to_have_url(host.link)
        assert seat_of(tab, server).token == holder.token
    expect(tab.locator(".toast")).to_contain_text("does not hold a seat")


@both_games
def test_a_cpu_stands_in_until_the_owner_returns(new_page, live, clock, game):
    host = Player(live).create(game, ["you", "open"])
    friend = Player(live, host.id).join("Nagi")
    stayer, leaver = new_page(), new_page()
    leaver.goto(friend.seat_link)
    expect_game(leaver)
    while not friend.view()["legal"]:
        host.act()
    friend.act()
    with leaver.expect_response("**/step-out"):
        sleep(leaver)
    while host.view()["legal"]:
        host.act()
    stayer.goto(host.seat_link)
    expect(stayer.locator(".notices")).to_contain_text("Nagi is not here right now.")
    expect(button(stayer, "Let a CPU play")).to_have_count(0)
    clock.advance(minutes=3)
    host.view()
    expect(button(stayer, "Let a CPU play")).to_be_visible()
    assert_accessible(stayer)
    turn = host.view()["turn"]
    button(stayer, "Let a CPU play").click()
    expect(stayer.get_by_text("A CPU is playing for Nagi.")).to_be_visible()
    assert host.view()["turn"] > turn
    wake(leaver)
    expect(leaver.get_by_text("the seat is yours again")).to_be_visible()
    expect(stayer.get_by_text("Nagi is back.")).to_be_visible()
    assert not host.view()["seats"][1]["stand_in"]


@both_games
def test_friends_take_turns_through_the_home_page(new_page, live, clock, game):
    options = {"cargo": CARGO} if game == "bell" else SHORT_MILLION
    aki = Player(live).create(game, ["you", "open"], names=["Aki"], options=options)
    own, other = new_page(), new_page()
    own.goto(aki.seat_link)
    expect(own.get_by_text("Waiting for one more player")).to_be_visible()
    own.goto("about:blank")
    # It is the closing page that says so, since no time has passed.
    wait_until(lambda: Player(live, aki.id).view()["seats"][0]["out"], 30)
    fuyu = Player(live, aki.id).join("Fuyu")
    if fuyu.view()["legal"]:
        fuyu.act("9")
    clock.advance(minutes=3)
    other.goto(fuyu.seat_link)
    expect(other.locator(".notices")).to_contain_text("Aki is not here right now.")
    expect(other.locator("main")).to_contain_text("Aki is not here right now.")
    expect(other.locator("main")).not_to_contain_text("choosing")
    expect(button(other, "Let a CPU play")).to_have_count(0)
    button(other, "Say it’s their turn").click()
    line = other.get_by_role("link", name="LINE").get_attribute("href")
    assert re.search(f"your turn.*\n{aki.link}", parse_qs(urlsplit(line).query)["text"][0])

    other.goto(live.url)
    expect(other.locator(".tickets")).to_contain_text("Waiting for Aki")
    own.goto(live.url)
    expect(own.locator(".tickets")).to_contain_text("Your turn")
    assert_accessible(own)
    assert Player(live, aki.id).view()["seats"][0]["out"]

    finish(aki, fuyu)
    other.get_by_role("link", name="Continue").or_(other.get_by_role("link", name="See")).click()
    expect(button(other, "Rematch")).to_be_visible()
    following = aki.call(f"/{aki.id}/rematch", {})["id"]
    own.reload()
    expect(own.locator(".tickets")).to_contain_text("A rematch is waiting")
    assert run(own, "return [...kit.ledger().entries.keys()]") == [aki.id]
    other.goto(live.url)
    other.get_by_role("link", name="A rematch is waiting").click()
    expect(other).to_have_url(f"{live.url}/t/{following}")
    expect_game(other)
    assert seat_of(other, live).view()["held"] == [1]


def test_a_player_who_is_only_thinking_is_not_taken_for_gone(page, live, clock):
    host = Player(live).create("bell", ["you", "open"])
    friend = Player(live, host.id).join()
    page.clock.install()
    with page.expect_response("**/events*"):
        page.goto(friend.seat_link)
    clock.advance(seconds=100)
    with page.expect_response(f"**/api/tables/{host.id}?after=*"):
        page.clock.run_for(16_000)
    clock.advance(seconds=100)
    assert not host.view()["seats"][1]["away"]


@both_games
def test_a_rematch_keeps_the_people_and_the_score(new_page, server, game):
    options = {"cargo": CARGO} if game == "bell" else SHORT_MILLION
    host = Player(server).create(game, ["you", "open"], names=["Umi"], options=options)
    friend = Player(server, host.id).join("Nagi")
    if game == "bell":
        # Two who always play alike would only collide.
        friend.act("9")
    wins = finish(host, friend)["series"]["wins"]
    assert sum(wins) == 1
    pages = first, second, watcher = new_page(), new_page(), new_page()
    for page, link in zip(pages, (host.seat_link, friend.seat_link, host.link), strict=True):
        page.goto(link)
    expect(watcher.get_by_role("heading", name="This game is over")).to_be_visible()
    button(watcher, "See the result").click()
    expect(first.locator(".rematch-board b")).to_have_text([str(count) for count in wins])
    assert_accessible(first)

    button(first, "Rematch").click()
    expect(first.get_by_text("Waiting for Nagi to accept")).to_be_visible()
    button(second, "Join the rematch").click()
    expect_game(first)
    button(watcher, "Watch the rematch").click()
    following = f"{server.url}/t/{host.view()['rematch']}"
    for page in pages:
        expect(page).to_have_url(following)
    expect(watcher.get_by_text("You are watching this game.")).to_be_visible()
    second.wait_for_load_state()
    view = seat_of(second, server).view()
    assert (view["held"], view["series"]["wins"], view["over"]) == ([1], wins, False)


@pytest.mark.parametrize("locale", ["en", "ja"])
def test_an_expired_link_says_so_and_offers_a_new_game(new_page, live, clock, locale):
    host = Player(live).create("bell", ["you", "open"])
    clock.advance(days=8)
    page = new_page(locale=locale)
    assert page.goto(host.link).status == 404
    expect(page.locator("main")).to_contain_text({"en": "7 days", "ja": "7日"}[locale])
    expect(page.locator("main a[href='/bell']")).to_be_visible()
    assert_accessible(page)
