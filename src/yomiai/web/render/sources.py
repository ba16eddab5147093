"""Templates, strings and static files: all that pages are made from."""

from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from yomiai.web.render.assets import Assets
from yomiai.web.render.languages import LANGUAGES, Catalogue, Words

WEB = Path(__file__).parents[1]
SITE = WEB / "site"
DIST = WEB / "dist"


class PageSources:
    """The site's own files, and each game's from its folder."""

    def __init__(self, games: Mapping[str, Path]) -> None:
        self._games = games
        locales = [folder / "locales" for folder in (SITE, *games.values())]
        self.catalogues = {lang: Catalogue(lang, locales) for lang in LANGUAGES}
        if not DIST.is_dir():
            raise FileNotFoundError(f"{DIST} is not built: install with pip, or run `make bundle`")
        # The bundler has not seen a game from outside the package, so its files go as they are.
        self._static = {"": DIST} | {
            f"games/{name}/": folder / "static"
            for name, folder in games.items()
            if not folder.is_relative_to(WEB)
        }
        self.assets = Assets(self._static, games)
        self.script_strings = cache(self._script_strings)

    def _script_strings(self, lang: str, domain: str) -> dict[str, Words]:
        """Those whose keys begin with these dotted words, less what only templates use."""
        return {
            key: words
            for key, words in self.catalogues[lang].strings.items()
            if f"{key}.".startswith(f"{domain}.") and key.startswith(self.assets.key_starts)
        }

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

    def edited(self) -> str:
        """When a file that pages are made from last changed."""
        homes = (SITE, *self._games.values())
        folders = [home / part for home in homes for part in ("templates", "locales")]
        folders += self._static.values()
        return str(max(path.stat().st_mtime_ns for each in folders for path in each.rglob("*")))

    def read_again(self) -> "PageSources":
        return PageSources(self._games)
