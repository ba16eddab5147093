import json

from playwright.sync_api import expect

from tests.browser.home.support import assert_fits
from tests.browser.study.support import FIRST_COMPILE_MS, link, solved
from tests.browser.support import assert_accessible


def open_puzzle(page, **fields):
    page.goto(link("puzzles", **fields))
    expect(page.locator(".hand")).to_be_visible(timeout=FIRST_COMPILE_MS)


def press_under_an_ime(page, code):
    page.dispatch_event("body", "keydown", {"key": "Process", "code": code, "bubbles": True})


def is_answer(response):
    return response.url.endswith("/puzzle/answer") and response.status != 202


def drop(page, play):
    expect(page.locator(".hand")).to_be_visible()
    expect(page.locator("[data-held]")).to_have_count(0)
    if "+" in play:
        press_under_an_ime(page, "KeyB")
    for weight in play.split("+"):
        press_under_an_ime(page, f"Digit{weight}")
    with page.expect_response(is_answer, timeout=FIRST_COMPILE_MS) as answer:
        press_under_an_ime(page, "Enter")
    expect(page.locator(".verdict")).to_be_visible()
    return answer.value.json()


def question(page, **fields):
    return solved(page, "puzzle", **fields)


def test_a_puzzle_is_played_out_and_three_lead_to_the_next_level(page):
    for seed in range(3):
        open_puzzle(page, seed=seed, level=1)
        step = question(page, seed=seed, level=1)
        while step:
            step = drop(page, step["winning"][0])["next"]
        expect(page.locator(".verdict")).to_contain_text("Won!")
    expect(page.locator(".verdict")).to_contain_text(
        "3 in a row, your best yet! You are up to Deckhand."
    )
    page.get_by_role("button", name="Next puzzle").click()
    expect(page.locator(".drill-words")).to_contain_text("Deckhand · 4 dives left")
    page.goto("/bell/study")
    expect(page.locator("#puzzles")).to_have_text("Deckhand · 3 solved · best run 3")


def test_a_wrong_play_is_refuted_and_a_second_try_does_not_count(page):
    open_puzzle(page, seed=0, level=1)
    assert_accessible(page)
    step = question(page, seed=0, level=1)
    wrong = next(play for play in step["weights"][step["side"]] if play not in step["winning"])
    reply = drop(page, wrong)["reply"]
    expect(page.locator(".verdict")).to_contain_text(f"Their {reply}")
    assert_accessible(page)
    page.get_by_role("button", name="Answer").click()
    expect(page.locator(".drill-words")).to_contain_text(f"The answer is the {step['winning'][0]}")
    assert_fits(page)
    page.reload()
    while step:
        step = drop(page, step["winning"][0])["next"]
    expect(page.locator(".verdict")).to_contain_text("Won!")
    expect(page.locator("option[value=missed]")).to_have_text("Those I missed (1)")
    page.goto("/bell/study")
    expect(page.locator(".porthole svg").first).to_be_visible()
    expect(page.locator("#puzzles")).to_be_empty()


def test_a_shared_puzzle_is_the_same_puzzle(page, new_page):
    open_puzzle(page, seed=5, level=2)
    page.get_by_role("button", name="Share this puzzle").click()
    friend = new_page()
    friend.goto(page.locator(".share-text").input_value().split()[-1])
    expect(friend.locator(".hand")).to_be_visible()
    assert friend.url == page.url
    expect(friend.locator("[data-held]")).to_have_count(0)
    expect(page.locator("[data-held]")).to_have_count(0)
    assert friend.locator("#drill").inner_html() == page.locator("#drill").inner_html()


def test_it_takes_two_misses_to_lose_a_new_level(page):
    page.goto("/bell/study")
    tries = [(1, True, 1), (1, True, 1), (1, True, 2), (2, False, 2), (2, False, 1), (1, True, 1)]
    tries += [(4, False, 1), (3, True, 3), (3, False, 3), (3, False, 2)]
    for at, (level, right, after) in enumerate(tries):
        note = {"game": "bell", "id": f"puzzle:{at}", "at": at, "level": level, "solved": right}
        stored = [f"yomiai:note:bell:puzzle:{at}", json.dumps(note)]
        page.evaluate("pair => localStorage.setItem(...pair)", stored)
        page.reload()
        expect(page.locator("#puzzles")).to_contain_text(
            ["Apprentice", "Deckhand", "Diver"][after - 1]
        )


def test_a_theme_can_be_chosen_and_a_missed_puzzle_tried_again(page):
    open_puzzle(page, seed=0, level=1)
    step, missed = question(page, seed=0, level=1), page.url
    page.get_by_role("button", name="Answer").click()
    with page.expect_request("**/api/bell/puzzle") as asked:
        page.get_by_role("combobox").select_option(label="Harpoons")
    assert asked.value.post_data_json["theme"] == "harpoon"
    page.wait_for_url("**&theme=harpoon")
    page.reload()
    expect(page.get_by_role("combobox")).to_have_value("harpoon")

    page.get_by_role("combobox").select_option(label="Those I missed (1)")
    page.wait_for_url(lambda url: url == f"{missed}&theme=missed")
    page.reload()
    while step:
        step = drop(page, step["winning"][0])["next"]
    expect(page.locator(".verdict")).to_contain_text("You had missed this one before.")
    expect(page.locator("option[value=missed]")).to_have_text("Those I missed (0)")
    page.get_by_role("button", name="Next puzzle").click()
    expect(page.get_by_role("combobox")).to_have_value("")
