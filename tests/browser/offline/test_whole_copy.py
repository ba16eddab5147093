"""What is stored is whole, or is fetched again."""

from tests.browser.offline.hosts import html
from tests.browser.offline.support import build_shown, everything, keep, nothing, status, update
from tests.servers import wait_until

STORED = """const [name] = arguments;
    return (async () => {
        const found = [];
        for (const cacheName of await caches.keys()) {
            const cache = await caches.open(cacheName);
            for (const key of await cache.keys()) {
                if (!cacheName.includes(" release ") || !key.url.includes(name)) continue;
                // The worker may have dropped a spoilt file since it was listed.
                const file = await cache.match(key);
                if (file) found.push([key.url, (await file.blob()).size]);
            }
        }
        return found;
    })()"""
# As the first release could leave a copy: half files, and a state with no count of them.
SPOIL = """const names = [...arguments];
    return (async () => {
        const {current} = await (await caches.match("/games/state")).json();
        const state = new Response(JSON.stringify({wanted: true, current}));
        await (await caches.open("yomiai /games/ state")).put("/games/state", state);
        const cache = await caches.open(`yomiai /games/ release ${current}`);
        for (const key of await cache.keys()) {
            if (!names.some((name) => key.url.includes(name))) continue;
            const whole = await cache.match(key);
            const body = await whole.blob();
            await cache.put(key, new Response(body.slice(0, body.size / 2), whole));
        }
    })()"""
EMPTY = "return caches.keys().then((all) => Promise.all(all.map((name) => caches.delete(name))))"


def size_on_host(site, name):
    return next(len(body) for at, body in site.behind.exports[site.release].items() if name in at)


def test_a_short_file_never_counts_and_is_fetched_again_past_the_browsers_cache(phone, pages):
    phone.goto(f"{pages.games}/faq/")
    for name in ("/device.js", "/wasm-", "/t/bell/"):
        pages.short = lambda path, name=name: name in path
        status(phone, "keep")
        ended = wait_until(lambda: not (now := status(phone))["loading"] and now)
        assert (ended["kept"], ended["wrongFile"]) == (False, True), name
    pages.short = nothing
    keep(phone, pages)
    for name in ("/wasm-", "/device.js"):
        assert [size for _, size in phone.run(STORED, name)] == [size_on_host(pages, name)]


def test_a_host_may_add_a_script_of_its_own_to_each_page(chromium, pages):
    page = pages.behind.exports[0]["records/index.html"].decode()
    counted = html(200, page.replace("</body>", "<script src=/count.js></script></body>"))
    pages.instead = lambda path: "/records/index.html" in path and counted
    keep(chromium, pages)


def test_a_spoilt_copy_is_mended_by_the_next_release_and_passes_nothing_on(phone, pages):
    keep(phone, pages)
    phone.run(SPOIL, "/wasm-", "/kit.js", "/kept/faq")
    # From a page that is not ours, as when the copy's own scripts cannot run.
    phone.goto(f"{pages.games}/licences.txt")
    pages.release = 1
    update(phone)
    build = pages.behind.builds[1]
    sizes = wait_until(lambda: [n for at, n in phone.run(STORED, "/wasm-") if build in at])
    assert sizes == [size_on_host(pages, "/wasm-")]
    phone.until("caches.match('/games/state').then((all) => all.json()).then(({items}) => items)")
    pages.cut = everything
    assert build_shown(phone, pages) == build


def test_a_copy_that_is_damaged_or_erased_on_the_phone_comes_back(chromium, pages):
    keep(chromium, pages)
    chromium.run(SPOIL, "/kit.js", "/kept/faq")
    keep(chromium, pages)
    whole = [size_on_host(pages, "/kit.js")]
    wait_until(lambda: [size for _, size in chromium.run(STORED, "/kit.js")] == whole)
    wait_until(lambda: (found := status(chromium))["kept"] and not found["loading"])

    # With no page of ours open: one that saw it would leave the download to the next game.
    chromium.goto(f"{pages.games}/licences.txt")
    chromium.run(EMPTY)
    chromium.goto(f"{pages.games}/faq/")
    assert "had been erased" in chromium.text(".toast")
    pages.cut = everything
    chromium.goto(f"{pages.games}/records/")
    chromium.find(".masthead")


def test_a_failed_update_is_told_and_can_be_tried_again(chromium, pages):
    keep(chromium, pages)
    pages.release, pages.short = 1, lambda path: path.endswith("/base.css")
    update(chromium)
    assert "new version did not arrive" in chromium.text(".not-kept")
    assert build_shown(chromium, pages) == pages.behind.builds[0]
    wait_until(lambda: not status(chromium)["loading"])
    assert not chromium.page.locator(".not-kept").count(), "once a day is enough"

    chromium.run("localStorage.removeItem('yomiai:update-told:/games')")
    chromium.goto(f"{pages.games}/faq/")
    chromium.find(".not-kept")
    pages.short = nothing
    chromium.click(".not-kept .button")
    assert "next page" in chromium.text(".toast")
    assert build_shown(chromium, pages) == pages.behind.builds[1]
