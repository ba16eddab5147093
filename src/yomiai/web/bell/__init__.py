"""Salvage Bell's pages."""

from yomiai.games.bell.game import SalvageBell
from yomiai.web.bell import daily, guide, play, review
from yomiai.web.game_site import GameSite

SITE = GameSite(
    SalvageBell(),
    (play.router, daily.router, guide.router, review.router),
    lambda options: "daily/play.html" if options["daily"] else "bell/play.html",
)
