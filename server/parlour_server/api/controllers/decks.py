"""Decks and their pictures."""

import asyncio
from functools import partial
from pathlib import PurePosixPath
from typing import Annotated

from litestar import Response
from litestar.types import ASGIApp

from parlour_server.api import guards
from parlour_server.api.controllers.base import ApiController, in_path, operation, query
from parlour_server.api.controllers.specs import DECK, FORM, STORE_ERRORS, Content
from parlour_server.api.limits import rates
from parlour_server.api.middleware.files import MEDIA_TYPES, PublicFiles
from parlour_server.api.request import ParlourRequest
from parlour_server.api.responses import reply
from parlour_server.decks.isolation import read_deck_apart
from parlour_server.decks.library.pins import CUSTOM
from parlour_server.decks.options import Layout, ReadOptions
from parlour_server.decks.photos import most_bytes
from parlour_server.engine import replies
from parlour_server.engine.operations import decks
from parlour_server.engine.operations.routes import Route
from parlour_server.rules import Code, require
from parlour_server.sessions.members import credentials

DeckId = Annotated[str, in_path("The deck's id.")]
Kind = Annotated[replies.KindName, query("What its cards are. A plugin may add kinds.")]
Hint = Annotated[str | None, query("The Hint for words that have none, as in a plain list.")]
FileLayout = Annotated[
    Layout | None,
    query(
        "A card in each of its `rows`, `columns` with a Hint at the top of each, or a "
        "plain `list`. Without it, a file with no header is guessed at, with a warning, or "
        "refused with the choices in `params.layouts`."
    ),
]
Title = Annotated[str | None, query("Its title, unless the file has one. Lobbies show it.")]
ListedDeck = Annotated[str, in_path("A listed deck's id, or `custom` for any upload.")]
Digest = Annotated[str, in_path("Changes with the picture, so that it can be cached.")]
FileName = Annotated[str, in_path("Its name. A built-in `.svg` can also be had as `.png`.")]

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_TEXT_TYPES = ("text/csv", "text/tab-separated-values", "application/json")
_FILE_TYPES = (*_TEXT_TYPES, _XLSX, "application/octet-stream", "application/zip", FORM)
_DECK_ERRORS = (Code.unauthorized, Code.deck_not_found, *STORE_ERRORS)
_PICTURE_HEADERS = {
    # An installed SVG that is opened by itself must not run scripts on this origin.
    "Content-Security-Policy": (
        "default-src 'none'; img-src data:; style-src 'unsafe-inline'; sandbox"
    ),
    "Cross-Origin-Resource-Policy": "cross-origin",
}


class DeckController(ApiController):
    tags = ("decks",)

    @operation(
        Route.listDecks, Content("The decks that anybody may use.", list[replies.DeckSummary])
    )
    async def list_decks(self, request: ParlourRequest) -> ASGIApp:
        """List the built-in and installed decks"""
        return reply(decks.summaries(request.engine.library))

    @operation(
        Route.uploadDeck,
        Content("The new deck.", replies.UploadedDeck),
        Code.uploads_off,
        Code.too_large,
        Code.no_room_for_deck,
        Code.unreadable_deck,
        *STORE_ERRORS,
        body=Content(
            "The file. Its bytes decide the format, not its media type. `pictures` may also be "
            "an image, or a zip or a form of images and a table of their descriptions.",
            None,
            _FILE_TYPES,
        ),
        guard=guards.api_key,
    )
    async def upload_deck(
        self,
        request: ParlourRequest,
        kind: Kind,
        hint: Hint = None,
        layout: FileLayout = None,
        title: Title = None,
    ) -> ASGIApp:
        """Upload a deck

        It never changes, and is kept until 30 days after its last use.
        """
        services, library = request.services, request.engine.library
        detail = "This server takes no uploads. Choose one of its own decks."
        require(not services.settings.no_uploads, Code.uploads_off, detail)
        known = decks.kind_named(library, kind)
        await request.limit(rates.UPLOADS)
        uploader = credentials.digest(request.address)[:12] if request.is_limited else None
        with services.upload_queue.place(uploader) as take, decks.refusing_bad_files():
            data = await request.content(most_bytes(known), take)
            reading = await read_deck_apart(data, known, ReadOptions(hint, layout))
            reserve = partial(services.uploads.reserve, uploader)
            return reply(await decks.upload(library, reading, title, reserve))

    @operation(
        Route.getDeck, Content("The deck.", DECK), *_DECK_ERRORS, security=[{}, {"deckToken": []}]
    )
    async def get_deck(self, request: ParlourRequest, id: DeckId) -> ASGIApp:
        """Read a deck's cards

        An uploaded deck needs its token.
        """
        if request.bearer:
            await request.limit(rates.TOKEN, request.bearer)
        base_url = request.server_url("/v1/")
        return reply(await decks.contents(request.engine.library, id, request.bearer, base_url))

    @operation(
        Route.deleteDeck,
        Content("No new game can use it.", media_types=()),
        Code.wrong_role,
        *_DECK_ERRORS,
        guard=guards.deck_token,
    )
    async def delete_deck(self, request: ParlourRequest, id: DeckId) -> None:
        """Delete an uploaded deck

        Games that are running with it go on.
        """
        await decks.delete(request.engine.library, id, request.bearer)
        await request.services.uploads.release(id)

    @operation(
        Route.getPicture,
        Content("The picture.", None, ["image/*"]),
        *STORE_ERRORS,
        middleware=[PublicFiles],
    )
    async def get_picture(
        self, request: ParlourRequest, deck: ListedDeck, digest: Digest, file: FileName
    ) -> Response[bytes]:
        """Get a picture

        Take the URL from a card's `image`.
        """
        library = request.engine.library
        if deck == CUSTOM:
            content, digests = await decks.read_photo(library, digest, file), [digest]
        else:
            content, digests = await asyncio.to_thread(decks.read_picture, library, deck, file)
        # No shared cache may keep a photo after its deck has gone.
        cache = "private" if deck == CUSTOM else "public"
        media_type = MEDIA_TYPES.get(PurePosixPath(file).suffix.lower(), "application/octet-stream")
        # A game in progress may still name a picture that has since been replaced.
        caching = f"{cache}, max-age=31536000, immutable" if digest in digests else "no-cache"
        headers = _PICTURE_HEADERS | {"Cache-Control": caching, "ETag": f'"{digests[0]}"'}
        return Response(content, media_type=media_type, headers=headers)
