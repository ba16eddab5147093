"""Friends who look away, walk off, leave or resign, on each game's own page."""

from playwright.sync_api import expect

from tests.browser.friends.test_friends import both_games, button, expect_game, kinds
from tests.browser.kit import CARGO, Player, run, sleep, until, wake
from tests.browser.support import assert_accessible

ENTRIES = "return [...kit.ledger().entries.values()]"


def pair(server, game="bell", **more):
    host = Player(server).create(game, ["you", "open"], names=["Umi"], **more)
    return host, Player(server, host.id).join("Nagi")


def sit(page, player):
    page.goto(player.seat_link)
    expect(page.locator(".bell-table, .table")).to_be_visible()


def test_a_hidden_tab_calls_its_owner(page, server):
    host = Player(server).create("bell", ["you", "open"])
    with page.expect_response("**/events*"):
        page.goto(host.seat_link)
    title = page.title()
    sleep(page)
    Player(server, host.id).join()
    expect(page).to_have_title(f"● Your turn | {title}")
    assert "calling" in page.locator("link[rel=icon]").get_attribute("href")
    wake(page)
    expect(page).to_have_title(title)


def test_a_host_whose_stream_is_held_back_hears_of_a_guest_and_frees_the_seat(new_page, server):
    host = Player(server).create("million", ["you", "open", "open"])
    page, guest = new_page(), new_page()
    page.route("**/events*", lambda route: None)
    page.goto(host.seat_link)
    expect(page.get_by_text("Waiting for 2 more players")).to_be_visible()
    guest.goto(Player(server, host.id).join("Nagi").seat_link)
    expect(button(guest, "Leave the table")).to_be_visible()
    button(page, "Free the seat of Nagi").click()
    button(page, "Free the seat").click()
    expect(guest.get_by_role("dialog", name="Your seat was opened")).to_be_visible()
    button(page, "Leave the table").click()
    button(page.get_by_role("dialog"), "Leave the table").click()
    expect(page).to_have_url(f"{server.url}/million")
    assert kinds(Player(server, host.id)) == ["open"] * 3


@both_games
def test_resigning_and_declining_a_rematch_from_another_page(new_page, server, game):
    host, friend = pair(server, game)
    host.act()
    loser, winner = (new_page(viewport={"width": 390, "height": 720}) for _ in range(2))
    sit(loser, host)
    sit(winner, friend)
    loser.get_by_role("button", name="settings").click()
    button(loser, "Resign").click()
    asking = loser.get_by_role("dialog", name="Resign this game?")
    loser.route("**/resign*", lambda route: route.fulfill(status=409, json={}), times=1)
    button(asking, "Resign").click()
    expect(asking.locator(".toast")).to_be_visible()
    expect(button(asking, "Resign")).to_be_enabled()
    button(asking, "Resign").click()
    expect(winner.locator(".rematch")).to_contain_text("Umi resigned.")
    expect(button(loser, "Rematch")).to_be_in_viewport(ratio=1)
    assert [entry["outcome"] for entry in run(loser, ENTRIES)] == ["loss"]

    button(winner, "Rematch").click()
    expect(winner.get_by_text("Waiting for Umi to accept")).to_be_visible()
    assert_accessible(winner)
    loser.goto("/records")
    button(loser, "No, thanks").click()
    expect(winner.get_by_text("Umi is not joining the rematch.")).to_be_visible()
    expect(winner.get_by_text("Start without waiting")).to_be_visible()


def test_someone_who_walks_off_is_away_and_is_told_what_the_cpu_did(page, live, clock):
    host, friend = pair(live, options={"cargo": CARGO})
    page.clock.install()
    with page.expect_response("**/events*"):
        sit(page, friend)
    with page.expect_response("**idle=true"):
        page.clock.fast_forward(60_000)
    clock.advance(minutes=3)
    with page.expect_response("**idle=true"):
        page.clock.fast_forward(20_000)
    host.call(f"/{host.id}/seats/1/stand-in", {})
    expect(page.get_by_text("Are you still there?")).to_be_visible()
    page.keyboard.press("Shift")
    expect(page.get_by_text("the seat is yours again")).to_be_visible()
    expect(page.locator(".status")).to_contain_text("A CPU chose for you")


def test_a_game_that_a_cpu_finished_does_not_count(page, live, clock):
    host, friend = pair(live, options={"cargo": CARGO})
    clock.advance(minutes=3)
    host.call(f"/{host.id}/seats/1/stand-in", {})
    while not host.view()["over"]:
        host.act()
    sit(page, friend)
    expect(page.locator(".rematch")).to_contain_text("Nagi made no move, and so cannot win.")
    page.goto(f"{live.url}/records")
    expect(page.locator(".line")).to_contain_text("A CPU finished this game for you")
    assert [entry["outcome"] for entry in run(page, ENTRIES)] == [None]


def test_a_watcher_comes_by_link_changes_language_and_catches_up(page, server):
    host, friend = pair(server, options={"cargo": CARGO})
    page.goto(host.call(f"/{host.id}/invitation?watch=true")["url"])
    page.get_by_role("button", name="settings").click()
    page.get_by_role("dialog").get_by_role("link", name="日本語").click()
    expect(page.get_by_text("観戦中です。")).to_be_visible()
    expect_game(page)
    sleep(page)
    while host.view()["turn"] < 5:
        next(player for player in (host, friend) if player.view()["legal"]).act()
    page.evaluate(
        """() => new MutationObserver(() => {
            window.replayed ||= Boolean(document.querySelector(".is-diving"))
        }).observe(document.body, {subtree: true, attributes: true})"""
    )
    wake(page)
    until(page, "document.querySelector('.dive-count').textContent.includes('6')")
    assert not page.evaluate("window.replayed")
