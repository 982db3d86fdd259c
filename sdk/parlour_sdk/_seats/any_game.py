"""The actions that every game has."""

from collections.abc import Mapping
from typing import Any, Literal

from parlour_sdk._models.session import Presence, Transfer, View
from parlour_sdk._seats.core import SeatCore, V
from parlour_sdk._transport.connection import Call, post
from parlour_sdk._transport.modes import Awaitable, Blocking, operation
from parlour_sdk._transport.responses import decode
from parlour_sdk.errors import NotFound, Unauthorized


def given(**fields: object) -> dict[str, object]:
    """The optional fields that the caller set."""
    return {name: value for name, value in fields.items() if value is not None}


class SessionActions(SeatCore[V]):
    @operation
    async def set_side(self, side: str, *, player: str | None = None) -> V:
        """In the lobby, take a side or `spectator`. The host may move any `player`."""
        return await self._do("session.set_side", side=side, **given(player=player))

    @operation
    async def set_game(self, game: str, options: Mapping[str, Any] | None = None) -> View:
        """Host, in the lobby: change game. Typed seats then need the new game's `resume`."""
        return await self._send(
            {"type": "session.set_game", "game": game, **given(options=options)}
        )

    @operation
    async def start(self) -> V:
        """Host: start the game. Players with no side are dealt one."""
        return await self._do("session.start")

    @operation
    async def say(self, text: str, *, channel: Literal["all", "side"] = "all") -> V:
        """Chat to everybody, or to one's own side."""
        return await self._do("session.say", text=text, channel=channel)

    @operation
    async def leave(self) -> None:
        """Give up the seat. Its tokens stop working."""
        await self._send({"type": "session.leave"})

    @operation
    async def rename(self, name: str) -> V:
        """Change one's own name."""
        return await self._do("session.rename", name=name)

    @operation
    async def kick(self, player: str, *, remove_messages: bool = False) -> V:
        """Host: remove a member, and perhaps their chat. During a game their seat stays, vacant."""
        fields = given(player=player, remove_messages=remove_messages or None)
        return await self._do("session.kick", "auto", **fields)

    @operation
    async def mute(self, player: str, muted: bool = True) -> V:
        """Host: stop a member from chatting and renaming, or let them again."""
        return await self._do("session.mute", player=player, muted=muted)

    @operation
    async def lock(self, locked: bool = True) -> V:
        """Host: close the game session to newcomers, or open it again."""
        return await self._do("session.lock", locked=locked)

    @operation
    async def seat(self, player: str, *, seat: str | None = None) -> V:
        """Host: give a spectator a vacant `seat` (its last holder's id), or a new one."""
        return await self._do("session.seat", player=player, **given(seat=seat))

    @operation
    async def add_bot(
        self, *, side: str | None = None, seat: str | None = None, pause: float | None = None
    ) -> V:
        """Host: seat a bot, in the lobby or a vacant `seat`. `pause` is seconds before a move."""
        return await self._do("session.add_bot", "auto", **given(side=side, seat=seat, pause=pause))

    @operation
    async def pass_host(self, player: str) -> V:
        """Host: make another member the host."""
        return await self._do("session.pass_host", player=player)

    @operation
    async def claim_host(self) -> V:
        """Become the host, unless the host acts before `host_claim.deadline`."""
        return await self._do("session.claim_host")

    @operation
    async def keep_host(self) -> V:
        """Host: cancel a claim."""
        return await self._do("session.keep_host")

    @operation
    async def abort(self) -> V:
        """Host: stop the game and go back to the lobby."""
        return await self._do("session.abort")

    @operation
    async def rematch(self) -> V:
        """Host, after a game: go back to the lobby with the same members and options."""
        return await self._do("session.rematch")

    @operation
    async def presence(self) -> Presence:
        """Who is following the game session, or did so or made a request a moment ago."""
        call = Call("GET", f"{self._path}/presence", self.token)
        return decode(await self._connection.send(call), Presence)

    @operation
    async def transfer(self, player: str | None = None) -> Transfer:
        """A key that moves oneself to another device. The host may name a member who is offline."""
        call = post(f"{self._path}/transfers", given(player=player), token=self.token)
        return decode(await self._connection.send(call), Transfer)

    @operation
    async def delete(self) -> None:
        """Host: end the game session for everybody."""
        call = Call("DELETE", self._path, self.token)
        await self._connection.send(call, done_if=(NotFound, Unauthorized))


class _AnyGameActions(SessionActions[View]):
    _view_type = View

    @operation
    async def set_options(self, /, **options: Any) -> View:
        """Host, in the lobby: change the options that are named."""
        return await self._do("session.set_options", options=options)


class BaseSeat(SessionActions[V], Blocking):
    """Any blocking seat whose views are of type `V`. For annotations."""


class AsyncBaseSeat(SessionActions[V], Awaitable):
    """Any async seat whose views are of type `V`. For annotations."""


class Seat(_AnyGameActions, BaseSeat[View]):
    """A seat at any game. Moves go through `act`, and `state` and `options` are plain dicts."""


class AsyncSeat(_AnyGameActions, AsyncBaseSeat[View]):
    """`Seat`, awaited."""
