"""Routes for an operator who has the admin key. Without `--admin-key` they are 404."""

from typing import Annotated

from litestar import Response
from litestar.params import QueryParameter
from msgspec import Meta

from parlour_server.api import guards
from parlour_server.api.controllers.base import READ, ApiController, api_route
from parlour_server.api.controllers.decks import DeckId
from parlour_server.api.controllers.sessions import JoinCode
from parlour_server.api.controllers.specs import Content, Spec
from parlour_server.api.request import ParlourRequest, reply
from parlour_server.engine.engine import no_such_session
from parlour_server.engine.operations import admin, decks
from parlour_server.rules import Code
from parlour_server.sessions.members.credentials import normal_code

After = Annotated[
    Annotated[str, Meta(pattern="^[0-9A-Za-z.]{0,64}$")] | None,
    QueryParameter(description="The `next` of the page before."),
]
_ERRORS = (Code.not_found, Code.rate_limited, Code.store_unavailable, Code.shutting_down)


class AdminController(ApiController):
    path = "/v1/admin"
    tags = ("admin",)

    @api_route(
        "/sessions",
        http_method=READ,
        operation_id="adminListSessions",
        guards=[guards.admin_key],
        spec=Spec(Content("About 100 of them.", admin.AdminSessions), _ERRORS),
    )
    async def list_sessions(self, request: ParlourRequest, after: After = None) -> Response[bytes]:
        """List the game sessions"""
        return reply(await admin.sessions(request.engine, request.services.hasher, after or ""))

    @api_route(
        "/sessions/{code:str}",
        http_method="DELETE",
        operation_id="adminDeleteSession",
        guards=[guards.admin_key],
        spec=Spec(
            Content("It is gone, with its chat and records.", media_types=()),
            [Code.session_not_found, *_ERRORS],
        ),
    )
    async def delete_session(self, request: ParlourRequest, code: JoinCode) -> None:
        """End any game session

        Even one that is damaged. Its streams close as `deleted`.
        """
        if not await request.engine.erase(normal_code(code)):
            raise no_such_session()

    @api_route(
        "/decks",
        http_method=READ,
        operation_id="adminListDecks",
        guards=[guards.admin_key],
        spec=Spec(Content("About 100 of them.", admin.AdminDecks), _ERRORS),
    )
    async def list_decks(self, request: ParlourRequest, after: After = None) -> Response[bytes]:
        """List the uploaded decks"""
        return reply(await admin.decks(request.engine, request.services.uploads, after or ""))

    @api_route(
        "/decks/{id:str}",
        http_method="DELETE",
        operation_id="adminDeleteDeck",
        guards=[guards.admin_key],
        spec=Spec(
            Content("No new game can use it.", media_types=()),
            [Code.wrong_role, Code.deck_not_found, *_ERRORS],
        ),
    )
    async def delete_deck(self, request: ParlourRequest, id: DeckId) -> None:
        """Delete any uploaded deck

        Games that are running with it go on.
        """
        await decks.remove(request.engine.library, id)
        await request.services.uploads.release(id)
