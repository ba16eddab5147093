"""The tables in docs/bots.md list exactly the fields that a bot is given."""

import re

import pytest

from tests.support import ROOT
from yomiai.games.bell import deal
from yomiai.games.bell import rules as bell
from yomiai.games.million import rules as million

PAGE = (ROOT / "docs/bots.md").read_text(encoding="utf-8")
KINDS = {
    "Salvage Bell": [bell.Position, bell.Side, bell.Dive, deal.Cargo],
    "The Million Game": [million.Position, million.Board, million.Battle],
}


@pytest.mark.parametrize(("game", "kind"), [(game, kind) for game in KINDS for kind in KINDS[game]])
def test_a_table_has_every_field_and_nothing_that_is_not_there(game, kind):
    section = PAGE.partition(f"### {game}\n")[2].partition("\n#")[0]
    table = section.partition(f"| `{kind.__name__}` | |\n")[2].partition("\n\n")[0]
    first_cells = " ".join(re.findall(r"^\| (.+?) \|", table, re.M))
    listed = set(re.findall(r"`(\w+)", first_cells))
    assert listed >= set(kind._fields)
    assert [name for name in listed if not hasattr(kind, name)] == []
