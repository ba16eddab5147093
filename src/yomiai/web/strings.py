"""The words of the pages and their scripts, in Japanese and English."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from babel.messages.pofile import read_po
from starlette.requests import Request

FOLDER = Path(__file__).with_name("locales")
LANGUAGES = ("ja", "en")

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def language(request: Request) -> str:
    """The reader's own choice, else the browser's. Link previews name none, and get Japanese."""
    for chosen in (request.query_params.get("lang"), request.cookies.get("lang")):
        if chosen in LANGUAGES:
            return str(chosen)
    wanted = re.findall(
        r"([a-z]+)[a-z0-9-]*(?:\s*;\s*q=([01](?:\.[0-9]*)?))?",
        request.headers.get("accept-language", "").lower()[:200],
    )
    spoken = [(tag, float(weight or 1)) for tag, weight in wanted if tag in LANGUAGES]
    if spoken:
        return str(max(spoken, key=lambda pair: pair[1])[0])
    return "en" if wanted else "ja"


class Catalogue:
    """One language. A key begins with its domain, which names the file that holds it."""

    def __init__(self, lang: str) -> None:
        self._folder = FOLDER / lang
        self._domains: dict[str, dict[str, str]] = {}

    def domain(self, name: str) -> dict[str, str]:
        if name not in self._domains:
            with (self._folder / f"{name}.po").open(encoding="utf-8") as file:
                messages = read_po(file, abort_invalid=True)
            self._domains[name] = {str(m.id): str(m.string) for m in messages if m.id}
        return self._domains[name]

    def text(
        self, key: str, params: Mapping[str, object], quote: Callable[[object], str] = str
    ) -> str:
        strings = self.domain(key.partition(".")[0])
        singular = strings.get(f"{key}.one") if params.get("n") == 1 else None
        return _PLACEHOLDER.sub(
            lambda found: quote(params[found[1]]) if found[1] in params else found[0],
            singular or strings[key],
        )
