from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.bell.support import (
    CARGO,
    SMALL,
    after,
    choose,
    drop,
    expect_scores,
    expect_status,
    finish_dive,
    lift_cover,
    overflow,
    start,
    weight,
)
from tests.browser.kit import run
from tests.browser.support import assert_accessible


def test_two_on_one_device_play_a_game_with_every_rule_in_it(new_page):
    page = new_page(viewport=SMALL)
    start(page, "shared", motion="no-preference", cargo=CARGO)

    def dive(number, scores, **turns):
        for name, (play, says) in turns.items():
            if len(turns) > 1:
                lift_cover(page, name)
            choose(page, play)
            expect_status(page, says)
            assert overflow(page) == [0, 0]
            page.get_by_role("button", name="Drop").click()
        finish_dive(page, number)
        expect_scores(page, scores)

    dive(1, (2, 0), Red=("4", "Your weight: 4."), Yellow=("3", "Your weight: 3."))
    expect(page.locator(".side-0 .sea-links")).to_have_count(1)
    dive(2, (6, 0), Red=("3", "3 +2 chain = 5"), Yellow=("4", "Your weight: 4."))
    expect(page.locator(".side-1 .sea-float")).to_have_count(1)
    dive(3, (9, 0), Red=("5", "Your weight: 5."), Yellow=("6", "6 −2 buoy = 4"))
    dive(4, (9, 0), Yellow=("9", "Your weight: 9."), Red=("9", "or 9. They may be ringing."))
    expect_status(page, "A collision! The cargo piles up.")
    expect(page.locator(".sea-crate")).to_have_count(2)
    dive(5, (9, 6), Red=("1", "1."), Yellow=("7+8", "= 15. Price: empty-handed next dive (3 p"))
    expect_status(page, "Yellow is empty-handed")
    dive(6, (12, 6), Red=("6", "6."))
    dive(7, (12, 10), Red=("2", "2."), Yellow=("2", "2."))
    expect_status(page, "Yellow harpooned 4 points.")
    dive(8, (14, 10), Red=("7", "7."), Yellow=("1", "1."))
    dive(9, (19, 10), Red=("8", "8."), Yellow=("5", "5."))

    expect(page.get_by_role("heading", name="Red wins!")).to_be_visible()
    expect(page.locator(".logbook tbody tr").nth(4)).to_contain_text("7+8 = 15")
    assert_accessible(page)
    review = urlsplit(page.get_by_role("link", name="Review the game").get_attribute("href"))
    link = parse_qs(review.query)
    assert (review.path, link["record"], link["side"]) == ("/bell/review", [after(9)], ["0"])
    assert link["readings"][0].startswith("4:")

    page.get_by_role("button", name="Challenge a friend").click()
    expect(page.get_by_role("dialog").locator(".art-crate")).to_have_text(list("243513425"))
    expect(page.get_by_role("button", name="Seal it")).to_be_disabled()
    page.keyboard.press("Escape")
    finished = page.url
    page.get_by_role("button", name="Same cargo again").click()
    expect(page.locator(".cover")).to_contain_text("Red chooses first")
    expect(page.locator(".manifest .art-crate")).to_have_text(list("243513425"))
    expect_scores(page, (0, 0))
    assert page.url != finished


def test_a_game_against_the_cpu_by_keyboard_alone_is_announced_checked_and_recorded(page):
    page.add_init_script("Object.defineProperty(crypto, 'subtle', {value: undefined})")
    page.goto("/bell")
    expect(page.get_by_role("button", name="Play the CPU")).to_be_enabled()
    while page.evaluate("document.activeElement.name") != "level":
        page.keyboard.press("Tab")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(page.locator(".far")).to_contain_text("Easy")

    plays = {"53": "3", "b89": "8+9", "": "empty hand", **{n: n for n in "124567"}}
    for number, (keys, said) in enumerate(plays.items(), 1):
        for key in [*keys, "Enter"]:
            page.keyboard.press(key)
        expect(page.locator(".is-diving")).to_be_visible()
        page.keyboard.press("Escape")
        expect(page.locator(".logbook tbody tr")).to_have_count(number)
        expect(page.locator(".is-diving")).to_have_count(0)
        expect(page.locator(".announcer p", has_text="Score:").last).to_contain_text(f"You: {said}")
        expect(page.locator(".seal")).to_have_text("Checked: the CPU did not peek")

    expect(page.locator(".result")).to_be_focused()
    page.locator(".seal").press("Enter")
    expect(page.get_by_text("matched its seal")).to_have_count(9)
    assert_accessible(page)
    page.keyboard.press("Escape")
    assert run(page, "return kit.ledger().entries.size") == 1
    page.get_by_role("button", name="New deal").press("Enter")
    expect_status(page, "Choose a weight.")


