"""`--site FILE`: a publisher's name, games and links, from TOML."""

import re
import tomllib
from collections.abc import Collection
from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

import typer

from yomiai.cli.paths import expanded
from yomiai.cli.records import fail
from yomiai.cli.text import decode
from yomiai.games.errors import GameError
from yomiai.web.settings import Publisher

MAX_FILE = 16 * 1024
LONGEST = {"name": 40, "line": 200, "link": 500, "share": 500}
KEYS = [field.name for field in fields(Publisher)]

SiteOption = Annotated[
    Path | None,
    typer.Option(
        "--site", metavar="FILE", envvar="YOMIAI_SITE", help="TOML with your name, games and links."
    ),
]


def read_site(path: Path | None) -> Publisher:
    from yomiai.web.games import SITES

    if path is None:
        return Publisher()
    try:
        with expanded(path).open("rb") as file:
            return _publisher(file.read(MAX_FILE + 1), [site.game.name for site in SITES])
    except OSError as error:
        fail(f"{path}: {error.strerror}")
    except (GameError, ValueError, RecursionError) as error:
        fail(f"{path}: {error}")


def _publisher(data: bytes, known: Collection[str]) -> Publisher:
    if len(data) > MAX_FILE:
        raise ValueError(f"a site's file takes at most {MAX_FILE // 1024} KB")
    given: dict[str, Any] = {}
    for key, value in tomllib.loads("\n".join(map(_as_toml, decode(data).split("\n")))).items():
        if key not in KEYS:
            raise ValueError(f"{key!r} is not a setting; they are {', '.join(KEYS)}")
        given[key] = _games(value, known) if key == "games" else _text(key, value)
    return Publisher(**given)


def _as_toml(line: str) -> str:
    """Undoes a Japanese keyboard's spaces and quotes around a value, and leaves the value alone."""
    parts = re.fullmatch(r"(\w+)\s*[=＝]\s*(.*)", line.strip())
    if not parts:
        return line.strip()
    key, value = parts.groups()
    if key == "games":
        value = value.translate(str.maketrans("“”＂「」［］，、\u3000", '"""""[],, '))
    elif quoted := re.fullmatch(r"[“”＂「](.*)[“”＂」]", value):
        value = f"'''{quoted[1]}'''"
    return f"{key} = {value}"


def _games(value: object, known: Collection[str]) -> tuple[str, ...]:
    names = [value] if isinstance(value, str) else value
    if not (isinstance(names, list) and names):
        raise ValueError(f"games must list one or more of {', '.join(known)}")
    for name in names:
        if name not in known:
            raise ValueError(f"games: {name!r} is not one of {', '.join(known)}")
    return tuple(dict.fromkeys(names))


def _text(key: str, value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{key} must be text, in quotes")
    text = " ".join(value.split())
    if len(text) > LONGEST[key]:
        raise ValueError(f"{key} takes at most {LONGEST[key]} characters")
    if re.search(r"[\x00-\x1f\x7f]", text):
        raise ValueError(f"{key} holds a control character")
    if key == "name" and not text:
        raise ValueError("name is empty; leave it out for the usual one")
    if key in ("link", "share") and text:
        address = urlsplit(text)
        if address.scheme not in ("http", "https") or not address.hostname or " " in text:
            raise ValueError(f"{key} must be a whole address, such as https://example.org/post")
    return text
