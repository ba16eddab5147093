"""The Million Game's pages."""

from yomiai.games.million.game import MillionGame
from yomiai.games.million.house import CHOICES, LAST_LAP, MAX_RATES, PRESETS, SQUARES, STANDARD
from yomiai.games.million.rules import SEAT_COUNTS
from yomiai.web.game_site import GameSite, SoloPage

TABS = {
    "million": (
        "M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4zM8 "
        "7.5a.5.5 0 1 0 .01 0M12 11.5a.5.5 0 1 0 .01 0M16 15.5a.5.5 0 1 0 .01 0"
    ),
}
GUIDES = {"/million/rules": "common.nav.million_rules"}
FORM = {
    "presets": {name: rules.as_json() for name, rules in PRESETS.items()},
    "choices": CHOICES,
    "last_lap": LAST_LAP,
    "max_rates": MAX_RATES,
    "min_seats": min(SEAT_COUNTS),
    "max_seats": max(SEAT_COUNTS),
}
PAGES = {
    "/million": SoloPage("million/play.html"),
    "/million/rules": SoloPage("million/rules.html", {"house": STANDARD}),
    "/million/paper": SoloPage("million/paper.html", {"squares": SQUARES}),
    "/million/review": SoloPage("million/review.html"),
}

SITE = GameSite(
    MillionGame(),
    (),
    lambda options: "million/play.html",
    TABS,
    GUIDES,
    lambda request: FORM,
    pages=PAGES,
)
