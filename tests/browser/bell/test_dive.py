import pytest
from playwright.sync_api import expect

from tests.browser.bell.support import (
    CARGO,
    after,
    choose,
    drop,
    expect_scores,
    expect_status,
    lift_cover,
    start,
)

SNAPSHOT = """() => {
    const text = (selector) => [...document.querySelectorAll(selector)].map(e => e.textContent);
    return {
        diving: Boolean(document.querySelector(".is-diving")),
        stamps: text(".sea-load text:last-child").join(""),
        tags: text(".sea-tag"),
        status: text(".status")[0],
        score: Number(text(".side-0 .crew-score")[0]),
        logged: text(".logbook tbody tr").length,
        lifted: text(".manifest .is-lifted").length,
        spent: text(".far .is-spent").length,
        moving: document.querySelector(".sea-world").getAnimations({subtree: true}).length,
    };
}"""


def frames_of_a_dive(page, record, first, second, motion="no-preference"):
    """What the page shows each 200 ms, by a clock that only the test moves."""
    page.clock.install(time=0)
    start(page, "shared", motion=motion, record=record)
    lift_cover(page, "Red")
    drop(page, first)
    lift_cover(page, "Yellow")
    choose(page, second)
    page.clock.pause_at(3600)
    page.keyboard.press("Enter")
    expect(page.locator(".is-diving")).to_be_visible()
    frames = []
    while (frame := page.evaluate(SNAPSHOT))["diving"]:
        frames.append(frame)
        page.clock.run_for(200)
    return frames


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_nothing_shows_the_result_before_the_dive_does(page, motion):
    frames = frames_of_a_dive(page, after(1), "3", "4", motion)
    revealed = next(n for n, frame in enumerate(frames) if frame["stamps"] == "34")
    assert revealed > 4
    for frame in frames[:revealed]:
        assert (frame["stamps"], frame["tags"], frame["status"]) == ("??", [], "Down they go…")
        assert (frame["score"], frame["logged"], frame["lifted"], frame["spent"]) == (2, 1, 1, 1)
    assert frames[revealed]["tags"] == ["3 +2 chain = 5"]
    assert frames[revealed]["score"] == 2
    assert any(2 < frame["score"] < 6 for frame in frames)
    assert any(frame["moving"] for frame in frames) == (motion == "no-preference")
    expect_scores(page, (6, 0))
    assert 3700 <= 200 * len(frames) <= 4900


def test_a_decided_game_runs_quickly(page):
    frames = frames_of_a_dive(page, f"{CARGO} | 2:1 3:2 4:3 6:4 7:5 8:6", "1", "7")
    assert "The game is decided" in frames[0]["status"]
    assert 2100 <= 200 * len(frames) <= 2500


def test_a_tap_skips_the_dive_and_does_nothing_else(page):
    page.clock.install(time=0)
    start(page, cargo=CARGO)
    choose(page, "1")
    page.clock.pause_at(3600)
    page.keyboard.press("Enter")
    expect(page.locator(".is-diving")).to_be_visible()
    page.get_by_role("button", name="Weight 5").click(force=True)
    expect(page.locator(".dive-count")).to_contain_text("Dive 2")
    expect(page.locator(".is-diving, .slot[aria-pressed=true], .sea-spray > *")).to_have_count(0)


def test_two_harpoons_snap(page):
    frames = frames_of_a_dive(page, "2h 4h 3c 5 1m 3 4 2 5 | 2:1 1:2", "5", "5")
    assert frames[-1]["score"] == 2
    expect_status(page, "both harpoons snapped")
    expect(page.get_by_role("button", name="harpoon ×")).to_have_count(0)


def test_sound_is_off_until_it_is_switched_on(page):
    page.add_init_script(
        """window.notes = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };"""
    )
    start(page, cargo=CARGO)
    choose(page, "1")
    assert page.evaluate("notes") == 0
    page.get_by_role("button", name="Menu and settings").click()
    page.get_by_role("switch", name="Sound").check()
    page.keyboard.press("Escape")
    choose(page, "8+9")
    heard = page.evaluate("notes")
    page.get_by_role("button", name="Drop").click()
    page.wait_for_function("heard => notes > heard", arg=heard)
