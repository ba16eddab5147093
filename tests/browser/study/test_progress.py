import json
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.home.support import assert_fits
from tests.browser.kit import module
from tests.browser.study.support import ENTRY, FIRST_COMPILE_MS, GAME, link
from tests.browser.support import assert_accessible


def store(page, key, value):
    page.evaluate("pair => localStorage.setItem(...pair)", [f"yomiai:{key}", json.dumps(value)])


def studied(page):
    page.goto("/bell/study")
    expect(page.locator(".soundings")).to_contain_text("Finish a game")
    store(page, "game:studied", ENTRY)
    with page.expect_request("**/api/bell/review") as asked:
        page.reload()
    assert asked.value.post_data_json["idle"]
    expect(page.locator(".soundings li")).to_have_count(1, timeout=FIRST_COMPILE_MS)


def answer(page, weight):
    page.get_by_role("button", name=f"Weight {weight}").click()
    page.get_by_role("button", name="Drop", exact=True).click()
    said = page.locator(".verdict").inner_text()
    page.get_by_role("button", name="Next").click()
    return said


def days_pass(page, days):
    """The page takes the time from the server, so the notes are made older instead."""
    page.evaluate(
        """ms => { for (const key of Object.keys(localStorage)) {
            const note = JSON.parse(localStorage[key]);
            if (!key.includes("retry:")) continue;
            localStorage[key] = JSON.stringify({...note, at: note.at - ms});
        } }""",
        days * 86_400_000 + 5000,
    )
    page.reload()


def test_progress_charts_what_was_given_away_and_moves_with_the_records(page, new_page):
    studied(page)
    expect(page.locator(".soundings li")).to_have_text("32")
    expect(page.locator(".themes b")).to_have_text(["10", "0", "22", "0"])
    assert_accessible(page)
    assert_fits(page)

    page.goto("/records")
    with page.expect_download() as download:
        page.locator("#export").click()
    other = new_page()
    other.route("**/api/bell/review", lambda route: route.abort())
    other.goto("/records")
    other.locator("#file").set_input_files(download.value.path())
    expect(other.locator("#log li")).to_have_count(1)
    other.goto("/bell/study")
    expect(other.locator(".soundings li")).to_have_text("32")
    expect(other.locator("#mistakes")).to_have_text("2 are waiting")


def test_any_fair_play_is_right_and_a_missed_position_comes_back(page):
    studied(page)
    page.get_by_role("link", name="Try my mistakes again").click()
    expect(page.locator(".drill-words")).to_contain_text("dive 2")
    assert_accessible(page)
    for dive in (2, 4):
        expect(page.locator(".drill-words")).to_contain_text(f"dive {dive}")
        page.get_by_role("button", name="Skip").click()
    expect(page.locator(".drill-words")).to_contain_text("2 positions that you skipped are still")
    page.get_by_role("button", name="Try now").click()
    assert "Right" in answer(page, 4)  # as good as the 6, which perfect play picks most often
    expect(page.locator(".drill-words")).to_contain_text("Your chart shows 1 or 4")
    assert "The 6 is worth 92%, where the 5 keeps 93%. Their" in answer(page, 6)
    assert "come back tomorrow" in answer(page, 5)
    expect(page.locator(".drill-end")).to_contain_text("The next one comes back on")

    page.reload()
    expect(page.locator(".drill-end")).to_contain_text("No mistakes are waiting")
    days_pass(page, 1)
    assert "in 3 days" in answer(page, 5)
    days_pass(page, 3)
    assert "come back" not in answer(page, 5)
    days_pass(page, 30)
    expect(page.locator(".drill-end")).to_contain_text("No mistakes are waiting")


