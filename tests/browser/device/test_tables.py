"""A table on the device, through reloads, tabs and a phone's troubles."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.bell.support import after, drop, finish_dive, start, weight
from tests.browser.device.support import PLAY, WEIGHT, changed, in_workers, keep, stored_keys
from tests.browser.kit import run
from tests.servers import wait_until

NO_BACKGROUND_COMPILING = """WebAssembly.compile = WebAssembly.instantiate = () => {
    throw new Error("in the background") }"""
LIST_MODULES = """self.made = []; WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
        const module = new Module(bytes);
        made.push(...Module.exports(module).map(({name}) => name));
        return module }})"""
OLD_WASM = "WebAssembly.Module = function () { throw new WebAssembly.CompileError() }"
ON_DEVICE = re.compile(r"/t/bell\?id=0\w{19}$")
ON_SERVER = re.compile(r"/t/\w{20}$")


def view_of(page):
    return run(
        page,
        """const {id, token} = history.state;
        return kit.request("GET", `/api/tables/${id}`, {token})""",
    )


def test_a_first_visit_loads_none_of_it_and_its_table_stays_on_the_server(page):
    fetched = []
    page.on("request", lambda sent: fetched.append(sent.url))
    start(page)
    asked = keep(page)
    page.reload()
    drop(page, "5")
    finish_dive(page, 1)
    expect(page).to_have_url(ON_SERVER)
    assert asked
    assert not [url for url in fetched if "/device/" in url or "/runtime/" in url]


def test_a_game_outlasts_a_reload_a_second_tab_and_a_killed_one(page):
    asked = keep(page)
    start(page, level="normal")
    expect(page).to_have_url(ON_DEVICE)
    drop(page, "5")
    finish_dive(page, 1)
    before = view_of(page)
    page.reload()
    expect(page.locator(WEIGHT).first).to_be_visible()
    assert view_of(page) == before

    other = page.context.new_page()
    other.emulate_media(reduced_motion="reduce")
    other.goto(page.url)
    drop(other, "9")
    finish_dive(other, 2)
    after = view_of(other)
    other.close()
    finish_dive(page, 2)
    assert view_of(page) == after
    assert [dive["plays"][0] for dive in after["dives"]] == ["5", "9"]

    page.goto("/")
    expect(page.locator(f"a[href$='/t/bell?id={after['id']}']")).to_be_visible()

    # Each of these pages wakes from the same snapshot.
    cargoes = set()
    for _ in range(2):
        start(page)
        cargoes.add(view_of(page)["cargo"])
    assert len(cargoes) == 2
    assert not asked


def test_a_new_runtime_takes_up_the_old_ones_table(page):
    def as_a_later_release(route):
        response = route.fetch()
        route.fulfill(response=response, json={**response.json(), "id": "later"})

    keep(page)
    start(page, level="normal")
    before = view_of(page)
    page.context.route("**/runtime/manifest.json", as_a_later_release)
    page.reload()
    expect(page.locator(WEIGHT).first).to_be_visible()
    assert view_of(page) == before


def test_nothing_is_compiled_in_the_background_or_with_wasm_gc_since_both_crash_webkit(page):
    asked = keep(page)
    in_workers(page, f"{NO_BACKGROUND_COMPILING}; {LIST_MODULES}")
    start(page, level="normal")
    expect(page).to_have_url(ON_DEVICE)
    assert not asked
    exported = set(page.workers[0].evaluate("made"))
    assert "PyObject_Call" in exported
    assert not exported & {"Jsv_GetError_import", "trampoline_call"}


def test_a_damaged_snapshot_is_replaced_and_a_table_outlasts_its_released_expiry(page):
    keep(page)
    start(page, level="normal")
    before = view_of(page)
    wait_until(lambda: run(page, stored_keys("snapshots")))
    run(page, changed("snapshots", "row.memory.fill(7, 5e6, 15e6)"))
    run(page, changed("tables", "row.until = 1"))
    page.reload()
    expect(page.locator(WEIGHT).first).to_be_visible()
    assert view_of(page) == before
    whole = changed("snapshots", "found = row.memory.subarray(5e6, 15e6).some((n) => n !== 7)")
    wait_until(lambda: run(page, whole))


def test_an_unfinished_game_outlasts_any_number_of_finished_ones(page):
    keep(page)
    start(page)
    before = view_of(page)
    last_dive = {"game": "bell", "seats": ["you", "cpu:easy"], "options": {"record": after(8)}}
    run(page, PLAY, last_dive)
    copies = "for (let n = 0; n < 198; n++) at.source.put({over: true, until: 9e12}, `z${n}`)"
    run(page, changed("tables", copies))
    for _ in range(2):
        run(page, PLAY, last_dive)
    assert len(run(page, stored_keys("tables"))) == 200
    assert view_of(page) == before


def test_two_frames_on_one_page_do_not_take_each_others_start_for_a_crash(page, server):
    keep(page)
    page.goto("/robots.txt")
    page.evaluate("sessionStorage.setItem('yomiai:risking', 'start')")

    def framable(route):
        route.fulfill(body=route.fetch().text(), content_type="text/html")

    page.route("**/faq", framable)
    page.route("**/blog", lambda route: route.fulfill(body="<html><iframe src=/faq></iframe>"))
    page.goto("/blog")
    assert run(page.frames[1], "await kit.device(); return kit.deviceFailure()") is None


def test_the_try_after_a_crash_does_not_wake_from_the_same_snapshot(page):
    keep(page)
    start(page, level="normal")
    before = wait_until(lambda: run(page, stored_keys("snapshots")))
    page.goto("/faq")
    page.evaluate("sessionStorage.setItem('yomiai:risking', 'start')")
    page.go_back()
    page.get_by_role("dialog").locator(".primary").click()
    expect(page.locator(WEIGHT).first).to_be_visible()
    wait_until(lambda: run(page, stored_keys("snapshots")) not in ([], before))


def test_a_first_hard_game_needs_no_second_worker(page):
    keep(page)
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto("/faq")
    assert run(page, PLAY, {"game": "bell", "seats": ["you", "cpu:hard"]}).count(":") == 9
    assert len(workers) == 1


def test_full_storage_is_said_and_loses_nothing(page):
    keep(page)
    start(page)
    before = view_of(page)
    (worker,) = page.workers
    # Like Chromium's own, the error has no stack.
    worker.evaluate(
        "() => { IDBObjectStore.prototype.put = () => { throw {name: 'QuotaExceededError'} } }"
    )
    drop(page, "5")
    expect(page.locator(".toast")).to_contain_text("storage is full")
    expect(weight(page, 5)).to_be_enabled()
    assert view_of(page) == before


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        ("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }", "save a game"),
        (OLD_WASM, "could not run the game"),
    ],
    ids=["blocked storage", "an old browser"],
)
def test_a_device_that_cannot_play_says_so_and_uses_the_server(page, trouble, words):
    keep(page)
    in_workers(page, trouble)
    page.goto("/bell#play")
    expect(page.locator(".toast")).to_contain_text(re.compile(f"{words}.*Using the server"))
    expect(page).to_have_url(ON_SERVER)


def test_a_tab_that_died_while_starting_tries_again_only_when_asked(page):
    keep(page)
    start(page)
    address = page.url
    page.goto("/faq")
    # What a tab finds when the browser has ended it and loaded it again.
    page.evaluate("sessionStorage.setItem('yomiai:risking', 'start')")
    for _ in range(2):
        page.goto(address)
        expect(page.get_by_role("dialog")).to_contain_text("could not start here")
        assert not page.workers
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(WEIGHT).first).to_be_visible()