def test_the_cover_hides_the_choice_and_the_reading_even_after_a_reload(page):
    start(page, "shared", record=after(3))
    expect(page.locator(".cover")).to_contain_text("Red holds a chart.")
    assert_accessible(page)
    lift_cover(page, "Yellow")
    drop(page, "7+8")

    def expect_nothing_shown():
        expect(page.locator(".cover")).to_contain_text("Pass it to Red")
        page.keyboard.press("1")
        expect(page.locator(".is-lit, [aria-pressed=true]")).to_have_count(0)
        expect(page.locator(".sea-load text")).to_have_text(["?"])
        words = page.locator("main").text_content() + page.locator(".announcer").text_content()
        assert "7+8" not in words
        assert "The chart shows" not in words

    expect_nothing_shown()
    assert_accessible(page)
    lift_cover(page, "Red")
    expect(page.locator(".is-lit")).to_have_count(2)
    reading = page.locator(".status").text_content()
    assert "8" in reading
    page.reload()
    expect_nothing_shown()
    lift_cover(page, "Red")
    expect_status(page, reading)


def test_two_empty_hands_on_one_device_go_by_themselves(page):
    start(page, "shared", record=f"{CARGO} | 1+2:8+9")
    finish_dive(page, 2)
    expect_status(page, "Two empty hands. The cargo piles up.")
    expect(page.locator(".cover")).to_contain_text("Red chooses first")


def test_friends_see_that_the_other_has_chosen_and_a_watcher_sees_neither(page, new_page):
    guest = new_page(reduced_motion="reduce")
    watcher = new_page(reduced_motion="reduce", viewport={"width": 1280, "height": 800})
    start(page, "friend", record=f"{CARGO} | 1:1 2:2 3:4")
    guest.goto(page.url)
    guest.get_by_role("textbox").fill("<i>Umi</i>")
    guest.get_by_role("button", name="Join").click()
    expect_status(guest, "You hold a chart, so Player 1 chooses first.")
    expect(weight(guest, 9)).to_be_disabled()
    expect_status(page, "<i>Umi</i> holds a chart, so you choose first")
    watcher.goto(page.url)
    watcher.get_by_role("button", name="Watch").click()

    drop(page, "9")
    expect_status(guest, "or 9.")
    expect(watcher.locator(".near")).to_contain_text("has chosen")
    expect(watcher.locator(".is-lit, .hand:visible")).to_have_count(0)
    expect(watcher.locator(".sea-load text")).to_have_text(["?"])
    assert_accessible(watcher)
    page.reload()
    expect(weight(page, 9)).to_have_attribute("aria-pressed", "true")
    drop(guest, "9")
    for seen in (page, guest, watcher):
        finish_dive(seen, 4)
        expect_scores(seen, (0, 14))
    watcher.close()

    for number, (own, other) in enumerate(zip("45678", "35678", strict=True), 5):
        drop(guest, other)
        expect(page.locator(".far")).to_contain_text("has chosen")
        drop(page, own)
        for seen in (page, guest):
            finish_dive(seen, number)
    expect(guest.get_by_role("heading", name="You win!")).to_be_visible()
    expect(page.get_by_role("heading", name="You lose")).to_be_visible()
    expect(page.locator(".result .rematch")).to_be_visible()


def test_practice_from_the_second_seat(page):
    start(page, record=after(8), side=1, level="easy")
    expect(page.locator(".near .crew.side-1")).to_contain_text("You")
    expect(page.locator(".stage-mark")).to_have_text("Practice")
    drop(page, "5")
    finish_dive(page, 9)
    expect(page.get_by_role("heading", name="You lose")).to_be_visible()
    assert "side=1" in page.get_by_role("link", name="Review the game").get_attribute("href")
