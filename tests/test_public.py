"""docs/api.md says what is public. All of it exists, and so does all that was ever released."""

import inspect
import re
from importlib import import_module

import pytest
from typer.main import get_command

from tests.support import ROOT
from yomiai.cli import app

PAGE = (ROOT / "docs/api.md").read_text(encoding="utf-8")
RELEASED = (ROOT / "tests/vectors/released-names.txt").read_text(encoding="utf-8").splitlines()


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


@pytest.mark.parametrize("line", RELEASED, ids=lambda line: line.split()[0])
def test_a_released_module_keeps_its_names_and_their_arguments(line):
    path, *names = line.split()
    module = import_module(path)
    for name, arguments in re.findall(r"(\w+)(\(\S*\))?", " ".join(names)):
        found = getattr(module, name)
        if arguments:
            old = re.findall(r"\w+", arguments)
            now = list(inspect.signature(getattr(found, "py_func", found)).parameters.values())
            placed = [each.name for each in now if each.kind is not each.KEYWORD_ONLY]
            old_placed = [each for each in old if each in placed]
            assert placed[: len(old_placed)] == old_placed, name
            assert set(old) <= {each.name for each in now}, name
            assert all(each.name in old or each.default is not each.empty for each in now), name
