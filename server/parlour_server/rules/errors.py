"""Every way in which a request can be refused."""

from enum import Enum


class Code(Enum):
    """A stable error code, with its HTTP status and what it means."""

    invalid_request = 400, "The body, a parameter or a header is not of the documented shape."
    unauthorized = 401, "There is no token, or it is not one of this game session's or deck's."
    api_key_required = 401, "This server wants its `X-API-Key` for this request."
    wrong_role = 403, "The caller's role may not do this."
    not_host = 403, "Only the host may do this."
    read_only_token = 403, "A stream token cannot act."
    session_not_found = 404, "No game session has this code; it may have expired."
    deck_not_found = 404, "No deck has this id."
    record_not_found = 404, "That game is not over, was aborted, or is too old to be kept."
    not_found = 404, "There is nothing at this path."
    method_not_allowed = 405, "The path does not take this method."
    wrong_phase = 409, "The action belongs to another phase or round."
    wrong_game = 409, "The action belongs to another game."
    stale_step = 409, "The game has moved on since the given `step`."
    nothing_left = 409, "The caller has used up what the action needs."
    full = 409, "There is no room for another player or member."
    name_taken = 409, "Another member has this name."
    game_in_progress = 409, "During a game only spectators can join."
    too_few_players = 409, "The game needs more players."
    too_many_players = 409, "The game takes fewer players."
    illegal_sides = 409, "The sides that were chosen make no legal table."
    deck_too_small = 409, "The deck could run out before the game ends."
    too_many_actions = 409, "The caller has reached the limit of actions in one game."
    too_large = 413, "The body, or what it unpacks to, is over a limit."
    unsupported_media_type = 415, "The body must be sent as `application/json`."
    no_such_card = 422, "The card is not one that this action can take."
    no_such_member = 422, "The member or seat is not one that this action can take."
    no_such_side = 422, "The game has no such side."
    invalid_text = 422, "A name or text has nothing visible in it, or cannot be used."
    clue_breaks_rule = 422, "The clue is not of the form that is asked for."
    too_many_tokens = 422, "There are more tokens than cards that are not blank."
    word_in_question = 422, "The Guide's question gives the word away."
    invalid_options = 422, "The options do not suit this game or its deck."
    unreadable_deck = 422, "The file cannot be read as a deck."
    idempotency_key_reused = 422, "The key was used before with another body."
    against_rules = 422, "The action breaks a rule that has no code of its own."
    rate_limited = 429, "Too many requests; wait for `Retry-After` seconds."
    too_many_streams = 429, "The member has too many streams and long polls open."
    internal_error = 500, "A fault in the server."
    store_unavailable = 503, "The store is away. Send the request again with the same key."
    shutting_down = 503, "This server is stopping. Send the request again with the same key."
    cannot_open = 503, "This server lacks the release, game or deck that the session needs."

    def __init__(self, status: int, meaning: str) -> None:
        self.status = status
        self.meaning = meaning


class Refusal(Exception):
    """A request is turned down and changes nothing. `detail` says what to do about it.

    The caller reads the detail, so it must tell nothing that their view does not.
    """

    def __init__(
        self, code: Code, detail: str, *, field: str | None = None, retry_after: int | None = None
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.field = field
        self.retry_after = retry_after


def require(condition: object, code: Code, detail: str, field: str | None = None) -> None:
    if not condition:
        raise Refusal(code, detail, field=field)
