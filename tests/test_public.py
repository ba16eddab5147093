"""docs/api.md says what is public. All of it exists."""

import re
from importlib import import_module

from typer.main import get_command

from tests.support import ROOT
from yomiai.cli import app

PAGE = (ROOT / "docs/api.md").read_text(encoding="utf-8")


def test_every_python_name_on_the_page_exists():
    rows = re.findall(r"^\| `(yomiai\.[\w.]+)` \| (.+?) \|", PAGE, re.M)
    assert len(rows) > 20
    for module, names in rows:
        for name in re.findall(r"`(\w+)", names):
            assert hasattr(import_module(module), name), (module, name)


def test_the_page_lists_exactly_the_commands():
    def commands(command, words):
        below = getattr(command, "commands", None)
        if not below:
            return {words}
        return {each for name in below for each in commands(below[name], f"{words} {name}")}

    listed = set(re.findall(r"^\| `(yomiai(?: [a-z]+)+)", PAGE, re.M))
    assert listed == commands(get_command(app), "yomiai")


def test_the_page_lists_exactly_the_routes(client):
    def plain(route):
        return re.sub(r"\{\w+\}", "{}", route)

    paths = client.get("/openapi.json").json()["paths"]
    served = {plain(f"{method.upper()} {path}") for path in paths for method in paths[path]}
    listed = re.findall(r"`((?:GET|POST|PUT|PATCH|DELETE) /[\w/{}.-]+)", PAGE)
    assert set(map(plain, listed)) == served
