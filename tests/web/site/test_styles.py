"""The style sheets share one scale of type, corners, breakpoints and colours."""

import re

import pytest

from tests.support import ROOT

WEB = ROOT / "src/yomiai/web"
SHEETS = sorted(path for path in WEB.rglob("*.css") if "dist" not in path.relative_to(WEB).parts)
BREAKPOINTS = {"width": {24, 36, 44, 56, 100}, "height": {30, 36, 41, 44, 56}}
ART = "/* Art: "
"""A sheet that begins so only draws a picture, which has colours and sizes of its own."""


def declarations(sheet):
    """All but those that define a variable."""
    text = sheet.read_text(encoding="utf-8")
    text = "" if text.startswith(ART) else re.sub(r'/\*.*?\*/|url\(".*?"\)', "", text, flags=re.S)
    return re.findall(r"^\s*([a-z][\w-]*):\s([^;{}]*);", text, re.M)


@pytest.fixture(params=SHEETS, ids=lambda sheet: sheet.relative_to(WEB).as_posix())
def sheet(request):
    return request.param


def test_colours_are_named(sheet):
    raw = r"#[0-9a-f]{3,8}\b|\b(rgb|hsl)a?\(|(?<![-\w])(white|black)\b"
    assert not [each for each in declarations(sheet) if re.search(raw, each[1])]


def test_type_and_corners_come_from_the_scale(sheet):
    assert not [
        (name, value)
        for name, value in declarations(sheet)
        if name in ("font", "font-size") or name.endswith("radius")
        if re.search(r"\d(rem|px)", value)
    ]


def test_breakpoints_are_few(sheet):
    queries = " ".join(re.findall(r"@media[^{]*", sheet.read_text(encoding="utf-8")))
    for end, axis, size in re.findall(r"(min|max)-(width|height): ([\w.]+)", queries):
        ending = ".99em" if end == "max" else "em"
        allowed = {f"{step - (end == 'max')}{ending}" for step in BREAKPOINTS[axis]}
        assert size in allowed
