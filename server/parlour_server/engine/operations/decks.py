"""What a client can do with decks."""

import hmac
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from parlour_server.decks.errors import AmbiguousLayout, DeckError, DeckTooLarge
from parlour_server.decks.kinds.drafts import Reading
from parlour_server.decks.kinds.kind import Kind
from parlour_server.decks.kinds.values import title_of
from parlour_server.decks.library.library import Library, Reserve, Upload
from parlour_server.decks.library.pins import no_such_deck
from parlour_server.decks.options import Label
from parlour_server.engine import replies
from parlour_server.rules import Code, Refusal, require
from parlour_server.rules.cards import Picture, picture_digest
from parlour_server.sessions.members import credentials
from parlour_server.shapes.templates import Wording

_PLACE = (
    r"(?:Card (?P<card>\d+)|Row (?P<row>\d+)(?: of (?P<sheet>.+?))?)"
    r"(?:, column (?P<column>\d+)|, word (?P<word>\d+))?"
)


def kind_named(library: Library, name: str) -> Kind:
    if name not in library.kinds:
        detail = '"kind" must be one of {choices}.'
        raise Refusal(Code.invalid_request, detail, field="kind", choices=list(library.kinds))
    return library.kinds[name]


@contextmanager
def refusing_bad_files() -> Iterator[None]:
    try:
        yield
    except DeckError as error:
        detail = Wording(error.wording, "{guesses}", guesses=error.guesses)
        if isinstance(error, AmbiguousLayout):
            layouts = msgspec.to_builtins(error.choices)
            raise Refusal(Code.unreadable_deck, detail, field="layout", layouts=layouts) from None
        code = Code.too_large if isinstance(error, DeckTooLarge) else Code.unreadable_deck
        # So that a translation can say the place in its own words.
        place = re.fullmatch(_PLACE, detail.params.get("place", ""))
        found = {k: v for k, v in place.groupdict().items() if v} if place else {}
        params: dict[str, Any] = {k: v if k == "sheet" else int(v) for k, v in found.items()}
        raise Refusal(code, detail, **params) from None


def summaries(library: Library) -> list[replies.DeckSummary]:
    return [
        replies.DeckSummary(
            deck.id, deck.kind, len(deck.cards), deck.title or deck.id, deck.language
        )
        for deck in library.listed.values()
    ]


async def upload(
    library: Library, reading: Reading[Any], title: str | None, reserve: Reserve | None = None
) -> replies.UploadedDeck:
    token = credentials.DECK_TOKEN_PREFIX + credentials.new_secret()
    kind, cards, warnings, label, photos = reading
    label = Label(label.title or title_of(title), label.language)
    deck = await library.upload(kind, cards, label, credentials.digest(token), reserve, photos)
    return replies.UploadedDeck(
        deck.id, kind, len(cards), label.title, label.language, token, warnings
    )


async def contents(library: Library, deck_id: str, token: str | None, base_url: str) -> object:
    if deck := library.listed.get(deck_id):
        label = Label(deck.title or deck.id, deck.language)
    else:
        stored = await _own_upload(library, deck_id, token)
        deck, label = await library.open(stored.pin), stored.label
    if deck is None:
        raise no_such_deck()
    cards = [c.served_from(base_url) if isinstance(c, Picture) else c for c in deck.cards]
    reply = replies.deck_type(library.kinds[deck.kind])
    return reply(deck_id, len(cards), label.title, label.language, cards)


async def delete(library: Library, deck_id: str, token: str) -> None:
    if deck_id not in library.listed:
        credentials.require_token_like(token, credentials.DECK_TOKEN_PREFIX)
        await _own_upload(library, deck_id, token)
    await remove(library, deck_id)


async def remove(library: Library, deck_id: str) -> None:
    """Delete an uploaded deck without checking its token."""
    detail = "A built-in or installed deck cannot be deleted."
    require(deck_id not in library.listed, Code.wrong_role, detail)
    await library.delete(deck_id)


async def read_photo(library: Library, key: str, name: str) -> bytes:
    """A picture of an uploaded deck."""
    if name.endswith(".webp") and (photo := await library.photo(key)):
        return photo
    raise _no_such_picture()


def read_picture(library: Library, deck_id: str, name: str) -> tuple[bytes, list[str]]:
    """The file, and the digests that its URL may have. A PNG also accepts its SVG's digest."""
    try:
        files = library.listed[deck_id].files
        content, twin = files[name].read_bytes(), files.get(name.removesuffix(".png") + ".svg")
        return content, [*map(picture_digest, [content, twin.read_bytes()] if twin else [content])]
    except (KeyError, OSError):
        raise _no_such_picture() from None


def _no_such_picture() -> Refusal:
    return Refusal(Code.not_found, "There is no such picture; use a card's image URL.")


async def _own_upload(library: Library, deck_id: str, token: str | None) -> Upload:
    upload = await library.find_upload(deck_id)
    is_owner = hmac.compare_digest(credentials.digest(token or ""), upload.token_hash)
    detail = "Send the token that the upload gave, as Authorization: Bearer TOKEN."
    require(is_owner, Code.unauthorized, detail)
    return upload
