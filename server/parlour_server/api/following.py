"""A request's stay in a room, which ends early if its client hangs up."""

import asyncio
from contextlib import suppress
from typing import Self

from parlour_server.api.reply import Receive
from parlour_server.engine.live import Rooms
from parlour_server.sessions.model import Member, Session

_STOPPING_WAIT_SECONDS = 0.5


class Following:
    """Enters the room at once, or refuses. Use it in a `with`, which leaves again."""

    def __init__(self, rooms: Rooms, receive: Receive, session: Session, member: Member) -> None:
        self._rooms = rooms
        self.reader = rooms.enter(session, member.id)
        self.connected = True
        self._listening = asyncio.create_task(self._notice_hang_up(receive))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._listening.cancel()
        self._rooms.leave(self.reader)

    async def wait_past(self, version: int, seconds: float) -> None:
        room = self.reader.room
        if self._rooms.stopping:
            # Answered at once, a loop of polls would spin until this process has gone.
            await asyncio.sleep(min(seconds, _STOPPING_WAIT_SECONDS))
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self.connected and not room.ended and room.version <= version:
                    await self.reader.sleep()

    async def _notice_hang_up(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self.connected = False
        self.reader.wake()
