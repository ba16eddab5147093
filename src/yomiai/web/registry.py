"""The games that this server offers. A new game adds its line here."""

from yomiai.web import bell, million

SITES = (bell.SITE, million.SITE)
