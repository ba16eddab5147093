"""Templates, strings and static files: all that pages are made from."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from yomiai.web.render.assets import Assets
from yomiai.web.render.languages import LANGUAGES, Catalogue

SITE = Path(__file__).parent.with_name("site")


class PageSources:
    """The site's own files, and each game's from its folder."""

    def __init__(self, games: Mapping[str, Path]) -> None:
        self._games = games
        locales = [folder / "locales" for folder in (SITE, *games.values())]
        self.catalogues = {lang: Catalogue(lang, locales) for lang in LANGUAGES}
        # A game's files are as deep under games/NAME/ as under NAME/static/, so a script's
        # relative imports hold in the browser and, through `rootDirs`, for the type checker.
        static = {f"games/{name}/": folder / "static" for name, folder in games.items()}
        self.assets = Assets({"": SITE / "static", **static})

    @cached_property
    def templates(self) -> Environment:
        games = {name: FileSystemLoader(each / "templates") for name, each in self._games.items()}
        return Environment(
            loader=ChoiceLoader([FileSystemLoader(SITE / "templates"), PrefixLoader(games)]),
            autoescape=True,
            auto_reload=False,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )

    @cached_property
    def _template_names(self) -> list[str]:
        return self.templates.list_templates()

    def parts(self, place: str) -> list[str]:
        """The templates that the games add to a shared page: `parts/PLACE/*` in their folders."""
        return [
            name
            for game in self._games
            for name in self._template_names
            if name.startswith(f"{game}/parts/{place}/")
        ]

    def read_again(self) -> "PageSources":
        return PageSources(self._games)
