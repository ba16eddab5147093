from datetime import UTC, datetime

import pytest

from tests.players import ask, ok, problem, sit
from tests.web.games.bell.support import codes, link_in
from yomiai.games.bell.captains import HABITS
from yomiai.web.render.languages import LANGUAGES, Catalogue

API = "/api/bell/daily"


@pytest.fixture(autouse=True)
def last_second_of_march_6(clock):
    clock.now = datetime(2026, 3, 6, 14, 59, 59, tzinfo=UTC)


def test_the_api_gives_the_puzzle_and_the_time_but_no_line(client, clock):
    response = client.get(API)
    assert response.headers["cache-control"] == "no-store"
    assert ok(response) == {
        "date": "2026-03-06",
        "cargo": "5b 3m 4 2 1c 4 5 2m 3",
        "captain": "collector",
        "best": 27,
        "star_margins": [1, 15, 23],
        "today": "2026-03-06",
        "now": "2026-03-06T14:59:59Z",
        "next_at": "2026-03-07T00:00:00+09:00",
    }
    clock.advance(seconds=1)
    assert ok(client.get(API))["date"] == "2026-03-07"
    past = ok(client.get(API, params={"date": "２０２６年３月６日"}))
    assert (past["date"], past["today"]) == ("2026-03-06", "2026-03-07")


@pytest.mark.parametrize(
    ("day", "code"),
    [("2026-03-07", "future_date"), ("2025-12-31", "before_first_day"), ("<b>", "bad_date")],
)
def test_every_route_refuses_a_day_without_an_open_puzzle(client, day, code):
    assert problem(client.get(API, params={"date": day})) == (422, code)
    assert problem(ask(client, "you", "captain", daily=day)) == (422, code)
    assert codes(link_in(client.get("/daily", params={"date": day}))) == [code]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_page_shows_every_captain_without_a_script(client, lang):
    markup = client.get("/daily", params={"lang": lang}).text.partition("page-data")[0]
    for captain in HABITS:
        habit = Catalogue(lang).text(f"daily.{captain}.habit", {})
        assert markup.count(habit) == 1
        assert "{usual}" in Catalogue(lang).strings[f"daily.{captain}.why"]
        portrait = next(part for part in markup.split('"') if part.endswith(f"/{captain}.svg"))
        assert client.get(portrait).text.startswith("<svg")


def test_a_game_belongs_to_the_day_on_which_it_was_started(host, clock):
    player = sit(host, "you", "captain", daily="today")
    clock.advance(minutes=5)
    for play in ["9", "8", "7", "1+6", "-", "2", "3", "4", "5"]:
        view = player.play(play)
    assert view["daily"] == {
        "date": "2026-03-06",
        "captain": "collector",
        "best": 27,
        "on_its_day": True,
        "margin": 27,
        "percent": 100,
        "stars": 3,
    }
    assert not sit(host, "you", "captain", daily="2026-03-06").view()["daily"]["on_its_day"]


def test_a_graded_day_shows_its_grade_and_gives_the_planner_its_rules(client, clock):
    clock.now = datetime(2026, 12, 28, 3, tzinfo=UTC)
    assert ok(client.get(API))["grade"] == 1
    page = client.get("/daily", params={"lang": "en"})
    assert "<title>Today’s Salvage, December 28, 2026" in page.text
    assert link_in(page)["puzzle"]["grade"] == 1
    assert link_in(page)["plan_rules"] == {
        "weights": [*range(1, 10)],
        "may_ring": [True] * 7 + [False] * 2,
        "after_bell": "-",
    }
