"""`yomiai bell replay`"""

from yomiai.cli.records import JsonOption, RecordArgument, each_record, print_json
from yomiai.games.bell import display, notation
from yomiai.games.bell.deal import format_manifest
from yomiai.games.bell.rules import Position


def replay(record: RecordArgument, as_json: JsonOption = False) -> None:
    """Replay a record, and show who lifted what."""
    for position in each_record(record, notation.replay):
        if as_json:
            print_json(
                {
                    "scores": position.scores,
                    "lifted_by": [dive.lifted_by for dive in position.dives],
                    "over": position.over,
                    "winner": position.winner,
                }
            )
        else:
            print(_story(position))


def _story(position: Position) -> str:
    lines = [format_manifest(position.manifest)]
    for number, dive in enumerate(position.dives, 1):
        plays = [
            notation.format_play(play) + ("" if weight in (None, sum(play)) else f" (={weight})")
            for play, weight in zip(dive.plays, dive.weights, strict=True)
        ]
        pile = format_manifest(position.manifest[dive.pile.start : dive.pile.stop])
        if dive.lifted_by is None:
            outcome = f"{'collision' if dive.collision else 'both empty-handed'}; {pile} stays"
        else:
            lifter = display.NAMES[dive.lifted_by]
            outcome = f"{lifter} {'harpoons' if dive.collision else 'lifts'} {pile}"
        lines.append(f"  dive {number}  {plays[0]:>9} : {plays[1]:<9}  {outcome}")
    return "\n".join([*lines, display.standing(position)])
