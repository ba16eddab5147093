"""Salvage Bell's pages."""

from yomiai.games.bell.game import SalvageBell
from yomiai.web.game_site import GameSite
from yomiai.web.games.bell.answers import ANSWERS
from yomiai.web.games.bell.pages import PAGES, home_facts

TABS = {
    "bell": "M4 18c2-2 2-4.5 2-7a6 6 0 0 1 12 0c0 2.5 0 5 2 7zM10 21h4M12 5V2.5",
    "daily": (
        "M6.5 15a5.5 5.5 0 0 1 11 0M2 15h20M12 3v3M4 7l2 2M20 7l-2 2M4 20q2-2 4 0t4 0 4 0 4 0"
    ),
}

GUIDES = {
    "/bell/rules": "common.nav.bell_rules",
    "/bell/tips": "common.nav.tips",
    "/faq": "common.nav.faq",
}

KINDS = {"bell": "bell/play.html", "daily": "bell/daily/play.html"}

SITE = GameSite(
    SalvageBell(),
    (),
    lambda options: KINDS["daily" if options["daily"] else "bell"],
    TABS,
    GUIDES,
    home_facts,
    answers=ANSWERS,
    kinds=KINDS,
    pages=PAGES,
)
