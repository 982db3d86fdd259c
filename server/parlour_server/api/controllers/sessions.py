"""Creating, joining and ending game sessions."""

from typing import Annotated

from litestar.types import ASGIApp

from parlour_server.api import guards
from parlour_server.api.controllers.base import ApiController, in_header, operation
from parlour_server.api.controllers.specs import CREATE, STORE_ERRORS, Content
from parlour_server.api.limits import rates
from parlour_server.api.request import ParlourRequest
from parlour_server.api.responses import reply
from parlour_server.engine import replies
from parlour_server.engine.operations import inputs
from parlour_server.engine.operations.routes import Route
from parlour_server.rules import Code
from parlour_server.sessions import wire
from parlour_server.sessions.actions import JoinRequest

SeatKey = Annotated[
    inputs.IdempotencyKey | None,
    in_header(
        "Idempotency-Key",
        "A random secret of 32 characters or more. For two minutes, the same key and "
        "body give the same seat and tokens. A back end's may be any text, and holds for longer.",
    ),
]
MANAGED_ERRORS = (Code.unauthorized, Code.managed)
_SEAT_ERRORS = (Code.no_such_side, Code.invalid_text, Code.idempotency_key_reused, *MANAGED_ERRORS)
_JOIN_ERRORS = (Code.locked, Code.full, Code.name_taken, Code.game_in_progress)


class SessionController(ApiController):
    tags = ("sessions",)

    @operation(Route.listGames, Content("The games.", list[replies.GameInfo]))
    async def list_games(self, request: ParlourRequest) -> ASGIApp:
        """List the games that this server plays"""
        return reply(request.operations.games())

    @operation(
        Route.createSession,
        Content("The host's seat.", replies.Seat),
        Code.deck_not_found,
        Code.invalid_options,
        *_SEAT_ERRORS,
        *STORE_ERRORS,
        body=Content("The game, and who creates it.", CREATE),
        runs_rules=True,
        guard=guards.api_key,
    )
    async def create_session(self, request: ParlourRequest, key: SeatKey = None) -> ASGIApp:
        """Create a game session

        The creator joins it and is its host. With the back-end key and a user, it is managed.
        """
        creation = await request.strict_json(request.engine.catalog.create)
        await request.limit(rates.CREATIONS)
        seat = await request.operations.create(creation, key)
        request.context.code = seat.code  # For the log.
        return reply(seat)

    @operation(Route.getLobby, Content("What anybody with the code may know.", wire.Lobby))
    async def get_lobby(self, request: ParlourRequest) -> ASGIApp:
        """See who is in a game session, before joining it"""
        await request.limit(rates.WRONG_CODES, count=False)
        return reply(await request.operations.lobby())

    @operation(
        Route.joinSession,
        Content("The newcomer's seat.", replies.Seat),
        *_JOIN_ERRORS,
        *_SEAT_ERRORS,
        body=Content("Who joins.", JoinRequest),
        security=[{}, {"backendKey": [], "user": []}],
    )
    async def join_session(self, request: ParlourRequest, key: SeatKey = None) -> ASGIApp:
        """Join a game session

        During a game, only spectators can join. Only its back end can join a managed session, and
        gets the same seat and tokens for as long as the user is a member.
        """
        newcomer = await request.strict_json(JoinRequest)
        await request.limit(rates.WRONG_CODES, count=False)
        code, limits = request.context.code, request.services.rates
        await request.limit(limits.address_joins)
        async with (
            request.limit_successes(limits.address_table_joins, f"{request.address} {code}"),
            request.limit_successes(limits.table_joins, code),
        ):
            return reply(await request.operations.join(newcomer, key))
