"""What the web needs to know of a game."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from fastapi import APIRouter, Request

from yomiai.games.contract import Game, Json


class SoloPage(NamedTuple):
    """A page that is one file whatever its query, so that it can be exported or kept on a phone."""

    template: str
    context: Mapping[str, Any] = MappingProxyType({})
    read_link: Callable[[Request], Awaitable[Json]] | None = None
    """The answer that its script would ask for first. The server puts it in the page, as `link`.

    With any `problems` in it, the page's status is 422.
    """


class GameSite(NamedTuple):
    game: Game[Any]
    routers: Sequence[APIRouter]
    table_template: Callable[[Json], str]
    """The template that shows a table with these settled options."""
    tabs: Mapping[str, str]
    """For the site's bar: each page's name, and its icon as a 24 by 24 SVG path."""
    guides: Mapping[str, str] = MappingProxyType({})
    """For the footer: each page's path, and the key of its label."""
    facts: Callable[[Request], Json] = lambda request: {}
    """What any template can find in `facts.NAME`, for the pages that the game does not route."""
    elsewhere: Path | None = None
    """Its `templates/`, `static/` and `locales/`, if they are not in `web/games/NAME/`."""
    answers: Mapping[str, type[Any]] = MappingProxyType({})
    """For the OpenAPI document: the shapes of the answers to its questions, by path."""
    kinds: Mapping[str, str] = MappingProxyType({})
    """The template of each kind of table that its scripts name, if it has more than one."""
    pages: Mapping[str, SoloPage] = MappingProxyType({})
    """By path, its pages that need no server. They need no router either."""

    @property
    def device_pages(self) -> Mapping[str, str]:
        """By kind, the templates for tables on a device, whose options the server never sees."""
        return self.kinds or {self.game.name: self.table_template({})}

    @property
    def folder(self) -> Path:
        return self.elsewhere or Path(__file__).with_name("games") / self.game.name
