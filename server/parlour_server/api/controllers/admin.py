"""Routes for an operator who has the admin key. Without `--admin-key` they are 404."""

from typing import Annotated

from litestar.types import ASGIApp
from msgspec import Meta

from parlour_server.api import guards
from parlour_server.api.controllers.base import ApiController, Decorator, api_route, query
from parlour_server.api.controllers.decks import DeckId
from parlour_server.api.controllers.specs import Content
from parlour_server.api.request import ParlourRequest
from parlour_server.api.responses import reply
from parlour_server.engine.engine import no_such_session
from parlour_server.engine.operations import admin, decks
from parlour_server.rules import Code

After = Annotated[
    Annotated[str, Meta(pattern="^[0-9A-Za-z.]{0,64}$")] | None,
    query("The `next` of the page before."),
]
_ERRORS = (Code.not_found, Code.rate_limited, Code.store_unavailable, Code.shutting_down)


def _route(name: str, method: str, path: str, reply: Content, *errors: Code) -> Decorator:
    path = f"/v1/admin{path}"
    return api_route(name, method, path, reply, *errors, *_ERRORS, guard=guards.admin_key)


class AdminController(ApiController):
    tags = ("admin",)

    @_route(
        "adminListSessions", "GET", "/sessions", Content("About 100 of them.", admin.AdminSessions)
    )
    async def list_sessions(self, request: ParlourRequest, after: After = None) -> ASGIApp:
        """List the game sessions"""
        return reply(await admin.sessions(request.engine, request.services.hasher, after or ""))

    @_route(
        "adminDeleteSession",
        "DELETE",
        "/sessions/{code}",
        Content("It is gone, with its chat and records.", media_types=()),
        Code.session_not_found,
    )
    async def delete_session(self, request: ParlourRequest) -> None:
        """End any game session

        Even one that is damaged. Its streams close as `deleted`.
        """
        if not await request.engine.erase(request.context.code):
            raise no_such_session()

    @_route("adminListDecks", "GET", "/decks", Content("About 100 of them.", admin.AdminDecks))
    async def list_decks(self, request: ParlourRequest, after: After = None) -> ASGIApp:
        """List the uploaded decks"""
        return reply(await admin.decks(request.engine, request.services.uploads, after or ""))

    @_route(
        "adminDeleteDeck",
        "DELETE",
        "/decks/{id}",
        Content("No new game can use it.", media_types=()),
        Code.wrong_role,
        Code.deck_not_found,
    )
    async def delete_deck(self, request: ParlourRequest, id: DeckId) -> None:
        """Delete any uploaded deck

        Games that are running with it go on.
        """
        await decks.remove(request.engine.library, id)
        await request.services.uploads.release(id)
