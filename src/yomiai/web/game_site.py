"""What the web needs to know of a game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from fastapi import APIRouter

from yomiai.games.contract import Game, Json


class GameSite(NamedTuple):
    game: Game[Any]
    routers: Sequence[APIRouter]
    table_template: Callable[[Json], str]
    """The template that shows a table with these settled options."""
    tabs: Mapping[str, str]
    """For the site's bar: each page's name, and its icon as a 24 by 24 SVG path."""
