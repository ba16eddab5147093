"""The games that this server offers: the only list of them."""

from importlib import import_module

from yomiai.web.game_site import GameSite

NAMES = ("bell", "million")

SITES: tuple[GameSite, ...] = tuple(import_module(f"{__name__}.{name}").SITE for name in NAMES)
