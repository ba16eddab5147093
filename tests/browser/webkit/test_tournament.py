import httpx

from tests.browser.tournament.support import hall_of
from tests.entrants import hold
from tests.players import ok

# Where the sign and the digits of "+100" are drawn, after a right-to-left name.
SIGN_AND_DIGITS = """return import(document.querySelector("script[src$='/kit.js']").src)
        .then(({h, named}) => {
            const line = document.body.appendChild(h("p", null, `${named("שרה")} +100`));
            const text = line.lastChild.lastChild;
            return [1, 2].map((at) => {
                const range = new Range();
                range.setStart(text, at);
                range.setEnd(text, at + 1);
                return range.getBoundingClientRect().left;
            });
        })"""


def test_an_entrant_joins_reads_the_rules_and_is_called_to_the_table(phone, server):
    with httpx.Client(base_url=server.url, timeout=30) as http:
        host, _ = hold(http, ["שרה", "Ben", "Cho"], clock=600)
        phone.goto(f"{hall_of(host)}?lang=ja")
        phone.find(".naming input").send_keys("Aki")
        phone.click(".naming button")
        assert "エントリー完了" in phone.text(".welcome")
        sign, digits = phone.run(SIGN_AND_DIGITS)
        assert sign < digits

        phone.click(".asides a[href$='/rules']")
        phone.until("location.pathname === '/bell/rules'")
        ok(host.pair(1))
        phone.find(".bell-table")
        assert 500 < int(phone.text(".move-clock")) <= 600
        phone.click(".hand button[aria-label*='4']")
        phone.click(".hand-drop")
        phone.until("document.querySelector('.move-clock:not(.yours)')")

        ok(host.end_round(1))
        assert "1手も打たなかった" in phone.text(".rematch")
        phone.click(".rematch a")
        assert phone.text(".welcome h2") == "勝ちました！"
        assert phone.run("return document.documentElement.scrollWidth <= innerWidth")
