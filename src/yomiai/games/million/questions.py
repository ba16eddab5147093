"""What the Million Game's pages ask outside any table."""

from dataclasses import dataclass, field
from typing import Any

from yomiai.games.contract import Clock, Json, Later, Question
from yomiai.games.million.house import house_rules
from yomiai.games.million.review.tasks import review_later


@dataclass
class MillionReviewRequest:
    record: str
    rules: dict[str, Any] | None = field(
        default=None, metadata={"description": "The game's house rules, if not the standard ones."}
    )


def check_house_rules(asked: Json, clock: Clock) -> Json:
    """House rules as people type them, checked and spelt out in full. Nothing is stored."""
    return house_rules(asked).as_json()


def review_choices(asked: MillionReviewRequest, clock: Clock) -> Later[Json]:
    """What each call, answer and pick of a Million Game cost, and each seat's luck."""
    return review_later(asked.record, house_rules(asked.rules or {}))


QUESTIONS = (
    Question("house-rules", dict, check_house_rules),
    Question("review", MillionReviewRequest, review_choices),
)
