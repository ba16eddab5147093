import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.kit import BLOCK_STORAGE, CARGO, SHORT_MILLION, Player, finish, module, run
from tests.browser.support import assert_accessible

# Every release must go on reading this file as it is.
VERSION_1 = Path(__file__).with_name("records-v1.json").read_text(encoding="utf-8")
GAMES = json.loads(VERSION_1)["games"]
FILL_STORAGE = """for (let size = 1 << 22, n = 0; size >= 1; )
    try { localStorage.setItem(`filler${n++}`, "x".repeat(size)) } catch { size >>= 1 }"""


def file_of(games):
    return json.dumps({"format": "yomiai-records", "version": 1, "games": games}).encode()


def import_file(page, content):
    page.evaluate("document.getElementById('report').replaceChildren()")
    with page.expect_file_chooser() as chooser:
        page.locator("#import").click()
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": content})
    return page.locator("#report p").inner_text()


def download(page, button):
    with page.expect_download() as started:
        page.get_by_role("button", name=button).click()
    return started.value.path().read_bytes()


def stored(page):
    return page.evaluate("({...localStorage})")


def standing(page, game, against):
    return page.locator(f"[data-game={game}] [data-against={against}]")


def in_daily(page, body, arg=None):
    records = module(page, "bell", "daily/records/records.js")
    return records.evaluate(f"(daily, arg) => {{ {body} }}", arg)


@pytest.fixture
def records(page):
    page.goto("/records")
    return page


def test_the_version_1_file_gives_these_records(page, live, clock):
    clock.now = datetime(2026, 12, 21, 3, tzinfo=UTC)
    page.goto(f"{live.url}/records")
    assert_accessible(page)
    assert import_file(page, VERSION_1.encode()) == "Added 17 games to your records."
    expect(page.locator("#total")).to_have_text(
        "16 games played, 11 won · One game on a shared device"
    )
    expect(standing(page, "bell", "normal")).to_contain_text("+152 won 1 drawn 1 lost")
    expect(standing(page, "bell", "friend")).to_contain_text("+161 won 0 drawn 0 lost")
    expect(standing(page, "million", "hard")).to_contain_text("+689,9001 won")
    # The 17th was won only a day late, so it joins no run.
    assert page.locator("#figures dd").all_inner_texts() == ["2", "3", "12", "1"]
    assert_accessible(page)


def test_a_streak_lasts_until_a_whole_day_is_missed(records):
    import_file(records, VERSION_1.encode())
    days = [f"2026-12-{day}" for day in (16, 17, 18, 20, 21, 22)]
    script = "return arg.map((day) => daily.streak(day).current)"
    assert in_daily(records, script, days) == [3, 3, 0, 2, 2, 0]


def test_an_export_imports_elsewhere_and_never_counts_twice(records, new_page):
    import_file(records, file_of(GAMES[:12]))
    exported = download(records, "Export to a file")
    other = new_page()
    other.goto("/records")
    import_file(other, file_of(GAMES[8:]))
    assert import_file(other, exported) == "Added 7 games to your records."
    assert import_file(other, exported) == "Everything in that file is already here."
    assert json.loads(download(other, "Export to a file"))["games"] == GAMES


def test_an_import_never_lowers_a_result(records):
    won = GAMES[2]
    begun = {**won, "outcome": None, "scores": None, "daily": {**won["daily"], "stars": 0}}
    late = {**won, "daily": {**won["daily"], "on_its_day": False}}
    lost = {**won, "outcome": "loss", "scores": [3, 23]}
    for game in (begun, won, begun, late, lost):
        import_file(records, file_of([game]))
    assert [json.loads(text) for text in stored(records).values()] == [won]


def test_a_wrong_file_names_its_cause_and_changes_nothing(records):
    """The other causes are in tests/js/records.test.js."""
    import_file(records, file_of(GAMES[:2]))
    before = stored(records)
    no_such_day = {**GAMES[3], "daily": {**GAMES[3]["daily"], "date": "2026-02-30"}}
    for content, cause in [
        (file_of([GAMES[2], no_such_day]), "Game 2 "),
        (b" " * (10 * 2**20 + 1), "the limit is 10 MB"),
    ]:
        assert cause in import_file(records, content)
        assert stored(records) == before
    assert_accessible(records)


def test_an_import_that_does_not_fit_is_undone(records):
    records.evaluate("localStorage.setItem('room', 'x'.repeat(1000))")
    records.evaluate(f"() => {{ {FILL_STORAGE}; localStorage.removeItem('room') }}")
    assert "no room" in import_file(records, VERSION_1.encode())
    assert records.evaluate("Object.keys(localStorage).filter((k) => k.includes('yomiai'))") == []


def test_old_analyses_make_room_for_a_finished_game_and_other_notes_stay(records, server):
    view = finish(Player(server).create("bell", ["you", "cpu:easy"]))
    notes = [{"game": "bell", "id": f"analysis:0:{n}", "at": 300 - n} for n in range(300)]
    rank = {"game": "bell", "id": "rank", "at": 0}
    run(records, "arg.forEach(kit.saveNote)", [rank, *notes])
    records.evaluate(f"() => {{ {FILL_STORAGE} }}")
    run(records, "kit.recordGame(arg)", view)
    assert run(records, "return [...kit.ledger().entries.keys()]") == [view["id"]]
    assert run(records, "return kit.notes()") == [rank, *reversed(notes[:100])]

    records.evaluate(f"() => {{ {FILL_STORAGE.replace('filler', 'more')} }}")
    file = {**json.loads(file_of(GAMES[8:11])), "notes": notes[100:]}
    assert import_file(records, json.dumps(file).encode()) == "Added 3 games to your records."


