"""The words of the pages and their scripts, in Japanese and English."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from gettext import c2py
from io import StringIO
from pathlib import Path

from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po
from starlette.requests import Request

LANGUAGES = ("ja", "en")

Words = str | list[str]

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


@lru_cache(256)
def _parse(text: str, lang: str) -> dict[str, Words]:
    """Remembered, so that `--reload` parses only the files that have changed."""
    found: dict[str, Words] = {}
    for message in read_po(StringIO(text), lang, abort_invalid=True):
        key = message.id if isinstance(message.id, str) else message.id[0]
        if key and message.string:
            words = message.string
            found[key] = words if isinstance(words, str) else list(words)
    return found


class Catalogue:
    """One language, from every file for it in the folders. A plural string is a list of forms."""

    def __init__(self, lang: str, folders: Sequence[Path] | None = None) -> None:
        if folders is None:
            folders = sorted(Path(__file__).parents[1].glob("**/locales"))
        self._files = [path for folder in folders for path in sorted(folder.glob(f"{lang}/*.po"))]
        self._lang = lang
        self._form: Callable[..., int] = c2py(get_plural(lang).plural_expr)

    @cached_property
    def strings(self) -> dict[str, Words]:
        found: dict[str, Words] = {}
        for path in self._files:
            more = _parse(path.read_text(encoding="utf-8"), self._lang)
            if twice := found.keys() & more.keys():
                raise ValueError(f"{path} gives {min(twice)} a second time")
            found |= more
        return found

    def text(
        self, key: str, params: Mapping[str, object], quote: Callable[[object], str] = str
    ) -> str:
        """A string with its placeholders filled. `n` picks a plural's form."""
        words = self.strings[key]
        if not isinstance(words, str):
            words = words[self._form(params["n"])]
        return _PLACEHOLDER.sub(
            lambda found: quote(params[found[1]]) if found[1] in params else found[0], words
        )
