"""What Salvage Bell's pages ask outside any table."""

from dataclasses import dataclass, field
from datetime import timedelta
from random import Random
from typing import Any

from yomiai.games.bell import page_starts
from yomiai.games.bell.challenge.code import seal, unseal
from yomiai.games.bell.challenge.letter import Challenge
from yomiai.games.bell.challenge.line import parse_line, plan_rules
from yomiai.games.bell.daily.days import day_asked, day_in_japan, opens_at
from yomiai.games.bell.daily.example import first_dive
from yomiai.games.bell.daily.scoring import star_margins
from yomiai.games.bell.daily.tasks import attempt_review, day_job
from yomiai.games.bell.deal import check_deal, deal, format_manifest
from yomiai.games.bell.notation import parse_manifest, parse_play, parse_readings, replay
from yomiai.games.bell.rank.games import check_games, rank_job
from yomiai.games.bell.rank.marks import marks_of
from yomiai.games.bell.rival.history import MAX_GAMES, check_history
from yomiai.games.bell.rival.seat import tells_job
from yomiai.games.bell.study import jobs
from yomiai.games.bell.study.jobs import LEVELS, SEEDS, THEMES
from yomiai.games.bell.study.standing import standing, standings
from yomiai.games.contract import Clock, Json, Later, Question, then
from yomiai.games.errors import BadOption, BadRecord
from yomiai.games.names import MAX_NAME, shown_name

_SIDES = {"ge": 0, "le": 1}


@dataclass
class Day:
    date: str = "today"


@dataclass
class Attempt:
    date: str
    record: str


@dataclass
class LinkRequest:
    page: str = field(metadata={"description": "start, daily, review, board or puzzles."})
    query: str = field(default="", metadata={"description": "The link from its `?` on."})
    seed: int = field(default=0, metadata={"description": "Deals a board that names no record."})


@dataclass
class NewChallenge:
    cargo: str
    line: str = field(metadata={"description": "Nine plays, such as `3 1 8+9 - 2 7 4 6 5`."})
    name: str = field(default="", metadata={"max_length": 200})
    reply_to: str | None = field(
        default=None,
        metadata={"max_length": 400, "description": "The code of the challenge to answer."},
    )
    record: str | None = field(
        default=None, metadata={"description": "With `reply_to`: the game played against it."}
    )


@dataclass
class BlankChallenge:
    cargo: str | None = None
    seed: str = field(
        default="", metadata={"max_length": 400, "description": "Deals, if no cargo is given."}
    )


@dataclass
class PositionRequest:
    record: str


@dataclass
class ReviewRequest:
    record: str
    readings: str = ""
    idle: bool = field(
        default=False, metadata={"description": "Solve only while nobody else wants the solver."}
    )


@dataclass
class PuzzleRequest:
    """Either a `seed`, with a `level` and any `theme`, or a `record` and a `side`."""

    seed: int | None = field(default=None, metadata={"ge": 0, "le": SEEDS - 1})
    level: int = field(default=LEVELS[0], metadata={"ge": LEVELS[0], "le": LEVELS[-1]})
    record: str | None = None
    side: int | None = field(default=None, metadata=_SIDES)
    theme: str | None = field(default=None, metadata={"pattern": f"^({'|'.join(THEMES)})$"})


@dataclass
class PuzzleAnswer:
    record: str
    side: int = field(metadata=_SIDES)
    play: str


@dataclass
class History:
    history: list[Any] = field(
        metadata={"description": f"Up to {MAX_GAMES} finished `{{record, side}}`, oldest first."}
    )
    impression_of: int | None = field(
        default=None,
        metadata={"ge": 1, "description": "The game, from 1, to give a first `impression` of."},
    )


@dataclass
class MarkedHistory:
    history: list[Any] = field(
        metadata={"description": f"Up to {MAX_GAMES} `{{record, side, marks}}`, oldest first."}
    )


def daily_puzzle(asked: Day, clock: Clock) -> Later[Json]:
    """The puzzle of a day in Japan, from 2026-01-01 on; today's date; and when the next is out."""

    def finish(puzzle: Json) -> Json:
        # Read after the wait, so that a countdown does not start late.
        now = clock()
        today = day_in_japan(now)
        return {
            **puzzle,
            "star_margins": star_margins(puzzle["best"]),
            "today": today.isoformat(),
            "now": now.isoformat().replace("+00:00", "Z"),
            "next_at": opens_at(today + timedelta(1)).isoformat(),
        }

    return Later(day_job(day_asked(asked.date, clock())), finish)


def review_attempt(asked: Attempt, clock: Clock) -> Later[Later[Json]]:
    """For a past day's attempt: the best margin still `reachable` before dive 1, and after each."""
    day = day_asked(asked.date, clock())
    if day == day_in_japan(clock()):
        raise BadOption("not_over_yet", "today's puzzle can be reviewed tomorrow", field="date")
    return attempt_review(day, replay(asked.record))


