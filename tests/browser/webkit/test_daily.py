from datetime import UTC, datetime

import pytest

from yomiai.games.bell import daily
from yomiai.games.bell.captains import HABITS
from yomiai.games.bell.daily.lines import first_stage, lines_reaching
from yomiai.web.render.languages import Catalogue


@pytest.fixture
def server(live, clock):
    clock.now = datetime(2026, 12, 28, 3, tzinfo=UTC)
    return live


def test_a_plan_is_pencilled_in_and_plays_itself_to_par(phone, server, clock):
    _, manifest, captain, best = daily.puzzle(clock.now.date())
    phone.goto(f"{server.url}/daily?lang=ja")
    assert phone.box(".grade svg").height < 30
    phone.find(".launch button")
    phone.click("#desk summary")
    for play in next(lines_reaching(first_stage(manifest, captain), best)):
        if len(play) == 2:
            phone.click(".plan-tools button")
        for weight in play:
            phone.click(f".plan-rack button:nth-child({weight})")
    phone.click(".plan-buttons .sea")

    # The weight for this dive is drawn on top of the highlight.
    mark = phone.find(".is-now .manifest-plan")
    on_top = """const {x, y, width, height} = arguments[0].getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === arguments[0]"""
    assert phone.run(on_top, mark)
    phone.run("setInterval(() => document.querySelector('.is-skip')?.click(), 100)")
    phone.until("document.querySelector('.haul')", 120)
    assert phone.text(".par-ribbon") == "パー達成"
    assert "難度 1/7" in phone.run("return document.querySelector('.share-text').value")
    assert phone.run("return document.documentElement.scrollWidth") == 390


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_drop_is_on_a_short_screen_under_the_longest_habit(phone, server, lang):
    habits = [Catalogue(lang).text(f"daily.{each}.habit", {}) for each in HABITS]
    phone.resize(375, 553)
    phone.goto(f"{server.url}/daily?lang={lang}")
    phone.find(".launch button")
    phone.click("#desk summary")
    phone.click(".plan-rack button")
    phone.click(".launch .primary")
    phone.run("arguments[0].textContent = arguments[1]", phone.find(".habit"), max(habits, key=len))
    assert phone.box(".hand-drop").bottom <= 553
