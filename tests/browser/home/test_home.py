import pytest
from playwright.sync_api import expect

from tests.browser.home.support import assert_fits, seated_view
from tests.browser.kit import SHORT_MILLION, Player, finish, run
from tests.browser.network import first_held, intercept
from tests.browser.study.support import store_games
from tests.browser.support import assert_accessible
from tests.ranked import marked_games

NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("blocked", "SecurityError"); } })"""


@pytest.mark.parametrize(("name", "game"), [("Salvage Bell", "bell"), ("Million Game", "million")])
def test_one_tap_starts_a_game_and_one_more_resumes_it(page, server, name, game):
    page.goto("/")
    page.get_by_role("link", name=f"Play now: {name}").click()
    view = seated_view(page)
    assert (view["game"], view["held"]) == (game, [0])
    assert view["legal"]
    token = page.evaluate("history.state.token")

    page.go_back()
    ticket = page.get_by_role("link", name="Continue")
    page.wait_for_load_state()
    expect(ticket).to_have_count(0)  # no move has been made
    Player(server, view["id"], token).act()
    page.go_forward()
    page.wait_for_function(
        "id => JSON.parse(localStorage[`yomiai:table::${id}`]).turn", arg=view["id"]
    )
    page.go_back()
    expect(ticket).to_contain_text(name)
    assert_accessible(page)
    ticket.click()
    assert seated_view(page)["id"] == view["id"]

    page.goto("/")
    page.get_by_role("button", name="Remove from this list").click()
    expect(ticket).to_have_count(0)


def test_the_million_game_starts_with_the_rules_last_chosen(page):
    page.goto("/million")
    page.locator("input[name=rules][value=quick]").check()
    page.goto("/")
    with page.expect_request("**/api/tables") as made:
        page.get_by_role("link", name="Play now: Million Game").click()
    assert made.value.post_data_json["options"]["rates"] == [10_000, 100_000, 500_000]


def test_a_game_starts_with_storage_blocked(page):
    page.add_init_script(NO_STORAGE)
    page.goto("/")
    page.get_by_role("link", name="Play now: Salvage Bell").click()
    assert seated_view(page)["held"] == [0]


def test_a_refusal_is_explained_and_can_be_tried_again(page):
    refusal = {"status": 429, "json": {"code": "too_many_tables"}}
    page.route("**/api/tables", lambda route: route.fulfill(**refusal), times=1)
    page.goto("/")
    page.get_by_role("link", name="Play now: Salvage Bell").click()
    expect(page.locator(".toast")).to_contain_text("Too many games")
    page.get_by_role("button", name="Play the CPU").click()
    assert seated_view(page)["game"] == "bell"


def test_a_double_tap_starts_one_game_against_the_easiest_cpu(page):
    page.goto("/")
    methods = []
    page.on("request", lambda request: methods.append(request.method))
    page.get_by_role("link", name="Play now: Salvage Bell").dblclick()
    assert seated_view(page)["seats"][1]["level"] == "easy"
    assert methods.count("POST") == 1


@pytest.mark.parametrize("reloaded", [False, True])
def test_back_and_forward_lead_between_the_home_page_and_its_game(page, reloaded):
    page.goto("/")
    page.get_by_role("link", name="Play now: Salvage Bell").click()
    expect(page.locator(".bell-table")).to_be_visible()
    table = page.url
    if reloaded:
        page.reload()
        expect(page.locator(".bell-table")).to_be_visible()
    page.go_back()
    expect(page.locator(".shelf")).to_be_visible()
    page.go_forward()
    expect(page.locator(".bell-table")).to_be_visible()
    assert page.url == table


def test_todays_stars_and_streak_are_shown(page):
    page.goto("/")
    expect(page.locator("#today-record")).to_be_hidden()
    run(
        page,
        """const date = document.querySelector("time").dateTime;
        kit.recordGame({ id: "won-today", game: "bell", over: true, held: [0], winner: 0,
            seats: [{kind: "person"}, {kind: "captain"}],
            scores: [18, 9], daily: { date, on_its_day: true, best: 13, stars: 2 } });""",
    )
    page.reload()
    expect(page.locator("#today-record")).to_have_text("Today: 2 stars · 1-day streak")


def test_after_a_first_game_the_page_leads_with_what_is_new(page):
    page.goto("/")
    expect(page.get_by_role("link", name="Satori")).to_have_count(0)
    store_games(page, marked_games("easy")[:1])
    page.reload()
    links = page.locator("main a:visible")
    for place, path in enumerate(
        ("/daily", "/bell/study#rank", "/bell?level=rival", "/bell/puzzles")
    ):
        expect(links.nth(place)).to_have_attribute("href", path)
    assert_accessible(page)
    assert_fits(page)


def test_a_returning_player_never_sees_a_newcomers_page(page):
    page.goto("/")
    store_games(page, marked_games("easy")[:1])
    held = []
    intercept(page, "**/home/home.js", lambda route: held.append(route))
    page.reload(wait_until="commit")
    page.locator(".shelf").wait_for(state="attached")
    seen = """() => {
        for (const each of document.getAnimations()) each.currentTime = 0;
        return getComputedStyle(document.querySelector("main")).visibility;
    }"""
    assert page.evaluate(seen) == "hidden"
    first_held(page, held).continue_()
    expect(page.locator(".is-back .welcome")).to_be_visible()


def test_a_familys_rematch_is_offered_before_its_first_roll(page, server):
    family = Player(server).create("million", ["you", "you"], options=SHORT_MILLION)
    finish(family)
    rematch = Player(server, family.call(f"/{family.id}/rematch", {})["id"], family.token)
    page.goto(rematch.seat_link)
    expect(page.locator(".table")).to_be_visible()
    page.goto("/")
    expect(page.get_by_role("link", name="Continue")).to_have_attribute("href", f"/t/{rematch.id}")


def test_a_game_on_the_device_is_offered_however_old_it_is(page, server):
    view = Player(server).create("bell", ["you", "cpu:easy"]).view()
    page.goto("/")
    ids = ["0" + "a" * 19, "b" * 20]
    run(
        page,
        """const [view, ids] = arg, now = Date.now;
        Date.now = () => 0;
        for (const id of ids) kit.storeTable(id, "token", {...view, id});
        Date.now = now;
        kit.storeTable("c".repeat(20), "token");""",
        [view, ids],
    )
    assert run(page, "return kit.unfinished().map(({id}) => id)") == ids[:1]


def test_the_sites_name_and_a_lone_games_play_button_fit_a_phone(new_page):
    page = new_page(locale="ja", viewport={"width": 375, "height": 548})
    page.goto("/")
    expect(page.locator(".brand span")).to_be_in_viewport(ratio=1)
    page.locator(".game-million").evaluate("(game) => game.remove()")
    expect(page.locator(".game .button")).to_be_in_viewport(ratio=1)