def open_link(asked: LinkRequest, clock: Clock) -> Json | Later[Json]:
    """What a page starts from, with the `problems` of its link. Nothing is solved."""
    query, rng = page_starts.fields(asked.query), Random(asked.seed)
    if asked.page == "start":
        return page_starts.start_screen(query, rng, clock())
    if asked.page in page_starts.STUDY_PAGES:
        return page_starts.study_page(asked.page, query, rng)
    if asked.page != "daily":
        raise BadOption("bad_request", "no such page takes a link", field="page")

    def briefing(puzzle: Json) -> Json:
        manifest = parse_manifest(puzzle["cargo"])
        return {
            "puzzle": puzzle,
            "example": first_dive(manifest, puzzle["captain"]),
            "plan_rules": plan_rules(manifest),
            "problems": [],
        }

    try:
        return then(daily_puzzle(Day(query.get("date", "")), clock), briefing)
    except BadOption as error:
        return {"problems": [page_starts.problem(error)]}


def seal_challenge(asked: NewChallenge, clock: Clock) -> Json:
    """The `code` for the link `/bell?challenge=CODE`. Nothing is stored."""
    manifest, name = parse_manifest(asked.cargo), shown_name(asked.name)
    check_deal(manifest)
    if len(name) > MAX_NAME:
        cause = f"a name has at most {MAX_NAME} characters"
        raise BadOption("bad_name", cause, field="name", limit=MAX_NAME)
    challenge = Challenge(manifest, parse_line(asked.line, manifest), name)
    if asked.reply_to is not None and asked.record is not None:
        challenge = challenge._replace(answered=unseal(asked.reply_to).answer(replay(asked.record)))
    elif asked.reply_to is not None or asked.record is not None:
        missing = "record" if asked.record is None else "reply_to"
        raise BadOption("bad_request", "a reply needs both reply_to and record", field=missing)
    return {"code": seal(challenge), "id": challenge.id}


def blank_challenge(asked: BlankChallenge, clock: Clock) -> Json:
    """A `cargo` to lay a line under, and what a line may hold."""
    manifest = deal(Random(asked.seed)) if asked.cargo is None else parse_manifest(asked.cargo)
    check_deal(manifest)
    return {"cargo": format_manifest(manifest), "plan_rules": plan_rules(manifest)}


def review_game(asked: ReviewRequest, clock: Clock) -> Later[Json]:
    """Judge each dive of a game of Salvage Bell against perfect play."""
    position = replay(asked.record)
    jobs.check_review(position)
    job = jobs.review_job(position, parse_readings(asked.readings, position))
    return Later(job, lambda found: {**found, "marks": [marks_of(found, side) for side in (0, 1)]})


def solve_position(asked: PositionRequest, clock: Clock) -> Later[Json]:
    """Solve a position of Salvage Bell: its value, both strategies, and play against play."""
    position = replay(asked.record)
    later = jobs.position_job(position)
    return Later(later.job, lambda answer: {**later.finish(answer), **standing(position)})


def describe_position(asked: PositionRequest, clock: Clock) -> Json:
    """How a game of Salvage Bell stands after a record. Nothing is solved."""
    return standing(replay(asked.record))


def set_puzzle(asked: PuzzleRequest, clock: Clock) -> Later[Json]:
    """A position in which a side can force a win: the one of a seed and a level, or a given one."""
    if asked.record is not None and asked.side is not None:
        return Later(jobs.given_puzzle_job(replay(asked.record), asked.side), _puzzle)
    if asked.seed is None:
        missing = "seed" if asked.record is None else "side"
        raise BadOption("bad_request", "give a seed, or a record and a side", field=missing)
    return Later(jobs.new_puzzle_job(asked.level, asked.seed, asked.theme or ""), _puzzle)


def answer_puzzle(asked: PuzzleAnswer, clock: Clock) -> Later[Json]:
    """The most stubborn defence to a winning play, or the reply that refutes any other."""
    position = replay(asked.record)

    def finish(answer: Json) -> Json:
        line = standings(replay(answer["record"]), since=len(position.dives))
        return {**answer, "line": line, "next": answer["next"] and _puzzle(answer["next"])}

    return Later(jobs.answer_job(position, asked.side, parse_play(asked.play)), finish)


def find_tells(asked: History, clock: Clock) -> Later[Json]:
    """Up to three habits that the latest games support. The games are not kept."""
    games, number = check_history(asked.history), asked.impression_of or 0
    if number > len(games):
        cause = f"impression_of: the history has no game {number}"
        raise BadOption("bad_request", cause, field="impression_of")
    return Later(tells_job(games, number), dict)


def find_rank(asked: MarkedHistory, clock: Clock) -> Later[Json]:
    """The rank that the latest games earn, and what would raise it. The games are not kept."""
    return Later(rank_job(check_games(asked.history)), dict)


def _puzzle(found: Json) -> Json:
    if not found["winning"]:
        raise BadRecord("no_forced_win", "this side has no play that wins whatever the other does")
    position = replay(found["record"])
    return {**standing(position), **found, "level": jobs.level_of(position)}


QUESTIONS = (
    Question("daily", Day, daily_puzzle, "GET"),
    Question("daily/review", Attempt, review_attempt),
    Question("challenge", NewChallenge, seal_challenge),
    Question("challenge/blank", BlankChallenge, blank_challenge),
    Question("link", LinkRequest, open_link),
    Question("review", ReviewRequest, review_game, polled=True),
    Question("position", PositionRequest, solve_position, polled=True),
    Question("standing", PositionRequest, describe_position),
    Question("puzzle", PuzzleRequest, set_puzzle, polled=True),
    Question("puzzle/answer", PuzzleAnswer, answer_puzzle, polled=True),
    Question("tells", History, find_tells),
    Question("rank", MarkedHistory, find_rank),
)
