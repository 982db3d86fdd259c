"""Every way in which a request can be refused."""

from enum import Enum
from typing import Any

from parlour_server.rules.plain_text import without_direction_controls
from parlour_server.shapes.templates import Wording


class ErrorCode(Enum):
    """Base of `Code` and of a game's own codes. A member is `name = HTTP status, "meaning"`."""

    def __init__(self, status: int, meaning: str) -> None:
        self.status = status
        self.meaning = meaning


class Code(ErrorCode):
    """The server's error codes, which any game may use too."""

    invalid_request = 400, "The body, a parameter or a header is not of the documented shape."
    unauthorized = 401, "The token is missing, or does not belong to this game session or deck."
    api_key_required = 401, "This request needs the server's key in `X-API-Key`."
    admin_key_required = 401, "This request needs the server's admin key as a Bearer token."
    uploads_off = 403, "This server takes no uploads."
    wrong_role = 403, "The caller's role may not do this."
    not_host = 403, "Only the host may do this."
    managed = 403, "Only the back end of a managed session may do this, or nobody may."
    muted = 403, "The host has muted the caller."
    read_only_token = 403, "A stream token can only read."
    session_not_found = 404, "No game session has this code; it may have expired."
    deck_not_found = 404, "No deck has this id."
    record_not_found = 404, "That game is not over, was aborted, or is too old to be kept."
    transfer_not_found = 404, "The transfer's key is wrong, has been used, or has expired."
    not_found = 404, "There is nothing at this path."
    method_not_allowed = 405, "The path does not take this method."
    wrong_phase = 409, "The action belongs to another phase or round."
    wrong_game = 409, "The action belongs to another game."
    stale_step = 409, "The game has moved on since the given `step`."
    nothing_left = 409, "The caller has used up what the action needs."
    full = 409, "There is no room for another player or member."
    locked = 409, "The host has locked the game session against newcomers."
    name_taken = 409, "Another member has this name."
    player_online = 409, "The host can transfer only a member who is offline."
    game_in_progress = 409, "During a game only spectators can join."
    too_few_players = 409, "The game needs more players."
    too_many_players = 409, "The game takes fewer players."
    illegal_sides = 409, "The game cannot be played with the sides that were chosen."
    deck_too_small = 409, "The deck could run out before the game ends."
    bot_cannot_play = 409, "A bot could only guess there, or this server has no bots."
    too_many_actions = 409, "The caller has reached the limit of actions in one game."
    game_stopped = 409, "The game has a fault and cannot go on; the host can abort it."
    session_damaged = 409, "The stored game session cannot be read; the host can delete it."
    too_large = 413, "The body, or what it unpacks to, is over a limit."
    no_room_for_deck = 413, "Uploaded decks have used up the address's budget, or the server's."
    unsupported_media_type = 415, "The body must be sent as `application/json`."
    no_such_card = 422, "The card is not one that this action can take."
    no_such_member = 422, "The member or seat is not one that this action can take."
    no_such_side = 422, "The game has no such side."
    invalid_text = 422, "A name or text is blank, or cannot be used."
    clue_breaks_rule = 422, "The clue is not of the form that is asked for."
    too_many_tokens = 422, "There are more tokens than cards that are not blank."
    word_in_question = 422, "The Guide's question gives the word away."
    invalid_options = 422, "The options do not suit this game or its deck."
    unreadable_deck = 422, "The file cannot be read as a deck."
    idempotency_key_reused = 422, "The `Idempotency-Key` was used before with another body."
    against_rules = 422, "The action breaks a rule that has no code of its own."
    rate_limited = 429, "Too many requests; wait for `Retry-After` seconds."
    too_many_streams = 429, "The member, game session or address has too many streams open."
    headers_too_large = 431, "The URL and the headers are over the limit."
    internal_error = 500, "A fault in the server."
    store_unavailable = 503, "The database cannot be reached. Send the request again."
    shutting_down = 503, "This server is stopping. Send the request again."
    overloaded = 503, "This server is too busy, and has not begun the request. Send it again."
    cannot_open = 503, "The game session needs a newer release, or a missing game or deck."


class Refusal(Exception):
    """A request is turned down and changes nothing. `detail` says what to do about it.

    Further keywords are its `params`: numbers, names and lists of them, for a frontend that
    translates. Each replaces its `{name}` in the detail, which until then is the `template`. The
    caller reads all of this, so it must not reveal anything that their view hides.
    """

    def __init__(
        self,
        code: ErrorCode,
        detail: str,
        *,
        field: str | None = None,
        retry_after: int | None = None,
        **params: Any,
    ) -> None:
        wording = Wording(detail, **params)
        detail = without_direction_controls(str(wording))
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.field = field
        self.retry_after = retry_after
        self.template, self.params = wording.template, wording.params


def require(
    condition: object, code: ErrorCode, detail: str, field: str | None = None, **params: Any
) -> None:
    """Raise a `Refusal` unless the condition holds. `field` names the input at fault."""
    if not condition:
        raise Refusal(code, detail, field=field, **params)
