"""What the Million Game's pages ask outside any table."""

from yomiai.games.contract import Clock, Json, Question
from yomiai.games.million.house import house_rules


def check_house_rules(asked: Json, clock: Clock) -> Json:
    """House rules as people type them, checked and spelt out in full. Nothing is stored."""
    return house_rules(asked).as_json()


QUESTIONS = (Question("house-rules", dict, check_house_rules),)
