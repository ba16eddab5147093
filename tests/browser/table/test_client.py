"""The table client, with a follower that only takes notes in place of a game."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.browser.kit import CARGO, Player, run, sleep, until, wake
from tests.browser.network import first_held, intercept

FOLLOW = """window.seen = []; window.events = [];
    table.follow((view, batch) => { seen.push(view); events.push(...batch) });
    return [table.id, history.state.token]"""
DIVES = "events.filter(({type}) => type === 'dive').map(({dive}) => dive)"


def create(page, server, seats, **options):
    page.goto(f"{server.url}/bell")
    body = {"game": "bell", "seats": seats, "options": options or {"cargo": CARGO}}
    made = run(page, f"window.table = await kit.Table.create(arg); {FOLLOW}", body)
    return Player(server, *made)


def with_friend(page, server):
    with page.expect_response("**/events*"):
        me = create(page, server, ["you", "open"])
    friend = Player(server, me.id).join()
    until(page, "table.view.started")
    return me, friend


def lose_first_reply(page, pattern):
    """The server gets the request, and the browser never hears."""
    replies = []

    def lose(route):
        replies.append(route.fetch().json())
        route.abort()

    intercept(page, pattern, lose, times=1)
    return replies


def test_a_lost_reply_makes_no_second_table(page, server):
    page.goto("/bell")
    lost = lose_first_reply(page, "**/api/tables")
    me = create(page, server, ["you", "cpu:easy"])
    assert me.id == lost[0]["id"]
    assert page.url == me.link


def test_a_lost_reply_makes_no_second_play_and_loses_no_event(page, server):
    me = create(page, server, ["you", "cpu:easy"])
    lost = lose_first_reply(page, "**/actions*")
    assert page.evaluate("table.act('5')")
    assert lost[0]["turn"] == me.view()["turn"] == 1
    assert page.evaluate(DIVES) == [1]


def test_a_lost_reply_takes_no_second_seat(page, server):
    host = Player(server).create("million", ["you", "open", "open"])
    page.goto("/bell")
    lose_first_reply(page, "**/seats")
    script = "const table = await kit.Table.open(arg); await table.join({}); return table.view.held"
    assert run(page, script, host.id) == [1]
    assert [seat["kind"] for seat in host.view()["seats"]] == ["person", "person", "open"]


def test_a_play_waits_out_a_dead_network_and_the_page_says_so(page, server):
    me = create(page, server, ["you", "cpu:easy"])
    page.context.set_offline(True)
    page.evaluate("void table.act('5')")
    expect(page.locator(".connection")).to_contain_text("Cannot reach the server")
    page.context.set_offline(False)
    expect(page.locator(".connection")).to_have_count(0)
    assert me.view()["dives"][0]["plays"][0] == "5"


@pytest.mark.parametrize("status", [429, 503])
def test_retry_after_is_honoured(page, server, status):
    create(page, server, ["you", "cpu:easy"])
    asked = []

    def busy_once(route):
        asked.append(time.monotonic())
        if len(asked) > 1:
            return route.continue_()
        problem = {"code": "store_unavailable"}
        return route.fulfill(status=status, headers={"Retry-After": "2"}, json=problem)

    intercept(page, "**/actions*", busy_once)
    assert page.evaluate("table.act('5')")
    assert asked[1] - asked[0] >= 2


def test_a_stale_play_is_refused_and_the_true_state_drawn(page, server):
    me = create(page, server, ["you", "cpu:easy"])
    me.act("1")
    assert not page.evaluate("table.act('9')")
    expect(page.locator(".toast")).to_contain_text("already played this turn")
    assert page.evaluate("seen.at(-1).turn") == me.view()["turn"] == 1
    assert page.evaluate(DIVES) == [1]


def test_an_older_view_is_dropped(page, server):
    _, friend = with_friend(page, server)
    held = []
    intercept(page, "**/actions*", lambda route: held.append((route, route.fetch())))
    page.evaluate("void (window.acting = table.act('5'))")
    route, late = first_held(page, held)
    until(page, "table.view.choice === '5'")
    friend.act("4")
    until(page, "table.view.turn === 1")
    assert late.json()["turn"] == 0
    route.fulfill(response=late)
    assert page.evaluate("acting.then(() => table.view.turn)") == 1
    assert page.evaluate(DIVES) == [1]


def test_a_slow_follower_gets_every_event_once_and_in_order(page, server):
    me = create(page, server, ["you", "cpu:easy"])
    page.evaluate(
        """() => {
            window.calls = [];
            const busy = new Promise((resolve) => { window.release = resolve });
            table.follow((_, batch) => {
                calls.push(batch.flatMap((event) => event.dive ?? []));
                return busy;
            });
        }"""
    )
    for _ in range(3):
        me.act()
        page.evaluate("table.resync()")
    assert page.evaluate("calls") == [[]]
    page.evaluate("release()")
    assert page.evaluate("calls") == [[], [1, 2, 3]]


def test_a_sleeping_phone_hangs_up_and_then_catches_up(page, live):
    me, friend = with_friend(page, live)
    with page.expect_event("requestfailed", lambda request: "/events" in request.url):
        sleep(page)
    me.act("5")
    friend.act("4")
    assert page.evaluate("table.view.turn") == 0
    wake(page)
    until(page, "table.view.turn === 1")
    friend.act("3")
    until(page, "table.view.sides[1].chosen")
    assert page.evaluate(DIVES) == [1]
    assert page.evaluate("events.find(({type}) => type === 'dive').missed")


def test_a_silent_stream_is_replaced(page, server):
    page.clock.install()
    silent = []
    page.route("**/events*", lambda route: silent.append(route), times=1)
    me = create(page, server, ["you", "open"])
    first_held(page, silent)
    with page.expect_response(f"**/{me.id}/events*"):
        page.clock.run_for(40_000)


def test_a_game_against_the_cpu_opens_no_stream(page, server):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    create(page, server, ["you", "cpu:easy"])
    page.evaluate("table.act('5')")
    assert any("/actions" in url for url in requests)
    assert not any("/events" in url for url in requests)


def test_a_second_tab_follows_the_first(page, server):
    me = create(page, server, ["you", "cpu:easy"])
    other = page.context.new_page()
    other.goto("/bell")
    run(other, f"window.table = await kit.Table.open(arg); {FOLLOW}", me.id)
    page.evaluate("table.act('5')")
    until(other, "table.view.turn === 1")
    assert other.evaluate(DIVES) == [1]


def test_a_shared_device_looks_and_acts_as_either_seat(page, server):
    create(page, server, ["you", "you"])
    page.evaluate("table.act('5')")
    assert page.evaluate("[table.view.seat, table.view.choice]") == [1, None]
    assert page.evaluate("table.lookAs(0).then((view) => view.choice)") == "5"
    page.evaluate("table.act('7', 1)")
    assert page.evaluate("[table.view.seat, table.view.dives[0].plays]") == [0, ["5", "7"]]


def test_a_table_that_expires_under_the_page_says_so(page, live, clock):
    create(page, live, ["you", "cpu:easy"])
    assert len(run(page, "return kit.unfinished('bell')")) == 1
    clock.advance(days=8)
    assert not page.evaluate("table.act('5')")
    dialog = page.get_by_role("dialog", name="This table has expired")
    expect(dialog.get_by_role("link", name="Start a new game")).to_have_attribute("href", "/bell")
    assert run(page, "return kit.unfinished()") == []


def test_an_upgraded_server_gets_the_page_reloaded_between_moves(page, server):
    me = create(page, server, ["you", "cpu:easy"])

    def upgraded(route):
        response = route.fetch()
        route.fulfill(response=response, headers={**response.headers, "x-build": "newer"})

    intercept(page, "**/actions*", upgraded)
    with page.expect_event("load"):
        page.evaluate("void table.act('5')")
    assert (page.url, me.view()["turn"]) == (me.link, 1)


def test_a_restored_backup_is_followed_back_in_time(page, server):
    me = create(page, server, ["you", "cpu:easy"])
    backed_up = me.view()
    page.evaluate("table.act('5')")
    intercept(page, f"**/api/tables/{me.id}?*", lambda route: route.fulfill(json=backed_up))
    assert page.evaluate("table.resync().then(() => seen.map(({turn}) => turn))") == [0, 1, 0]


def test_a_damaged_summary_is_passed_over_and_costs_no_seat(page, server):
    me = create(page, server, ["you", "cpu:easy"])
    damaged = json.dumps({"token": me.token, "seats": 5, "at": time.time() * 1000})
    page.evaluate("(text) => localStorage.setItem(localStorage.key(0), text)", damaged)
    page.goto("/bell")
    assert run(page, "return kit.unfinished()") == []
    assert run(page, "return (await kit.Table.open(arg)).view.held", me.id) == [0]


def test_a_late_script_that_does_not_come_is_one_reload_away(page):
    page.goto("/bell")
    run(page, "void import(kit.staticUrl('gone.js'))")
    expect(page.get_by_role("dialog")).to_contain_text("Part of this page did not arrive")
    with page.expect_event("load"):
        page.get_by_role("button", name="Reload").click()


def test_a_devices_table_shows_that_it_is_opening_and_says_truly_why_it_is_not_here(page):
    slow_device = """export const start = () => {};
        export const answer = () => new Promise((resolve) => {
            window.started = () => resolve([404, {code: "unknown_table"}]);
        })"""
    reply = {"body": slow_device, "content_type": "text/javascript"}
    page.route("**/device/device.js", lambda route: route.fulfill(**reply))
    page.goto(f"/t/bell?id=0{'a' * 19}")
    expect(page.get_by_text("Setting the table")).to_be_visible()
    until(page, "Boolean(window.started)")
    page.evaluate("started()")
    expect(page.get_by_role("alert")).to_contain_text("only in the browser where it began")
    expect(page.locator(".table-opening")).to_have_count(0)
