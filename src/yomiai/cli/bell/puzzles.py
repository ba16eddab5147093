"""`yomiai bell puzzles`"""

from itertools import islice
from random import randrange
from typing import Annotated

import typer

from yomiai.cli.bell.solve import progress_bar
from yomiai.cli.records import JsonOption, print_json
from yomiai.games.bell.notation import format_play, format_record
from yomiai.games.bell.study.jobs import LEVELS, SEEDS

LevelOption = Annotated[
    int | None,
    typer.Option(
        min=LEVELS[0],
        max=LEVELS[-1],
        help="1 has three dives left, and 4 has six. Without it, the levels take turns.",
    ),
]


def puzzles(
    count: Annotated[int, typer.Option(min=1, max=SEEDS // 2, help="How many.")] = 10,
    seed: Annotated[int | None, typer.Option(help="The same seed sets the same puzzles.")] = None,
    level: LevelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Set puzzles: positions in which exactly one play wins whatever the other side does."""
    from yomiai.games.bell.solver.solution import load
    from yomiai.games.bell.study.puzzles import generate, series, themes_of

    with progress_bar() as progress:
        load(progress)
    wanted = series(randrange(SEEDS) if seed is None else seed, level)
    for own_level, own_seed in islice(wanted, count):
        puzzle = generate(own_level, own_seed)
        record, answer = format_record(puzzle.position), format_play(puzzle.answer)
        if as_json:
            facts = {"level": own_level, "seed": own_seed, "themes": themes_of(puzzle)}
            print_json({"record": record, "side": puzzle.side, "answer": answer, **facts})
        else:
            print(f"{record}\tside {puzzle.side} wins with {answer}", flush=True)
