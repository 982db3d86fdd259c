"""Operations on decks and their pictures."""

import asyncio
import hmac
import mimetypes

from parlour_server.api import rates, shapes
from parlour_server.api.call import Call
from parlour_server.api.operation import Content, Param, operation
from parlour_server.api.reply import Reply, encoded
from parlour_server.decks.errors import DeckError, DeckTooLarge, ReadersBusy
from parlour_server.decks.isolation import read_deck_apart
from parlour_server.decks.library import Upload
from parlour_server.decks.limits import MAX_FILE_BYTES
from parlour_server.rules import Code, Refusal, require
from parlour_server.rules.cards import Deck, DeckKind, Picture, picture_digest
from parlour_server.sessions import credentials

DECK_ID = Param("id", "path", str, "The deck's id.", True)
KIND = Param(
    "kind", "query", DeckKind, "What its cards are: words, pictures or inspirations.", True
)
PICTURE_PARAMS = [
    Param("deck", "path", str, "The id of a built-in or installed deck.", True),
    Param("digest", "path", str, "Changes with the picture, so that it can be cached.", True),
    Param("file", "path", str, "Its name. A built-in `.svg` can also be had as `.png`.", True),
]

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_TEXT_TYPES = ("text/csv", "text/tab-separated-values", "application/json")
_FILE_TYPES = (*_TEXT_TYPES, _XLSX, "application/octet-stream")
_DECK_ERRORS = (Code.unauthorized, Code.deck_not_found, *shapes.STORE_ERRORS)
_REPLIES = {
    "words": shapes.WordsDeck,
    "pictures": shapes.PicturesDeck,
    "inspirations": shapes.InspirationsDeck,
}
_PICTURE_HEADERS = {
    # An installed SVG that is opened by itself must not run scripts on this origin.
    "Content-Security-Policy": (
        "default-src 'none'; img-src data:; style-src 'unsafe-inline'; sandbox"
    ),
    "Cross-Origin-Resource-Policy": "cross-origin",
}
# Python knows these only from 3.13 on.
mimetypes.add_type("image/webp", ".webp")
mimetypes.add_type("image/avif", ".avif")


@operation(
    "listDecks",
    "GET /v1/decks",
    tag="decks",
    reply=Content("The decks that anybody may use.", list[shapes.DeckSummary]),
)
async def list_decks(call: Call) -> Reply:
    """List the built-in and installed decks"""
    decks = call.services.library.listed.values()
    return call.reply([shapes.DeckSummary(deck.id, deck.kind, len(deck.cards)) for deck in decks])


@operation(
    "uploadDeck",
    "POST /v1/decks",
    tag="decks",
    security=[None, "apiKey"],
    params=[KIND],
    body=Content("The file. Its bytes decide the format, not its media type.", None, _FILE_TYPES),
    status=201,
    reply=Content("The new deck.", shapes.UploadedDeck),
    errors=[
        Code.invalid_request,
        Code.api_key_required,
        Code.too_large,
        Code.unreadable_deck,
        *shapes.STORE_ERRORS,
    ],
)
async def upload_deck(call: Call) -> Reply:
    """Upload a deck

    It never changes, and is kept until 30 days after its last use.
    """
    call.require_api_key()
    kind = call.get(KIND)
    await call.limit(rates.UPLOADS, call.address)
    try:
        reading = await read_deck_apart(await call.content(MAX_FILE_BYTES), kind)
    except ReadersBusy as error:
        raise Refusal(Code.rate_limited, str(error), retry_after=5) from None
    except DeckError as error:
        code = Code.too_large if isinstance(error, DeckTooLarge) else Code.unreadable_deck
        raise Refusal(code, str(error)) from None
    token = credentials.DECK_TOKEN_PREFIX + credentials.new_secret()
    deck = await call.services.library.upload(kind, reading.cards, credentials.digest(token))
    warnings = list(reading.warnings)
    return call.reply(shapes.UploadedDeck(deck.id, kind, len(deck.cards), token, warnings))


@operation(
    "getDeck",
    "GET /v1/decks/{id}",
    tag="decks",
    security=[None, "deckToken"],
    params=[DECK_ID],
    reply=Content("The deck.", shapes.DECK),
    errors=_DECK_ERRORS,
)
async def get_deck(call: Call) -> Reply:
    """Read a deck's cards

    An uploaded deck needs its token.
    """
    library, deck_id = call.services.library, call.get(DECK_ID)
    deck = library.listed.get(deck_id) or await library.open((await _own_upload(call)).pin)
    if deck is None:
        raise Refusal(Code.deck_not_found, "This deck has expired; upload it again.")
    base_url = call.base_url
    cards = [c.served_from(base_url) if isinstance(c, Picture) else c for c in deck.cards]
    return call.reply(_REPLIES[deck.kind](deck_id, len(cards), cards))


@operation(
    "deleteDeck",
    "DELETE /v1/decks/{id}",
    tag="decks",
    security=["deckToken"],
    params=[DECK_ID],
    status=204,
    reply=Content("No new game can use it.", media_types=()),
    errors=[Code.wrong_role, *_DECK_ERRORS],
)
async def delete_deck(call: Call) -> Reply:
    """Delete an uploaded deck

    Games that are running with it go on.
    """
    require(call.bearer, Code.unauthorized, "Send the deck's token as Authorization: Bearer TOKEN.")
    listed = call.get(DECK_ID) in call.services.library.listed
    require(not listed, Code.wrong_role, "A built-in or installed deck cannot be deleted.")
    call.require_bearer_like(credentials.DECK_TOKEN_PREFIX)
    await call.services.library.delete(await _own_upload(call))
    return call.reply(None)


@operation(
    "getPicture",
    "GET /v1/pictures/{deck}/{digest}/{file}",
    tag="decks",
    params=PICTURE_PARAMS,
    reply=Content("The picture.", None, ["image/*"]),
    errors=[Code.not_found],
)
async def get_picture(call: Call) -> Reply:
    """Get a picture

    Take the URL from a card's `image`.
    """
    deck_id, digest, name = (call.get(param) for param in PICTURE_PARAMS)
    deck = call.services.library.listed.get(deck_id)
    missing = Refusal(Code.not_found, "There is no such picture; use a card's image URL.")
    if deck is None or name not in deck.files:
        raise missing
    try:
        content, digests = await asyncio.to_thread(_read_picture, deck, name)
    except OSError:
        raise missing from None
    media_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
    # A game in progress may still name a picture that has since been replaced.
    caching = "public, max-age=31536000, immutable" if digest in digests else "no-cache"
    headers = _PICTURE_HEADERS | {"Content-Type": media_type, "Cache-Control": caching}
    return Reply(200, encoded(headers), content)


def _read_picture(deck: Deck, name: str) -> tuple[bytes, list[str]]:
    """The file, and the digests that stand for it: a PNG also goes by that of its SVG."""
    content = deck.files[name].read_bytes()
    twin = deck.files.get(name.removesuffix(".png") + ".svg")
    return content, [
        picture_digest(c) for c in ([content, twin.read_bytes()] if twin else [content])
    ]


async def _own_upload(call: Call) -> Upload:
    upload = await call.services.library.find_upload(call.get(DECK_ID))
    detail = "Send the token that the upload gave, as Authorization: Bearer TOKEN."
    sent = credentials.digest(call.bearer or "")
    require(hmac.compare_digest(sent, upload.token_hash), Code.unauthorized, detail)
    await call.limit(rates.TOKEN, sent)
    return upload


OPERATIONS = (list_decks, upload_deck, get_deck, delete_deck, get_picture)
