"""Why a table refuses a request."""

from yomiai.games.refusal import Refusal

_REASONS = {
    "token_required": (401, "this needs a seat's token, as Authorization: Bearer"),
    "bad_token": (401, "this token holds no seat at this table"),
    "not_your_seat": (403, "this token does not hold that seat"),
    "not_host": (403, "only the host can start the game, or free another's seat"),
    "round_in_play": (403, "a tournament's table is closed to watchers until its round ends"),
    "unknown_table": (404, "there is no such table; one is deleted 7 days after its last action"),
    "table_full": (409, "this table has no open seat"),
    "not_started": (409, "the game starts when every seat is taken"),
    "too_few_players": (409, "closing the empty seats would leave too few players"),
    "not_your_turn": (409, "this seat cannot act now"),
    "stale_turn": (409, "the game is not at that turn"),
    "already_acted": (409, "this seat already sent another action for that turn"),
    "game_over": (409, "the game is over"),
    "not_over": (409, "a rematch has to wait for the end of the game"),
    "in_tournament": (409, "at a tournament's table, the tournament decides who sits where"),
    "seat_in_play": (409, "a seat cannot be given up once play has begun; its owner can resign"),
    "not_online": (409, "only a table that was opened to others can be left or resigned"),
    "no_rematch": (409, "nobody has asked for a rematch"),
    "token_in_use": (409, "the new token already holds another seat at this table"),
    "not_away": (409, "that player has not been gone for two minutes"),
    "bad_request": (422, "this request cannot be understood"),
    "weak_token": (422, "a token needs 128 random bits: 32 hex digits, or 22 of base64url"),
    "unknown_game": (422, "there is no such game"),
    "bad_seats": (422, "these seats do not fit the game"),
    "bad_name": (422, "a name has at most 20 characters"),
    "name_reserved": (422, "this name would be taken for a computer player's"),
    "store_unavailable": (503, "the database is not answering; it is safe to send this again"),
    "newer_format": (503, "this table was made by a newer release of the server"),
}


class TableError(Refusal):
    reasons = _REASONS
