"""A request that follows a live session, until it is done or its client hangs up."""

import asyncio
from contextlib import suppress
from typing import Self

from litestar.types import Receive

from parlour_server.api.request import ParlourRequest
from parlour_server.api.shares import SHARE, Share
from parlour_server.rules import Refusal
from parlour_server.sessions.model import Member, Session

_STOPPING_WAIT_SECONDS = 0.5


class Following:
    """Begins to follow at once, or refuses. Use it in a `with`, which stops again."""

    def __init__(self, request: ParlourRequest, session: Session, member: Member) -> None:
        self._all, self._open = request.services.live, request.services.open_streams
        self.reader = self._all.enter(session, member.id)
        # None if the request has no limits.
        self.share: Share | None = request.scope.get(SHARE)  # type: ignore[assignment]
        self.address = request.address
        if self.share:
            try:
                self._open.add(self.reader, self.address)
            except Refusal:
                self._all.leave(self.reader)
                raise
        self.connected = True
        self._listening = asyncio.create_task(self._notice_hang_up(request.receive))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._listening.cancel()
        if self.share:
            self._open.remove(self.reader, self.address)
        self._all.leave(self.reader)

    async def wait_past(self, version: int, seconds: float) -> None:
        live = self.reader.live
        if self._all.stopping:
            # Pause a little, or a client's loop of polls would spin until this process exits.
            await asyncio.sleep(min(seconds, _STOPPING_WAIT_SECONDS))
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self.connected and not live.ended and live.version <= version:
                    await self.reader.sleep()

    async def _notice_hang_up(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self.connected = False
        self.reader.wake()