def test_games_on_a_shared_device_are_not_called_losses(records):
    shared = next(game for game in GAMES if game["against"] == "shared")
    import_file(records, file_of([{**shared, "id": f"family{n}"} for n in range(3)]))
    expect(records.locator("#total")).to_have_text("3 games on a shared device")


def test_damage_is_set_aside_and_a_newer_release_is_left_alone(records):
    import_file(records, file_of(GAMES[8:11]))
    broken, newer = (f"yomiai:game:{game['id']}" for game in GAMES[8:10])
    planted = {broken: '{"version":1,"id', newer: '{"version":2,"shape":"unknown"}'}
    records.evaluate("(planted) => void Object.assign(localStorage, planted)", planted)
    records.reload()
    expect(records.locator("#total")).to_have_text("One game played, 1 won")
    expect(records.locator("#warnings")).to_contain_text("set aside, not erased")
    expect(records.locator("#warnings")).to_contain_text("newer version")
    assert_accessible(records)
    assert import_file(records, file_of(GAMES[8:11])) == "Added one game to your records."
    assert stored(records)[newer] == planted[newer]
    rescued = json.loads(download(records, "Download the damaged data"))
    assert list(rescued.values()) == [planted[broken]]


@pytest.mark.parametrize("trouble", [BLOCK_STORAGE, FILL_STORAGE], ids=["blocked", "full"])
def test_without_storage_a_game_plays_and_says_that_nothing_is_saved(page, server, trouble):
    page.add_init_script(trouble)
    me = Player(server).create("bell", ["you", "cpu:easy"])
    page.goto(me.seat_link)
    expect(page.locator(".toast")).to_contain_text("Nothing is being saved")
    page.reload()
    page.get_by_role("button", name="Weight 5").click()
    with page.expect_response("**/actions*"):
        page.get_by_role("button", name="Drop").click()
    assert me.view()["turn"] == 1
    page.goto("/records")
    expect(page.locator("#warnings")).to_contain_text("Nothing is being saved")


@pytest.mark.parametrize(("game", "options"), [("bell", {}), ("million", SHORT_MILLION)])
def test_a_game_counts_once_across_tabs_and_reloads(records, server, game, options):
    me = Player(server).create(game, ["you", "cpu:easy"], options=options)
    winner = finish(me)["winner"]
    tabs = [records.context.new_page() for _ in range(2)]
    for tab in tabs:
        tab.goto(me.seat_link)
    expect(records.locator("#total")).to_contain_text("One game played")
    tabs[0].reload(wait_until="networkidle")
    records.reload()
    counts = [int(winner == side) for side in (0, None, 1)]
    expect(standing(records, game, "easy")).to_contain_text(
        "{} won {} drawn {} lost".format(*counts)
    )
    expect(records.locator(".line")).to_have_count(1)


def test_a_recent_game_links_to_its_review(records, server):
    view = finish(Player(server).create("bell", ["cpu:easy", "you"]))
    run(records, "kit.recordGame(arg)", view)
    records.reload()
    link = records.get_by_role("link", name="Review")
    query = link.evaluate("(a) => [a.pathname, Object.fromEntries(new URL(a).searchParams)]")
    expected = {"record": view["record"], "readings": view["readings"], "side": "1"}
    assert query == ["/bell/review", expected]


def test_a_seat_that_made_no_move_has_no_outcome_and_spoils_no_draw(records, server):
    view = finish(Player(server).create("bell", ["you", "cpu:easy"]))
    missed = [{**view, "winner": None, "scores": [3, 9], "absent": [n]} for n in (0, 1)]
    outcomes = run(records, "return arg.map(view => kit.entryFor(view).outcome)", missed)
    assert outcomes == [None, "draw"]


def test_pasted_text_outlasts_the_closing_of_its_sheet(records):
    records.locator("#paste").click()
    records.get_by_role("textbox").fill("half a file")
    records.keyboard.press("Escape")
    records.locator("#paste").click()
    expect(records.get_by_role("textbox")).to_have_value("half a file")


def test_practice_watching_and_unfinished_games_are_not_counted(records, server):
    practice = Player(server).create(
        "bell", ["you", "cpu:easy"], options={"record": f"{CARGO}|1:2"}
    )
    played = Player(server).create("bell", ["you", "cpu:easy"])
    begun = played.view()
    finish(played)
    views = [finish(practice), begun, Player(server, played.id).view()]
    run(records, "arg.forEach(kit.recordGame)", views)
    assert stored(records) == {}


def test_daily_attempts_are_numbered_once_each(records, server):
    options = {"daily": "2026-01-02"}
    first, second = (
        Player(server).create("bell", ["you", "captain"], options=options) for _ in "12"
    )
    views = [first.view(), first.act(), first.view(), second.act(), finish(first)]
    # A game that is left before its first dive is no attempt.
    assert in_daily(records, "return arg.map(daily.noteDailyAttempt)", views) == [0, 1, 1, 2, 1]
    day = in_daily(records, "return daily.dailyRecord('2026-01-02')")
    assert (day["attempts"], day["margin"]) == (2, views[-1]["daily"]["margin"])
    assert not day["wonOnItsDay"]


def test_the_page_fits_a_small_screen_with_large_japanese_text(new_page):
    page = new_page(locale="ja", viewport={"width": 320, "height": 568})
    page.goto("/records")
    import_file(page, VERSION_1.encode())
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert_accessible(page)


def test_what_happened_comes_first_and_the_rest_is_folded(records):
    import_file(records, file_of(GAMES[8:13]))
    expect(records.locator(".logbook .card:visible h2").first).to_have_text("Recent games")
    expect(records.locator("details[open]:visible")).to_have_count(0)
    records.locator("summary", has_text="Salvage Bell").click()
    expect(standing(records, "bell", "normal")).to_be_visible()
