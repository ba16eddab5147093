"""`yomiai million …`"""

import re
from pathlib import Path
from typing import Annotated

import typer

from yomiai.cli.game_log import RecordsOption, game_log
from yomiai.cli.million_house_file import MAX_FILE, read_house_rules
from yomiai.cli.records import JsonOption, RecordArgument, each_record, fail, print_json
from yomiai.games.errors import GameError
from yomiai.games.million import notation
from yomiai.games.million.house import PRESETS, STANDARD, HouseRules
from yomiai.games.million.rules import SEAT_COUNTS
from yomiai.games.text import tidy

app = typer.Typer(help="The Million Game: replay, review, try house rules.", no_args_is_help=True)

RulesOption = Annotated[
    Path | None,
    typer.Option("--rules", metavar="FILE", help="House rules in TOML, or the preset 'quick'."),
]


@app.command()
def replay(record: RecordArgument, rules: RulesOption = None, as_json: JsonOption = False) -> None:
    """Replay a record, and show where everyone stands."""
    house = _house_rules(rules)
    for position in each_record(record, lambda line: notation.replay(line, house)):
        board, seats = position.board, range(len(position.board.scores))
        if as_json:
            print_json(
                {
                    "scores": board.scores,
                    "squares": [board.square(seat) for seat in seats],
                    "laps": [board.lap(seat) for seat in seats],
                    "over": position.over,
                    "winner": position.winner,
                }
            )
        else:
            print(position)


@app.command()
def review(record: RecordArgument, rules: RulesOption = None, as_json: JsonOption = False) -> None:
    """Tell luck from choice: what each call, fold, stay and pick cost, and what the dice did."""
    from yomiai.cli.million_review import describe
    from yomiai.games.million.review import report

    house = _house_rules(rules)
    for found in each_record(record, lambda line: report.review(line, house)):
        if as_json:
            print_json(found)
        else:
            print(describe(found), flush=True)


@app.command()
def simulate(
    seats: Annotated[
        str,
        typer.Option(
            help="Two to six of easy, normal, hard and module:function, such as hard,easy."
        ),
    ] = "normal,normal",
    games: Annotated[int, typer.Option(min=1, max=10**8, help="How many to play.")] = 10_000,
    rules: RulesOption = None,
    seed: Annotated[int | None, typer.Option(help="Gives the same games again.")] = None,
    as_json: JsonOption = False,
    records: RecordsOption = None,
) -> None:
    """Play CPUs or bots against each other, and show what a set of house rules does."""
    from yomiai.cli import million_simulation

    house, levels = _house_rules(rules), _levels(seats)
    with game_log(records, rules) as write:
        million_simulation.report(
            house, levels, games, seed, write if records else None, as_json=as_json
        )


def _house_rules(path: Path | None) -> HouseRules:
    if path is None:
        return STANDARD
    if tidy(str(path)) in PRESETS and not path.is_file():
        return PRESETS[tidy(str(path))]
    try:
        with path.open("rb") as file:
            return read_house_rules(file.read(MAX_FILE + 1))
    except OSError as error:
        fail(f"{path}: {error.strerror}")
    except GameError as error:
        fail(f"{path}: {error}")


def _levels(seats: str) -> list[str]:
    from yomiai.games.million.cpu import LEVELS

    levels = []
    for given in re.findall(r"[^\s,，、､]+", seats):
        level = tidy(given).removeprefix("cpu:")
        if level not in LEVELS and ":" not in level:
            known = ", ".join(LEVELS)
            fail(f"--seats: {level[:24]!r} is not a level; they are {known}, or module:function")
        levels.append(level if level in LEVELS else given)
    if len(levels) not in SEAT_COUNTS:
        fail(f"--seats: two to six play, and this lists {len(levels)}")
    return levels
