"""Why a tournament refuses a request."""

from collections.abc import Mapping
from typing import ClassVar

from yomiai.games.refusal import Refusal


class TournamentError(Refusal):
    reasons: ClassVar[Mapping[str, tuple[int, str]]] = {
        "not_entered": (401, "this token is neither the host's nor a player's here"),
        "host_only": (403, "only the tournament's host can do this"),
        "unknown_tournament": (404, "no such tournament; one is deleted after 90 idle days"),
        "unknown_code": (404, "no tournament has this code"),
        "unknown_player": (404, "this tournament has no such player"),
        "no_lesson": (404, "this game has nothing to chart after a round"),
        "name_taken": (409, "another player has this name"),
        "token_taken": (409, "this token is already someone else's"),
        "tournament_full": (409, "this tournament has all the players that it can take"),
        "no_more_rounds": (409, "this tournament has no round left to play"),
        "too_few_entrants": (409, "there are too few players for a round"),
        "round_not_over": (409, "the round is still being played"),
        "wrong_round": (409, "the tournament has not come to that round"),
        "too_many_changes": (409, "this tournament's players have been changed too often"),
        "name_required": (422, "a player needs a name"),
    }
