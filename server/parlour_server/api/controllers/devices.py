"""Who is online, and moving a member to another device."""

from typing import Annotated

from litestar.types import ASGIApp

from parlour_server.api.controllers.base import ApiController, in_header, operation
from parlour_server.api.controllers.play import ActionKey
from parlour_server.api.controllers.sessions import MANAGED_ERRORS
from parlour_server.api.controllers.specs import Content
from parlour_server.api.limits import rates
from parlour_server.api.request import ParlourRequest
from parlour_server.api.responses import reply
from parlour_server.engine import replies
from parlour_server.engine.operations import inputs
from parlour_server.engine.operations.routes import Route
from parlour_server.rules import Code, Refusal
from parlour_server.sessions.actions import ReclaimRequest, TransferRequest

ReclaimKey = Annotated[
    inputs.IdempotencyKey | None,
    in_header(
        "Idempotency-Key",
        "A random secret of 32 characters or more. For ten minutes, the same key and "
        "body give the same tokens. Without one, a lost reply calls for the host's transfer.",
    ),
]
_TRANSFER_ERRORS = (Code.not_host, Code.read_only_token, Code.player_online, Code.no_such_member)


class DeviceController(ApiController):
    tags = ("sessions",)

    @operation(Route.getPresence, Content("The members who are online.", replies.Presence))
    async def get_presence(self, request: ParlourRequest) -> ASGIApp:
        """See who is online

        A member is online while they have a stream or a long poll, and for up to 30 seconds after
        that or after a request. This changes neither `version` nor `expires_at`.
        """
        return reply(await request.operations.presence())

    @operation(
        Route.createTransfer,
        Content("The key, for `reclaimSeat` on the new device.", replies.Transfer),
        *_TRANSFER_ERRORS,
        Code.managed,
        Code.idempotency_key_reused,
        body=Content("Who is to move; by default the caller.", TransferRequest, required=False),
    )
    async def create_transfer(self, request: ParlourRequest, key: ActionKey = None) -> ASGIApp:
        """Get a key that moves a member to another device

        Anybody may ask for their own, and the host for a member who is offline. It works once,
        within ten minutes, and replaces the caller's last key for that member.
        """
        wish = await request.strict_json(TransferRequest, optional=True)
        return reply(await request.operations.transfer(wish, key))

    @operation(
        Route.reclaimSeat,
        Content("The same member's seat, with new tokens.", replies.Seat),
        Code.transfer_not_found,
        Code.idempotency_key_reused,
        *MANAGED_ERRORS,
        body=Content("The transfer's key.", ReclaimRequest),
    )
    async def reclaim_seat(self, request: ParlourRequest, key: ReclaimKey = None) -> ASGIApp:
        """Take a member's place on a new device

        The member keeps their id, name, side, turn and chat, and stays host if they were. Their
        old tokens die. This works during a game, and at a locked table.
        """
        claim = await request.strict_json(ReclaimRequest)
        await request.limit(rates.WRONG_CODES, count=False)
        await request.limit(rates.WRONG_KEYS, count=False)
        try:
            return reply(await request.operations.join(claim, key))
        except Refusal as refusal:
            if refusal.code is Code.transfer_not_found:
                await request.limit_guesses(rates.WRONG_KEYS, f"{request.context.code} {claim.key}")
            raise