def test_someone_elses_game_can_be_drilled_but_is_no_part_of_progress(page):
    page.goto(link("review", record=GAME, readings="4:1,4"))
    page.get_by_role("link", name="2 mistakes again").click(timeout=FIRST_COMPILE_MS)
    expect(page.locator("#sides")).to_have_text("2 to go")
    expect(page.locator(".drill-words")).to_contain_text("This side went wrong")
    assert "Right" in answer(page, 4)
    assert "Not that one" in answer(page, 6)
    assert "come back" not in answer(page, 5)
    page.goto("/bell/study")
    expect(page.locator(".soundings")).to_contain_text("Finish a game")
    expect(page.locator("#mistakes")).to_be_empty()
    assert page.evaluate("Object.keys(localStorage).filter(key => key.includes(':note:'))") == []


def test_a_stored_analysis_of_someone_elses_play_is_not_among_ones_own_mistakes(page):
    studied(page)
    name, loss = f"analysis:1:{GAME}", {"dive": 2, "points": 9, "theme": "opening", "mistake": True}
    theirs = {**ENTRY["review"], "side": 1, "losses": [loss]}
    store(page, f"note:bell:{name}", {"game": "bell", "id": name, "at": 1, **theirs})
    page.reload()
    expect(page.locator("#mistakes")).to_have_text("2 are waiting")


def test_tomorrow_begins_at_the_players_midnight(new_page):
    # A zone in which it is about noon, so that no midnight falls within the test.
    now = datetime.now(UTC)
    page = new_page(timezone_id=f"Etc/GMT{now.hour - 12:+d}")
    midnight = (now.replace(minute=0, second=0) - timedelta(hours=12)).timestamp()
    studied(page)
    for dive, minutes in ((2, -1), (4, 1)):
        name, at = f"retry:0:{dive}:{GAME}", int(1000 * (midnight + 60 * minutes))
        store(page, f"note:bell:{name}", {"game": "bell", "id": name, "at": at, "owed": 2})
    page.reload()
    expect(page.locator("#mistakes")).to_have_text("1 is waiting")


def test_a_reviews_mistakes_can_be_tried_again_whether_or_not_they_are_due(page):
    ids = [f"retry:0:{dive}:{GAME}" for dive in (2, 4)]
    page.goto(link("review", record=GAME, readings="4:1,4"))
    store(page, "game:studied", ENTRY)
    for name, owed in zip(ids, (0, 2), strict=True):  # one is learnt, and one is due much later
        store(page, f"note:bell:{name}", {"game": "bell", "id": name, "at": 4e12, "owed": owed})
    page.get_by_role("link", name="2 mistakes again").click(timeout=FIRST_COMPILE_MS)
    expect(page.locator("#sides")).to_have_text("2 to go")
    assert "Right" in answer(page, 4)
    assert "Right" in answer(page, 5)
    owed = "ids => ids.map(id => JSON.parse(localStorage['yomiai:note:bell:' + id]).owed)"
    assert page.evaluate(owed, ids) == [0, 2]


def test_damaged_notes_and_a_refused_record_leave_the_rest_working(page):
    studied(page)
    notes = {
        "analysis:x": {"record": GAME, "readings": "", "side": 1, "losses": [{"dive": "x"}]},
        "puzzle:x": {"level": 99, "solved": True},
        f"retry:0:2:{GAME}": {"owed": "<b>"},
    }
    for name, note in notes.items():
        store(page, f"note:bell:{name}", {"game": "bell", "id": name, "at": 1, **note})
    bad = {"record": "1 2 3", "readings": ""}
    store(page, "game:bad", {**ENTRY, "id": "bad", "review": bad})
    page.reload()
    expect(page.locator("#backlog")).to_contain_text("could not be analysed")
    expect(page.locator(".soundings li")).to_have_count(1)
    expect(page.locator("#mistakes")).to_have_text("2 are waiting")
    expect(page.locator("#puzzles")).to_be_empty()


def test_a_game_that_has_just_ended_is_analysed_from_its_own_page(page):
    page.goto("/bell")
    store(page, "game:studied", ENTRY)
    page.reload()
    analysis = module(page, "bell", "study/analysis.js")
    analysis.evaluate("({analyseLater}) => analyseLater('studied')")
    page.route("**/api/bell/review", lambda route: route.abort())
    page.goto("/bell/study")
    expect(page.locator(".soundings li")).to_have_text("32")
