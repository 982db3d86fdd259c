"""A request that follows a live session, until it is done or its client hangs up."""

import asyncio
from contextlib import suppress
from typing import Self

from litestar.types import Receive

from parlour_server.api.limits.shares import SHARE, Share
from parlour_server.api.request import ParlourRequest
from parlour_server.rules import Refusal
from parlour_server.sessions.model import Member, Session

_STOPPING_WAIT_SECONDS = 0.5


class Following:
    """Starts to follow a session at once, or refuses. Use it in a `with`, whose end stops it."""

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

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self.share:
            self._open.remove(self.reader, self.address)
        self._all.leave(self.reader)


async def wait_past(
    request: ParlourRequest, version: int, seconds: float, session: Session, member: Member
) -> None:
    """A long poll's wait for a later version."""
    with Following(request, session, member) as following, suppress(TimeoutError):
        if request.services.live.stopping:
            # Pause a little, or a client's loop of polls would spin until this process exits.
            await asyncio.sleep(min(seconds, _STOPPING_WAIT_SECONDS))
        reader, gone = following.reader, asyncio.create_task(hang_up(request.receive))
        gone.add_done_callback(lambda _: reader.wake())
        try:
            async with asyncio.timeout(seconds):
                while not (gone.done() or reader.live.ended) and reader.live.version <= version:
                    await reader.until_woken()
        finally:
            gone.cancel()


async def hang_up(receive: Receive) -> None:
    """Returns when the client has gone."""
    while (await receive())["type"] != "http.disconnect":
        pass
