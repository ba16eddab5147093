"""`yomiai bell daily`"""

from datetime import UTC, datetime
from typing import Annotated

import typer

from yomiai.cli.records import JsonOption, fail, print_json
from yomiai.games.errors import GameError

DateOption = Annotated[
    str, typer.Option("--date", metavar="YYYY-MM-DD", help="The day, by Japan's calendar.")
]


def daily(date: DateOption = "today", as_json: JsonOption = False) -> None:
    """Show a day's puzzle: its cargo, its captain, its par and its grade, but never the line."""
    from yomiai.games.bell.daily import puzzle
    from yomiai.games.bell.daily.days import day_in_japan, parse_day
    from yomiai.games.bell.daily.scoring import star_margins

    try:
        day = parse_day(date, day_in_japan(datetime.now(UTC)))
    except GameError as error:
        fail(f"--date: {error}")
    facts = puzzle(day).as_json()
    if as_json:
        print_json(facts)
        return

    from yomiai.web.render.languages import Catalogue

    habit = Catalogue("en").text(f"daily.{facts['captain']}.habit", {})
    one, two, three = star_margins(facts["best"])
    print(f"Today's Salvage, {day}")
    print(f"  cargo    {facts['cargo']}")
    print(f"  captain  {facts['captain']}: {habit}")
    print(f"  par      win by {facts['best']}")
    if "grade" in facts:
        print(f"  grade    {facts['grade']} of 7")
    print(f"  stars    one for a win by {one}, two by {two}, three by {three}")
