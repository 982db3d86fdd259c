"""The bodies of replies, other than views and records."""

from datetime import datetime
from functools import cache
from http import HTTPStatus
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, defstruct

from parlour_server.decks.kinds.built_in import BUILT_IN
from parlour_server.decks.kinds.kind import Kind
from parlour_server.decks.kinds.plugins import pascal_case
from parlour_server.rules import Code, PlayerId, Refusal, doc
from parlour_server.sessions.wire import Message

FAULT = Refusal(Code.internal_error, "The server has a fault; its log has the cause.")
# The OpenAPI document replaces this title with the kinds that the server has.
KindName = Annotated[str, Meta(title="DeckKind")]
_VIEW = {"$ref": "#/components/schemas/View"}
ENTRY = {"$ref": "#/components/schemas/HistoryEntry"}


class Problem(Struct, frozen=True):
    """Why a request failed. Except after a 5xx, it has changed nothing."""

    type: Annotated[str, doc("Always `about:blank`; branch on `code`.")]
    title: Annotated[str, doc("The HTTP status in words.")]
    status: Annotated[int, doc("The HTTP status.")]
    code: Annotated[str, doc("A stable name for the cause. Later releases may add more.")]
    detail: Annotated[str, doc("What is wrong and what to do, for people. Show it as text.")]
    template: Annotated[str, doc("`detail` with a `{name}` for each of `params`, to translate.")]
    field: Annotated[str | None, doc("The field, parameter or header at fault, if one is.")]
    params: Annotated[dict[str, Any], doc("The numbers and names in `detail`, to translate it.")]

    @classmethod
    def of(cls, refusal: Refusal) -> "Problem":
        code = refusal.code
        title = HTTPStatus(code.status).phrase
        said = refusal.detail, refusal.template, refusal.field, refusal.params
        return cls("about:blank", title, code.status, code.name, *said)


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
    view: Annotated[Any, doc("The member's view.", extra_json_schema=_VIEW)]


class Messages(Struct, frozen=True):
    """Part of the chat."""

    messages: Annotated[list[Message], doc("Those that the caller may read, oldest first.")]


class History(Struct, frozen=True):
    """Part of the history, which is the same for every member."""

    entries: Annotated[list[Annotated[Any, Meta(extra_json_schema=ENTRY)]], doc("Oldest first.")]


class Presence(Struct, frozen=True):
    """Who has a stream or a long poll open, or had one or made a request a moment ago."""

    online: Annotated[list[PlayerId], doc("Members' ids, in joining order.")]


class Transfer(Struct, frozen=True):
    """Moves a member to another device, once. Until then it is as good as their token."""

    key: Annotated[str, doc("Eight letters and digits, to read aloud or to put in a QR code.")]
    expires_at: Annotated[datetime, doc("When the key stops working.")]


class PatchOperation(Struct, frozen=True, rename={"source": "from"}):
    """One operation of a JSON Patch (RFC 6902)."""

    op: Annotated[Literal["add", "remove", "replace", "copy"], doc("What to do.")]
    path: Annotated[str, doc("Where, as a JSON Pointer (RFC 6901).")]
    value: Annotated[Any, doc("The value to add, or to replace with.")] = UNSET
    source: Annotated[str | UnsetType, doc("Where to copy from, as a JSON Pointer.")] = UNSET


class Closed(Struct, frozen=True):
    """The stream has ended for good; do not reconnect."""

    reason: Annotated[
        Literal["removed", "transferred", "deleted", "expired", "damaged"],
        doc("The member is gone or has a new device, or the game session is gone or unreadable."),
    ]


_Title = Annotated[str | None, doc("Its name, for people; null for an upload that gives none.")]
_Language = Annotated[str | None, doc("Its cards' language, such as `fr`; null if not known.")]


class DeckSummary(Struct, frozen=True):
    """A deck, without its cards."""

    id: Annotated[str, doc("Names it in a game's options.")]
    kind: Annotated[KindName, doc("What its cards are.")]
    count: Annotated[int, doc("How many cards it has.")]
    title: _Title
    language: _Language


class UploadedDeck(DeckSummary, frozen=True):
    """A new deck. Anybody with its id can play it."""

    token: Annotated[str, doc("Reads and deletes the deck. Send it as a Bearer token.")]
    warnings: Annotated[list[str], doc("What was dropped or assumed while reading the file.")]


class _DeckCards(Struct, frozen=True, tag_field="kind"):
    id: Annotated[str, doc("Names it in a game's options.")]
    count: Annotated[int, doc("How many cards it has.")]
    title: _Title
    language: _Language


def deck_type(kind: Kind) -> Any:
    """The reply that holds a deck of this kind."""
    return _deck_type(kind.name, kind.card_type)


@cache
def _deck_type(name: str, card_type: Any) -> Any:
    return defstruct(
        f"{pascal_case(name)}Deck",
        [("cards", Annotated[list[card_type], doc("In order; the first is number 1.")])],
        bases=(_DeckCards,),
        module=__name__ if name in BUILT_IN else card_type.__module__,
        namespace={"__doc__": f"A deck of {name}."},
        tag=name,
        frozen=True,
    )
