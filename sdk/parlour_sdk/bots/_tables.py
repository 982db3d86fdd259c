"""Where `play` holds its game: on a server, or straight on a local client's engine."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Protocol

import httpx

from parlour_sdk._seats import following
from parlour_sdk._seats.entrance import _KEY_SECONDS, _Admission
from parlour_sdk._transport.connection import Call, Connection, encode, post
from parlour_sdk._transport.responses import decode, refusal
from parlour_sdk.errors import ParlourError
from parlour_sdk.models import View


class Table(Protocol):
    """Members are named by their ids. Replies are the API's JSON, and refusals are raised."""

    async def seat(self, body: Mapping[str, object]) -> str:
        """The first member creates the game session, and the others join it."""

    async def act(self, player: str, action: Mapping[str, object], step: int | None) -> bytes:
        """At least the `status` and `waiting_for` of the player's new view."""

    async def view(self, player: str) -> bytes: ...
    async def messages(self, player: str, after: int) -> bytes: ...
    async def record(self) -> bytes: ...
    async def wait_for_deadline(self, view: View) -> None: ...
    async def delete(self) -> None: ...


class ServerTable:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._path = "/v1/sessions"
        self._tokens: dict[str, str] = {}

    async def seat(self, body: Mapping[str, object]) -> str:
        call = post(f"{self._path}/players" if self._tokens else self._path, body)
        reply = decode(await self._connection.send(call, within=_KEY_SECONDS), _Admission)
        self._path = f"/v1/sessions/{reply.code}"
        self._tokens[reply.view.you.id] = reply.token
        return reply.view.you.id

    async def act(self, player: str, action: Mapping[str, object], step: int | None) -> bytes:
        call = post(f"{self._path}/actions", action, token=self._tokens[player], step=step)
        return await self._connection.send(call)

    async def view(self, player: str) -> bytes:
        return await self._connection.send(Call("GET", self._path, self._tokens[player]))

    async def messages(self, player: str, after: int) -> bytes:
        call = Call("GET", f"{self._path}/messages", self._tokens[player], {"after": after})
        return await self._connection.send(call)

    async def record(self) -> bytes:
        return await self._connection.send(Call("GET", f"{self._path}/records/1", self._host))

    async def wait_for_deadline(self, view: View) -> None:
        token = self._tokens[view.you.id]
        await following.next_view(self._connection, self._path, token, view.version)

    async def delete(self) -> None:
        # Ignore a failed delete: the session expires anyway, and the outcome must not be lost.
        with suppress(ParlourError):
            await self._connection.once(Call("DELETE", self._path, self._host))

    @property
    def _host(self) -> str:
        return next(iter(self._tokens.values()))


class LocalTable:
    def __init__(self, server: Any, *, private: bool = False) -> None:
        self._table = server.table(private=private)

    async def seat(self, body: Mapping[str, object]) -> str:
        return decode(_content(self._table.seat(encode(body))), str)

    async def act(self, player: str, action: Mapping[str, object], step: int | None) -> bytes:
        return _content(self._table.act(player, encode(action), step))

    async def view(self, player: str) -> bytes:
        return _content(self._table.view(player))

    async def messages(self, player: str, after: int) -> bytes:
        return _content(self._table.messages(player, after))

    async def record(self) -> bytes:
        return _content(self._table.record())

    async def wait_for_deadline(self, view: View) -> None:
        _content(self._table.skip_to_deadline())

    async def delete(self) -> None:
        _content(self._table.delete())


def _content(answer: Any) -> bytes:
    content: bytes = answer.content
    if answer.status != 200:
        raise refusal(httpx.Response(answer.status, content=content))
    return content
