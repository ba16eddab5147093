"""A review as a worker's job. Even replaying a long record is too slow for the server's loop."""

import json

from yomiai.games.contract import Job, Json, Later, Progress
from yomiai.games.errors import BadRecord
from yomiai.games.million.house import HouseRules
from yomiai.games.million.review.report import review, split_for_review


def review_later(record: str, house: HouseRules) -> Later[Json]:
    """Raises `BadRecord`: now if it is too long, and with the answer if it breaks the rules."""
    split_for_review(record)
    return Later(Job(f"{__name__}:work", (record, json.dumps(house.as_json()))), _finish)


def work(record: str, house: str, *, progress: Progress) -> Json:
    try:
        return dict(review(record, HouseRules.from_json(json.loads(house))))
    except BadRecord as error:
        return {"refused": {"code": error.code, "message": str(error), **error.details}}


def _finish(answer: Json) -> Json:
    if "refused" in answer:
        raise BadRecord(**answer["refused"])
    return answer
