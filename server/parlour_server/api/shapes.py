"""The parameters and bodies that only HTTP has, and those that operations share."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from parlour_server.api.operation import Param, PerGame
from parlour_server.rules import Code, doc
from parlour_server.rules.cards import DeckKind, Inspiration, Picture, WordCard
from parlour_server.rules.schema import MAX_SAFE_INTEGER
from parlour_server.sessions.wire import Message

MAX_KEY_LENGTH = 255

Count = Annotated[int, Meta(ge=0, le=MAX_SAFE_INTEGER)]

VIEW = PerGame("View", "A game session, as one member may see it.", lambda games: games.view)
ACTION = PerGame("Action", "Something that a member does.", lambda games: games.action)
RECORD = PerGame("Record", "A finished game: enough to replay it.", lambda games: games.record)
CREATE = PerGame("CreateRequest", "A new game session, and its host.", lambda games: games.create)

CODE = Param("code", "path", str, "The join code. Case, spaces and hyphens do not matter.", True)

STORE_ERRORS = (Code.rate_limited, Code.store_unavailable, Code.shutting_down, Code.cannot_open)
SESSION_ERRORS = (Code.session_not_found, *STORE_ERRORS)
MEMBER_ERRORS = (Code.unauthorized, *SESSION_ERRORS)
BODY_ERRORS = (Code.invalid_request, Code.too_large, Code.unsupported_media_type)


class GameInfo(Struct, frozen=True):
    """A game that this server plays."""

    id: Annotated[str, doc("Names it in requests.")]
    name: Annotated[str, doc("Its name, for people.")]
    min_players: Annotated[int, doc("The fewest who can play.")]
    max_players: Annotated[int, doc("The most who can play.")]
    sides: Annotated[tuple[str, ...], doc("The sides that players can choose.")]
    options_schema: Annotated[dict[str, Any], doc("The JSON Schema of its options.")]


class Seat(Struct, frozen=True):
    """A member's keys to a game session. The server keeps only their hashes."""

    code: Annotated[str, doc("The join code, to share with others.")]
    token: Annotated[str, doc("Reads and acts as this member. Send it as a Bearer token.")]
    stream_token: Annotated[str, doc("Reads the same, and cannot act. It may go in a URL.")]
    view: Annotated[Any, doc("The member's view.", extra_json_schema=VIEW.ref)]


class Messages(Struct, frozen=True):
    """Part of the chat."""

    messages: Annotated[list[Message], doc("Those that the caller may read, oldest first.")]


class Closed(Struct, frozen=True):
    """The stream has ended for good; do not reconnect."""

    reason: Annotated[
        Literal["removed", "deleted", "expired"],
        doc("The member left or was kicked, or the game session is gone."),
    ]


class DeckSummary(Struct, frozen=True):
    """A deck, without its cards."""

    id: Annotated[str, doc("Names it in a game's options.")]
    kind: Annotated[DeckKind, doc("What its cards are.")]
    count: Annotated[int, doc("How many cards it has.")]


class UploadedDeck(DeckSummary, frozen=True):
    """A new deck. Anybody with its id can play it."""

    token: Annotated[str, doc("Reads and deletes the deck. Send it as a Bearer token.")]
    warnings: Annotated[list[str], doc("What was dropped or assumed while reading the file.")]


class _DeckCards(Struct, frozen=True, tag_field="kind"):
    id: Annotated[str, doc("Names it in a game's options.")]
    count: Annotated[int, doc("How many cards it has.")]


class WordsDeck(_DeckCards, frozen=True, tag="words"):
    """A deck of words."""

    cards: Annotated[list[WordCard], doc("In order; the first is number 1.")]


class PicturesDeck(_DeckCards, frozen=True, tag="pictures"):
    """A deck of pictures."""

    cards: Annotated[list[Picture], doc("In order.")]


class InspirationsDeck(_DeckCards, frozen=True, tag="inspirations"):
    """A deck of Inspirations."""

    cards: Annotated[list[Inspiration], doc("In order.")]


DECK = PerGame(
    "Deck", "A deck and its cards.", lambda _: WordsDeck | PicturesDeck | InspirationsDeck
)


class Health(Struct, frozen=True):
    """A probe's answer."""

    status: Annotated[Literal["ok"], doc("Anything else is an error response.")]
