"""The runtime as it is shipped gives the values that CPython does."""

from datetime import UTC, datetime

import pytest

from tests.browser.device.support import PLAY, ask_all, in_workers, keep
from tests.browser.kit import run
from tests.ranked import marked_games
from tests.support import ROOT, vectors

LATER = datetime(2027, 6, 1, tzinfo=UTC).timestamp() * 1000


def test_the_solvers_vectors(page):
    asked, known = keep(page), vectors("bell-values")
    page.goto("/faq")
    found = ask_all(page, [("POST", "bell/position", {"record": v["record"]}) for v in known])
    assert [each["value"] for each in found] == pytest.approx([v["value"] for v in known], abs=1e-6)
    assert not asked


def test_a_month_of_dailies_without_numpy(page):
    def days(name):
        lines = (ROOT / f"tests/vectors/daily-{name}.txt").read_text(encoding="utf-8").splitlines()
        return [line.split(" | ")[:4] for line in lines]

    asked, fetched, known = keep(page), [], days("first-crew")[-24:] + days("graded")[:7]
    page.context.on("request", lambda sent: fetched.append(sent.url))
    in_workers(
        page,
        f"{{ const began = Date.now(), now = Date.now; Date.now = () => now() - began + {LATER} }}",
    )
    page.goto("/faq")
    found = ask_all(page, [("GET", f"bell/daily?date={day[0]}") for day in known])
    assert [[str(day[k]) for k in ("date", "cargo", "captain", "best")] for day in found] == known
    assert not asked
    assert [url for url in fetched if "/wasm-" in url]
    assert not [url for url in fetched if "/numpy-" in url]


def test_every_other_job_finds_its_modules(page):
    """The runtime has only what the build saw imported."""
    asked = keep(page)
    page.goto("/faq")
    history = [{"record": game["record"], "side": 0} for game in vectors("bell-games")[:8]]
    table = {"game": "bell", "seats": ["you", "cpu:rival"], "options": {"history": history}}
    record = run(page, PLAY, table)
    million = run(page, PLAY, {"game": "million", "seats": ["you", "cpu:hard"]})
    review, tells, puzzle, rank, luck = ask_all(
        page,
        [
            ("POST", "bell/review", {"record": record}),
            ("POST", "bell/tells", {"history": history}),
            ("POST", "bell/puzzle", {"seed": 1}),
            ("POST", "bell/rank", {"history": marked_games("hard")[:3]}),
            ("POST", "million/review", {"record": million}),
        ],
    )
    assert (len(review["dives"]), tells["games"]) == (9, 8)
    assert puzzle["winning"]
    assert rank["kyu"] == 8
    assert sorted(luck["end"]) == [0, 100]
    assert not asked
