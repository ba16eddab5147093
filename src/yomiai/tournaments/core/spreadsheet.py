"""The results as CSV: a row for each player, with the games of the rounds that have ended."""

import csv
import re
import unicodedata
from collections.abc import Callable
from io import StringIO

from yomiai.tournaments.core.standings import Outing, outings, standings
from yomiai.tournaments.core.tournament import Round, Tournament

STANDING = ("rank", "name", "points", "opponents", "margin")
GAME = ("table", "seat", "against", "won", "score", "by_cpu", "record", "ending")

_MONTH = r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NOT_TEXT = re.compile(
    rf"[=+\-@#].*|true|false|(?=.*\d)(?:[\d\s.,:/%()$¥e+\-年月日時分]|[ap]m|(?:{_MONTH})[a-z]*)+",
    re.IGNORECASE | re.DOTALL,
)


def as_text(text: str) -> str:
    """An apostrophe goes before what a spreadsheet would take for a formula, number or date."""
    plain = unicodedata.normalize("NFKC", text)
    seen = "".join(char for char in plain if unicodedata.category(char) != "Cf").strip()
    return f"'{text}" if _NOT_TEXT.fullmatch(seen) else text


def results(tournament: Tournament, word: Callable[..., str]) -> bytes:
    """`word(key, round=…)` words a title or an ending. Removed players come last, unranked."""
    rounds = range(1, len(tournament.ended_rounds) + 1)
    games = {(game.player, game.round): game for game in outings(tournament)}
    rows: dict[int, list[object]] = {
        row["player"]: [
            row["rank"],
            as_text(row["name"]),
            f"{row['points']:g}",
            f"{row['opponents']:g}",
            row["margin"],
        ]
        for row in standings(tournament)
    }
    for player, _ in games:
        rows.setdefault(player, ["", as_text(tournament.players[player].name), "", "", ""])

    sheet = StringIO()
    # Quoted throughout, since a spreadsheet set to another separator would split a name at it.
    writer = csv.writer(sheet, quoting=csv.QUOTE_ALL)
    per_round = (word(column, round=number) for number in rounds for column in GAME)
    writer.writerow([*map(word, STANDING), *per_round])
    for player, row in rows.items():
        for number in rounds:
            game = games.get((player, number))
            row += _cells(tournament, game) if game else [""] * (len(GAME) - 1)
            missed = _why_unpaired(tournament.rounds[number - 1], player)
            row.append(word(game.result.ending(game.seat) if game else missed))
        writer.writerow(row)
    # Without the byte order mark, Japanese Excel reads a file as Shift JIS.
    return sheet.getvalue().encode("utf-8-sig")


def _why_unpaired(missed: Round, player: int) -> str:
    if player >= len(missed.roll):
        return "not_joined"
    return "removed" if missed.roll[player].removed else "sat_out"


def _cells(tournament: Tournament, game: Outing) -> list[object]:
    names = ("CPU" if n is None else tournament.players[n].name for n in game.opponents.values())
    return [
        game.table,
        game.seat + 1,
        " / ".join(map(as_text, names)),
        f"{game.result.points(game.seat):g}",
        game.result.scores[game.seat],
        sum(seat == game.seat for _, seat in game.result.by_cpu),
        as_text(game.result.record),
    ]
