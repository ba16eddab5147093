"""What the source as a whole must keep to."""

import re

import grimp

from scripts.typedefs import files
from tests.support import ROOT
from yomiai.web.render.sources import DIST

SOURCE = ROOT / "src/yomiai"
GAME_WORDS = re.compile(
    r"\bbell\b|million|salvage|captain|\bdaily\b|\bcargo|ベル(?!ト)|ミリオン", re.I
)


def texts(*suffixes):
    for path in SOURCE.rglob("*"):
        if path.suffix in suffixes and not path.is_relative_to(DIST):
            yield path.relative_to(SOURCE).as_posix(), path.read_text(encoding="utf-8")


def test_shared_code_scripts_and_strings_name_no_game():
    lists_of_games = {"web/games/__init__.py", "cli/__init__.py", "__init__.py"}
    named = {
        name: found[0]
        for name, text in texts(".py", ".js", ".css", ".html", ".po")
        if not re.search("bell|million", name) and name not in lists_of_games
        if (found := GAME_WORDS.search(text.replace("レベル", "")))
    }
    assert not named


def test_a_tables_core_imports_only_what_is_allowed():
    """So it is synchronous, and runs on a phone. import-linter's contracts can only forbid."""
    allowed = """abc base64 bisect collections contextlib dataclasses datetime functools hashlib
        http itertools json operator random re secrets types typing unicodedata
        yomiai.games yomiai.tables.core"""
    graph = grimp.build_graph("yomiai", include_external_packages=True, cache_dir=None)
    used = graph.find_upstream_modules("yomiai.tables.core", as_package=True)
    starts = tuple(f"{name}." for name in allowed.split())
    assert not {name for name in used if not f"{name}.".startswith(starts)}


def test_the_scripts_types_are_the_views_own():
    for path, text in files().items():
        assert path.read_text(encoding="utf-8") == text, "run: python -m scripts.typedefs"


def test_styles_and_scripts_keep_to_what_ios_16_has():
    too_new = {
        ".css": r"@media[^{]*[<>]|color-mix\(|light-dark\(|^\s*&|@starting-style|@property|\dlh\b",
        ".js": r"\(\?<[!=]|\.groupBy\(|withResolvers|AbortSignal\.any|checkVisibility|static \{",
    }
    for suffix, pattern in too_new.items():
        assert not [name for name, text in texts(suffix) if re.search(pattern, text, re.M)]
