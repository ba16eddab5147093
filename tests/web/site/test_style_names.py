"""Every page loads the shared sheets, so a game that reuses one of their names changes them."""

import re

from tests.support import ROOT

STATIC = ROOT / "src/yomiai/web/site/static"
IMPORTED = re.findall(r'@import "(.*?)"', (STATIC / "base.entry.css").read_text(encoding="utf-8"))
# A game may give the themes' colours values of its own.
SHARED = [STATIC / path for path in IMPORTED if not path.endswith("themes.css")]


def global_names(sheet):
    """Variables of the root, classes that are styled wherever they are, and animations."""
    text = sheet.read_text(encoding="utf-8")
    root = "".join(re.findall(r"^:root \{(.*?)^\}", text, re.M | re.S))
    return {
        *re.findall(r"(--[\w-]+):", root),
        *re.findall(r"^(\.[\w-]+)(?: \{|,)$", text, re.M),
        *re.findall(r"@keyframes [\w-]+", text),
    }


def test_no_game_reuses_a_shared_name():
    shared = set().union(*map(global_names, SHARED))
    assert {"--ink", ".felt", "@keyframes rise"} <= shared
    games = (ROOT / "src/yomiai/web/games").rglob("*.css")
    assert not [(sheet.name, name) for sheet in games for name in global_names(sheet) & shared]
