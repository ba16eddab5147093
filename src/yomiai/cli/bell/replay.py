"""`yomiai bell replay`"""

from yomiai.cli.records import JsonOption, RecordArgument, each_record, print_json
from yomiai.games.bell import notation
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
    names = ("first", "second")
    lines = [notation.format_manifest(position.manifest)]
    for number, dive in enumerate(position.dives, 1):
        plays = [
            notation.format_play(play) + ("" if weight in (None, sum(play)) else f" (={weight})")
            for play, weight in zip(dive.plays, dive.weights, strict=True)
        ]
        pile = notation.format_manifest(position.manifest[dive.pile.start : dive.pile.stop])
        if dive.lifted_by is None:
            outcome = f"{'collision' if dive.collision else 'both empty-handed'}; {pile} stays"
        else:
            outcome = f"{names[dive.lifted_by]} {'harpoons' if dive.collision else 'lifts'} {pile}"
        lines.append(f"  dive {number}  {plays[0]:>9} : {plays[1]:<9}  {outcome}")
    if not position.over:
        ending = f"dive {len(position.dives) + 1} is next"
    else:
        ending = "a draw" if position.winner is None else f"the {names[position.winner]} side wins"
    return "\n".join([*lines, f"{position.scores[0]} to {position.scores[1]}: {ending}"])
