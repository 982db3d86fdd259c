"""Where `Env` and `play` hold their game: in this process, or on a server."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import timedelta
from functools import cache
from os import PathLike
from typing import Any, Protocol, TypeVar

import httpx
import msgspec
from msgspec.structs import replace

from parlour_sdk._local import server_type
from parlour_sdk._models.actions import Action
from parlour_sdk._registry import view_type
from parlour_sdk._seats import following
from parlour_sdk._seats.core import _Messages
from parlour_sdk._seats.entrance import _KEY_SECONDS, _Admission
from parlour_sdk._transport.connection import Call, Connection, encode, post
from parlour_sdk._transport.responses import decode, refusal
from parlour_sdk.errors import ApiError, ParlourError
from parlour_sdk.models import Message, Record, View

T = TypeVar("T")

SAY = "session.say"


def is_for_players(action_type: str) -> bool:
    """A player may move and chat. It may not leave, or use a host's powers."""
    return action_type == SAY or not action_type.startswith("session.")


class Venue(Protocol):
    """Players are named by their member ids. A refusal is raised as an `ApiError`."""

    async def seat(self, name: str, side: str | None) -> str:
        """The first to be seated is the host."""

    async def act(self, player: str, action: Action, step: int | None) -> list[str] | None:
        """Gives the `waiting_for` of the player's new view, or None if the game is over."""

    async def view(self, player: str) -> View:
        """A new one each time, of the game's own type, which offers only moves and chat."""

    async def messages(self, player: str, after: int) -> list[Message]: ...
    async def record(self) -> Record: ...
    async def wait_for_deadline(self, view: View) -> None: ...
    async def close(self) -> None: ...


class ServerVenue:
    def __init__(self, connection: Connection, game: str, options: Mapping[str, Any]) -> None:
        self._connection, self._view_type = connection, view_type(game)
        self._creation = {"game": game, "options": options}
        self._path = "/v1/sessions"
        self._tokens: dict[str, str] = {}

    async def seat(self, name: str, side: str | None) -> str:
        body = {"name": name, "side": side}
        if self._tokens:
            call = post(f"{self._path}/players", body)
        else:
            call = post(self._path, {**body, **self._creation})
        reply = decode(await self._connection.send(call, within=_KEY_SECONDS), _Admission)
        self._path = f"/v1/sessions/{reply.code}"
        self._tokens[reply.view.you.id] = reply.token
        return reply.view.you.id

    async def act(self, player: str, action: Action, step: int | None) -> list[str] | None:
        call = post(f"{self._path}/actions", action, token=self._tokens[player], step=step)
        view = decode(await self._connection.send(call), View)
        return view.waiting_for if view.status == "playing" else None

    async def view(self, player: str) -> View:
        view = await self._get("", player, self._view_type)
        return replace(view, actions=[each for each in view.actions if is_for_players(each.type)])

    async def messages(self, player: str, after: int) -> list[Message]:
        return (await self._get("/messages", player, _Messages, after=after)).messages

    async def record(self) -> Record:
        return await self._get("/records/1", self._host, Record)

    async def wait_for_deadline(self, view: View) -> None:
        token = self._tokens[view.you.id]
        await following.next_view(self._connection, self._path, token, view.version)

    async def close(self) -> None:
        # Ignore a failed delete: the session expires anyway, and the outcome must not be lost.
        if self._tokens:
            with suppress(ParlourError):
                await self._connection.once(Call("DELETE", self._path, self._tokens[self._host]))

    async def _get(self, route: str, player: str, model: type[T], **query: int) -> T:
        call = Call("GET", self._path + route, self._tokens[player], query)
        return decode(await self._connection.send(call), model)

    @property
    def _host(self) -> str:
        return next(iter(self._tokens))


def local_server(games: Iterable[Any] = (), decks: str | PathLike[str] | None = None) -> Any:
    games = list(games)
    return server_type()(games, decks) if games or decks else _usual_server()


@cache
def _usual_server() -> Any:
    return server_type()()


class LocalVenue:
    """A `LocalTable` of the installed `parlour-server`, in the SDK's types and errors."""

    def __init__(self, server: Any, table: Any, shown_as: type[View]) -> None:
        self._server, self._table, self._view_type = server, table, shown_as

    @classmethod
    def on(cls, server: Any, game: str, options: Mapping[str, Any]) -> "LocalVenue":
        """With the games and decks of a local server, which does not store this game."""
        try:
            table = server.table(encode({"game": game, "options": options, "name": "Host"}))
        except Exception as error:
            raise _as_api_error(server, error) from error
        return cls(server, table, view_type(game))

    def clone(self) -> "LocalVenue":
        return LocalVenue(self._server, self._table.clone(), self._view_type)

    async def seat(self, name: str, side: str | None) -> str:
        try:
            return str(self._table.join(name=str(name), side=side and str(side)))
        except Exception as error:
            raise _as_api_error(self._server, error) from error

    async def act(self, player: str, action: Action, step: int | None) -> list[str] | None:
        table = self._table
        try:
            table.act(player, table.read_action(encode(action)))
            awaited: list[str] | None = table.waiting_for(player)
        except Exception as error:
            raise _as_api_error(self._server, error) from error
        return awaited

    async def view(self, player: str) -> View:
        try:
            view = self._table.view(player, for_script=True)
        except Exception as error:
            raise _as_api_error(self._server, error) from error
        if self._view_type is View:
            return _as(View, view)
        # Quicker than JSON, but it would leave an untyped state as the plugin's own struct.
        return msgspec.convert(view, self._view_type, from_attributes=True)

    async def messages(self, player: str, after: int) -> list[Message]:
        return [_as(Message, each) for each in self._table.messages(player) if each.id > after]

    async def record(self) -> Record:
        return _as(Record, self._table.record())

    def winners(self) -> tuple[str, ...] | None:
        winners: tuple[str, ...] | None = self._table.winners()
        return winners

    async def wait_for_deadline(self, view: View) -> None:
        self.wait(self._table.due - self._table.now)

    def wait(self, time: timedelta) -> None:
        try:
            self._table.wait(time)
        except Exception as error:
            raise _as_api_error(self._server, error) from error

    async def close(self) -> None:
        pass


def _as(model: type[T], struct: object) -> T:
    """A server's struct as the SDK's. This copies it, so a player cannot change the game."""
    return msgspec.json.decode(msgspec.json.encode(struct), type=model)


def _as_api_error(server: Any, error: Exception) -> ApiError:
    """What a client would have been told of this refusal, or of this fault in a game."""
    answer = server.answer_to(error)
    return refusal(httpx.Response(answer.status, content=answer.content))
