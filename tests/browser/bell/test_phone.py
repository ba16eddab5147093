"""What trips people up on a phone: late taps, a shared screen, small screens, forced colours."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.bell.support import (
    CARGO,
    after,
    choose,
    drop,
    expect_status,
    finish_dive,
    lift_cover,
    start,
    weight,
)
from tests.browser.kit import Player, finish, run, sleep, wake
from tests.browser.network import intercept
from tests.browser.support import middle

DECIDED = f"{CARGO} | 2:1 3:2 4:3 6:4 7:5"
SHORT_SCREENS = [(375, 553), (320, 568)]


def dive_on_a_stopped_clock(page, **link):
    page.clock.install(time=0)
    start(page, **link)
    choose(page, page.locator("button.slot[aria-disabled=false]").first.text_content().strip())
    page.clock.pause_at(3600)
    page.keyboard.press("Enter")
    expect(page.locator(".is-diving")).to_be_visible()


def test_taps_meant_for_skip_do_not_press_the_result(page):
    dive_on_a_stopped_clock(page, record=after(8))
    page.mouse.click(*middle(page.locator(".hand-drop")))
    table = page.url
    for name in ("New deal", "Review the game"):
        page.mouse.click(*middle(page.locator(".result .button", has_text=name)))
        page.clock.run_for(300)
    page.clock.run_for(2000)
    expect(page.locator(".result-title")).to_be_visible()
    assert page.url == table


def test_the_last_weight_is_picked_but_a_late_skip_does_not_drop_it(page):
    dive_on_a_stopped_clock(page, record=after(7))
    while page.locator(".is-diving").count():
        page.clock.run_for(100)
    expect(weight(page, 8)).to_have_attribute("aria-pressed", "true")
    page.mouse.click(*middle(page.locator(".hand-drop")))
    page.keyboard.press("Enter")
    expect_status(page, "One weight is left.")
    page.clock.resume()
    page.get_by_role("button", name="Drop").click()
    finish_dive(page, 9)


def test_a_key_pressed_steadily_makes_the_last_drop(page):
    dive_on_a_stopped_clock(page, record=after(7))
    with page.expect_request("**/actions*"):
        for _ in range(3):
            page.clock.run_for(700)
            page.keyboard.press("Enter")


def test_an_invitation_that_cannot_be_made_can_be_called_off(page):
    page.goto("/bell")
    intercept(page, "**/api/tables", lambda route: route.abort())
    page.get_by_role("button", name="Invite a friend").click()
    page.get_by_role("button", name="Stop waiting").click()
    expect(page.get_by_role("button", name="Play the CPU")).to_be_enabled()
    expect(page.locator(".notice-line")).to_have_count(0)


def test_a_shared_phone_shows_nothing_while_a_drop_is_on_its_way_or_in_the_dive(page):
    start(page, "shared", record=after(3))
    lift_cover(page, "Yellow")
    drop(page, "9")
    lift_cover(page, "Red")
    expect(page.locator(".is-lit")).to_have_count(2)
    waiting = []
    intercept(page, "**/actions*", lambda route: waiting.append(route))
    for key in ("7", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".status")).to_have_text("Sending your drop…")
    secrets = page.locator(".is-lit, [aria-pressed=true], .sea-aim > *, .slot:focus")
    expect(secrets).to_have_count(0)
    assert "7" not in page.locator(".sea-load").all_text_contents()[0]
    page.unroute_all()
    expect(page.locator(".is-diving")).to_be_visible()
    expect(secrets).to_have_count(0)


@pytest.mark.parametrize("against", ["cpu", "shared"])
def test_picks_are_heard_only_by_someone_who_has_the_phone_alone(page, against):
    page.add_init_script(
        """localStorage["yomiai:setting:sound"] = "true";
        window.sounded = 0;
        const start = AudioScheduledSourceNode.prototype.start;
        AudioScheduledSourceNode.prototype.start = function (at) {
            sounded++;
            return start.call(this, at);
        };"""
    )
    start(page, against, cargo=CARGO)
    if against == "shared":
        lift_cover(page, "Red")
    for play in ("1", "9", "3+4"):
        choose(page, play)
    assert (page.evaluate("sounded") == 0) == (against == "shared")


@pytest.mark.parametrize("why", ["refused", "asleep"])
def test_the_cover_comes_back_whenever_the_phone_may_have_changed_hands(page, why):
    start(page, "shared", record=after(3))
    lift_cover(page, "Yellow")
    drop(page, "9")
    lift_cover(page, "Red")
    choose(page, "7")
    expect(page.locator(".is-lit")).to_have_count(2)
    if why == "refused":
        intercept(page, "**/actions*", lambda route: route.fulfill(status=500, json={}), times=1)
        page.keyboard.press("Enter")
    else:
        sleep(page)
        wake(page)
    expect(page.locator(".cover")).to_contain_text("Pass it to Red")
    expect(page.locator(".is-lit, [aria-pressed=true], .sea-aim > *")).to_have_count(0)
    lift_cover(page, "Red")
    drop(page, "7")
    finish_dive(page, 4)


def test_a_second_enter_does_not_lift_the_next_cover(page):
    page.clock.install(time=0)
    start(page, "shared", record=after(3))
    lift_cover(page, "Yellow")
    choose(page, "9")
    page.clock.pause_at(3600)
    page.keyboard.press("Enter")
    expect(page.locator(".cover")).to_contain_text("Pass it to Red")
    for _ in range(4):
        page.clock.run_for(450)
        page.keyboard.press("Enter")
    expect(page.locator(".cover")).to_be_visible()
    expect(page.locator(".is-lit")).to_have_count(0)


def test_tickets_and_records_call_the_sides_by_their_colours(page, server):
    both = Player(server).create("bell", ["you", "you"], options={"cargo": CARGO})
    page.goto(both.seat_link)
    expect(page.locator(".cover")).to_be_visible()
    both.act("9")
    both.act("1")
    page.reload()
    expect(page.locator(".cover")).to_be_visible()
    page.goto("/")
    expect(page.locator(".tickets")).to_contain_text("against Yellow")
    winner = ["Red", "Yellow"][finish(both)["winner"]]
    page.goto(both.seat_link)
    expect(page.locator(".result-title")).to_be_visible()
    assert run(page, "return [...kit.ledger().entries.values()][0].winner") == winner

    older = """const [{winner, ...entry}] = kit.ledger().entries.values();
        kit.merge([{...entry, id: "numbered", at: 2000, winner: "プレイヤー2", scores: [3, 9]},
                   {...entry, id: "unnamed", at: 1000, scores: [9, 3]}])"""
    run(page, older)
    page.goto("/records")
    expect(page.locator(".line")).to_contain_text([f"{winner} won", "Yellow won", "Red won"])


def test_a_second_game_leaves_the_first_ones_seals_checked(page):
    tables = []
    for _ in range(2):
        start(page, cargo=CARGO)
        drop(page, "1")
        finish_dive(page, 1)
        tables.append(page.url)
    page.goto(tables[0])
    expect(page.locator(".seal")).to_have_text("Checked: the CPU did not peek")


def test_charts_that_cancel_and_a_tall_pile_are_explained(page):
    start(page, record="2m 4m 3c 5 1h 3 4 2 5 | 8+9:1 -:2")
    expect_status(page, "Both sides hold a chart, so neither can read.")
    start(page, record=f"{CARGO} | 1:1 2:2")
    expect(page.locator(".sea-pile")).to_have_attribute("data-total", "9 in all")


@pytest.mark.parametrize("against", ["cpu", "shared"])
def test_a_decided_game_can_be_finished_at_once(page, against):
    start(page, against, record=DECIDED)
    page.get_by_role("button", name="go to the result").click()
    expect(page.locator(".result-title")).to_contain_text("win")
    expect(page.locator(".logbook tbody tr")).to_have_count(9)


@pytest.mark.parametrize("locale", ["en", "ja"])
def test_no_hint_covers_its_cargo_and_no_card_hides_the_start_button(new_page, locale):
    page = new_page(locale=locale, reduced_motion="reduce")
    for record in (CARGO, f"{CARGO} | 1:1"):
        page.goto(f"/bell?record={record}")
        page.locator(".start-play").click()
        for width, height in SHORT_SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            hint, pile = (page.locator(each).bounding_box() for each in (".pointer", ".sea-pile"))
            assert 44 < hint["y"] < hint["y"] + hint["height"] < pile["y"]
        page.keyboard.press("5")  # a game with no move is not offered again
        page.keyboard.press("Enter")
        expect(page.locator(".logbook tbody tr")).to_have_count(1 + record.count(":"))
    for path in ("/bell", f"/bell?cargo={CARGO}"):
        page.goto(path)
        expect(page.locator(".start-resume")).to_have_count(2)
        for width, height in SHORT_SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            expect(page.locator(".start-play")).to_be_in_viewport(ratio=1)


def test_keys_work_with_an_ime_on(page):
    def press(code):
        page.dispatch_event("body", "keydown", {"key": "Process", "code": code})

    start(page, "shared", cargo=CARGO)
    press("Enter")
    for code in ("KeyB", "Digit3", "Numpad4"):
        press(code)
    expect_status(page, "3+4 = 7")
    press("Enter")
    expect(page.locator(".cover")).to_contain_text("Pass it to Yellow")


def test_forced_colours_leave_the_sea_and_the_chosen_weight(new_page):
    def colour(selector):
        picture = Image.open(BytesIO(page.locator(selector).first.screenshot())).convert("RGB")
        return picture.getpixel((picture.width // 4, picture.height - 3))

    page = new_page(forced_colors="active", color_scheme="dark")
    start(page, cargo=CARGO)
    choose(page, "5")
    assert len(set(colour(".seascape"))) == 3
    assert sum(colour(".slot[aria-pressed=true]")) > sum(colour("button.slot")) + 200


def test_a_host_has_a_name_and_keeps_it(page, new_page):
    page.goto("/bell")
    page.get_by_label("Your name").fill("<b>Umi</b>")
    expect(page.get_by_role("button", name="Invite a friend")).to_be_enabled()
    page.reload()
    expect(page.get_by_role("button", name="Invite a friend")).to_be_enabled()
    page.get_by_label("Your name").press("Enter")
    expect(page.get_by_role("button", name="Invite a friend")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".lobby")).to_be_visible()
    guest = new_page()
    guest.goto(page.url)
    expect(guest.locator(".lobby")).to_contain_text("<b>Umi</b>")
    page.goto("/bell")
    expect(page.get_by_label("Your name")).to_have_value("<b>Umi</b>")
