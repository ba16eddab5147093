"""A browser that keeps the app, and Workers that meet the troubles of a phone."""

from tests.browser.kit import run

KEEP = "location.host && localStorage.setItem('yomiai:kept-app:', '1')"
WEIGHT = "button.slot[aria-disabled=false]"

ASK = """const ask = async (method, path, body, token) => {
    for (;;) {
        const answer = await kit.request(method, `/api/${path}`, {body, token});
        if (!answer.stage) return answer;
        await new Promise((done) => setTimeout(done, 100));
    }
};"""
PLAY = f"""{ASK}
const {{id, token}} = await ask("POST", "tables", arg);
for (;;) {{
    const {{over, turn, legal, thinking, record}} = await ask("GET", `tables/${{id}}`, null, token);
    if (over) return record;
    if (thinking?.stage === "failed") throw new Error("the solver failed");
    const move = {{turn, action: legal[0]}};
    if (legal.length) await ask("POST", `tables/${{id}}/actions`, move, token);
    else await new Promise((done) => setTimeout(done, 100));
}}"""
"""Plays the table `arg` to its end, and gives its record."""


def stored_keys(store):
    """A script's body that gives the keys in one of the device's stores."""
    return f"""return new Promise((done) => {{
        indexedDB.open("yomiai").onsuccess = ({{target: {{result: db}}}}) => {{
            const keys = db.transaction("{store}").objectStore("{store}").getAllKeys();
            keys.onsuccess = () => done(keys.result);
            db.close();
        }};
    }})"""


def changed(store, code):
    """A script's body that runs `code` on a store's first `row`, saves it, and gives `found`."""
    return f"""return new Promise((done) => {{
        indexedDB.open("yomiai").onsuccess = ({{target: {{result: db}}}}) => {{
            let found;
            const change = db.transaction("{store}", "readwrite");
            const first = change.objectStore("{store}").openCursor();
            first.onsuccess = ({{target: {{result: at}}}}) => {{
                const row = at.value;
                {code};
                at.update(row);
            }};
            change.oncomplete = () => done(found);
            db.close();
        }};
    }})"""


def keep(page):
    """As if the app were kept. Gives a list that fills with any request to the server's API."""
    page.context.add_init_script(KEEP)
    asked = []
    page.context.on("request", lambda sent: "/api/" in sent.url and asked.append(sent.url))
    return asked


def in_workers(page, code):
    """Run `code` first in each Worker."""

    def prepend(route):
        response = route.fetch()
        route.fulfill(response=response, body=f"{code};{response.text()}")

    page.context.route("**/worker.js", prepend)


def ask_all(page, requests):
    body = "const all = []; for (const each of arg) all.push(await ask(...each)); return all"
    return run(page, ASK + body, requests)
