"""Getting a seat: creating, joining, resuming and reclaiming."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Generic, TypeVar

from parlour_sdk._models.base import Model
from parlour_sdk._models.session import View
from parlour_sdk._seats.any_game import given
from parlour_sdk._seats.core import SeatCore
from parlour_sdk._transport.connection import Call, Connection, credential, post, segment
from parlour_sdk._transport.modes import operation
from parlour_sdk._transport.responses import decode
from parlour_sdk.errors import ParlourError, WrongGame

S = TypeVar("S", bound=SeatCore[Any])

# The server honours the key for two minutes. A later try would take a second seat.
_KEY_SECONDS = 100


class _Admission(Model, frozen=True):
    code: str
    token: str
    stream_token: str
    view: View

    def __repr__(self) -> str:
        return "<admission>"


class Entrance(Generic[S]):
    _seat_type: type[S]

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    @operation
    async def join(
        self,
        code: str,
        name: str,
        *,
        side: str | None = None,
        age: int | None = None,
        spectator: bool = False,
        screen: bool = False,
        idempotency_key: str | None = None,
    ) -> S:
        """Join a game session by its code. During a game only spectators and screens can.

        Calls with the same `idempotency_key` give one seat. A back end may use any text, such as a
        chat message's id. Anybody else needs 32 random characters, and must keep them secret.
        """
        body = given(
            name=name, side=side, age=age, spectator=spectator or None, screen=screen or None
        )
        seat = await self._admit(f"/v1/sessions/{segment(code)}/players", body, idempotency_key)
        try:
            seat._view_type.of(seat._newest)
        except WrongGame:
            # A back end's user may have held this seat before.
            if not self._connection.user:
                with suppress(ParlourError):
                    await seat._send({"type": "session.leave"})
            raise
        return seat

    @operation
    async def resume(self, code: str, token: str = "", stream_token: str | None = None) -> S:
        """Rebuild a seat. Given a stream token as `token`, the seat reads and cannot act.

        A back end gives no token, and gets its user's seat or, with no user, the host's powers.
        """
        if token or not self._connection.is_backend:
            token = credential(token, "token")
        call = Call("GET", f"/v1/sessions/{segment(code)}", token)
        view = decode(await self._connection.send(call), View)
        seat = self._seat_type(self._connection, token, stream_token, view)
        seat._view_type.of(view)
        return seat

    @operation
    async def reclaim(self, code: str, key: str) -> S:
        """Take a member's place with the key of a `transfer`. Their old tokens stop working."""
        # The view's game is not checked: raising `WrongGame` would lose the new tokens.
        return await self._admit(f"/v1/sessions/{segment(code)}/reclaim", {"key": key})

    async def _create(
        self,
        game: str,
        name: str,
        side: str | None,
        age: int | None,
        spectator: bool,
        options: Mapping[str, object] | None,
        ttl: int | None,
        key: str | None,
    ) -> S:
        body = given(game=game, name=name, side=side, age=age, spectator=spectator or None)
        return await self._admit(
            "/v1/sessions", body | given(options=options or None, ttl=ttl), key
        )

    async def _admit(self, path: str, body: Mapping[str, object], key: str | None = None) -> S:
        content = await self._connection.send(post(path, body, key=key), within=_KEY_SECONDS)
        reply = decode(content, _Admission)
        return self._seat_type(self._connection, reply.token, reply.stream_token, reply.view)
