from playwright.sync_api import expect

from tests.browser.bell.support import drop, finish_dive
from tests.browser.home.support import assert_fits
from tests.browser.kit import Player
from tests.browser.study.support import FIRST_COMPILE_MS, store_games
from tests.browser.support import assert_accessible
from tests.ranked import marked_games

HARD = marked_games("hard")


def test_a_promotion_comes_with_the_result_once_and_can_be_shared(new_page, server):
    page = new_page(reduced_motion="reduce")
    page.goto("/bell")
    store_games(page, HARD[:4])
    me = Player(server).create("bell", ["you", "cpu:easy"])
    for _ in range(8):
        last = me.act()["legal"]
    page.goto(me.seat_link)
    drop(page, last[0])
    finish_dive(page, 9)
    certificate = page.locator(".rank-certificate")
    expect(certificate).to_contain_text("Ranked ", timeout=FIRST_COMPILE_MS)
    rank = certificate.locator("h2").inner_text().removeprefix("Ranked ").removesuffix("!")
    expect(page.locator(".rank-line")).to_contain_text(rank)
    assert_accessible(page)
    expect(page.locator("[data-held]")).to_have_count(0)
    certificate.get_by_role("button", name="Share").click()
    assert f"reached {rank}" in page.locator(".share-text").input_value()

    page.goto("/")
    expect(page.locator("#rank-name")).to_have_text(rank)
    page.get_by_role("link", name=f"Rank {rank}").click()
    expect(page.locator("#rank h2")).to_have_text(f"Rank {rank}")


def test_a_rank_counts_each_cargo_once_and_moves_with_the_records(page, new_page):
    page.goto("/bell")
    damaged = {**HARD[5], "marks": {"given": "<b>"}}
    store_games(page, [*HARD[:4], damaged, *[HARD[0]] * 25])
    page.goto("/bell/study")
    expect(page.locator("#rank h2")).to_contain_text("Ranked 7 kyu!")
    expect(page.locator("#rank")).to_contain_text("Play a new cargo")
    assert_accessible(page)
    assert_fits(page)

    page.goto("/records")
    with page.expect_download() as download:
        page.locator("#export").click()
    other = new_page()
    other.route("**/api/bell/**", lambda route: route.abort())
    other.goto("/records")
    other.locator("#file").set_input_files(download.value.path())
    expect(other.locator("#rank h2")).to_have_text("Rank 7 kyu")
    other.goto("/bell/study")
    expect(other.locator("#rank h2")).to_have_text("Rank 7 kyu")

    # With games of its own, the rank that came in the file is not this device's.
    other.evaluate("localStorage.clear()")
    store_games(other, HARD[6:9], prefix="own")
    other.goto("/records")
    other.locator("#file").set_input_files(download.value.path())
    expect(other.locator("#total")).to_contain_text("33 games")
    expect(other.locator("#rank h2")).to_have_text("Rank Ready to be worked out")


def test_after_forget_me_the_rank_stays_and_no_earlier_game_is_sent(page):
    old, new = marked_games("appraiser")[:12], marked_games("appraiser")[12]
    page.goto("/bell")
    store_games(page, old)
    page.goto("/bell/study")
    expect(page.locator("#rank h2")).to_contain_text("10 kyu")
    store_games(page, [{**HARD[19], "marks": None}], prefix="unanalysed")
    page.goto("/bell?level=rival")
    page.get_by_role("button", name="Your tells").click()
    page.get_by_role("button", name="Forget me").click()
    store_games(page, [new], prefix="new", at=4_000_000_000_000)
    sent = []
    page.on("request", lambda request: sent.append(request.post_data or ""))
    with page.expect_response("**/api/bell/rank") as answer:
        page.goto("/bell/study")
    assert (answer.value.json()["games"], answer.value.json()["kyu"]) == (13, 10)
    assert "".join(sent).count("|") == 1
    assert new["record"] in "".join(sent)


def test_an_analysis_from_before_ranks_is_made_again(page):
    page.goto("/bell")
    store_games(page, [*HARD[:2], {**HARD[2], "marks": None}])
    page.goto("/")
    page.get_by_role("link", name="Rank Ready to be worked out").click()
    expect(page.locator("#rank h2")).to_contain_text("8 kyu", timeout=FIRST_COMPILE_MS)


def test_a_game_that_satori_read_is_marked_and_leaves_a_first_impression(page):
    page.goto("/bell")
    reads = {"right": 6, "dives": 7, "blind": 1.3}
    store_games(page, marked_games("appraiser")[:1], against="rival", reads=reads)
    page.goto("/bell/study")
    expect(page.locator(".was-read")).to_have_text("6/7")
    page.goto("/bell?level=rival")
    page.get_by_role("button", name="Your tells").click()
    expect(page.get_by_role("dialog")).to_contain_text("A first impression")
    expect(page.locator(".rival-tells li").first).to_contain_text("match your weight")
    assert_accessible(page)

    later = {"prefix": "later", "at": 4_000_000_000_000, "reads": {**reads, "right": 1}}
    store_games(page, HARD[1:2], against="rival", **later)
    page.reload()
    page.get_by_role("button", name="Your tells").click()
    expect(page.get_by_role("dialog")).to_contain_text("Finish 3 more games")
