"""A request that follows a live session, until it is done or its client hangs up."""

import asyncio
from contextlib import closing, suppress

from litestar.types import Receive

from parlour_server.api.request import ParlourRequest
from parlour_server.engine.streaming.live import too_many_streams
from parlour_server.rules import Refusal
from parlour_server.sessions.model import Member, Session

_STOPPING_WAIT_SECONDS = 0.5


class Following:
    """Starts to follow a session at once, until `close`. Refuses if too many streams are open."""

    def __init__(self, request: ParlourRequest, session: Session, member: Member) -> None:
        context = self.context = request.context
        self.reader = context.services.live.enter(session, member.id)
        # Its keys in `open_streams`.
        self._places = (context.address, (context.code, context.address)) if context.share else ()
        context.services.open_streams.update(self._places)
        if self._places and (refusal := self._refusal()):
            self.close()
            raise refusal

    def close(self) -> None:
        counts = self.context.services.open_streams
        for place in self._places:
            counts[place] -= 1
            if not counts[place]:
                del counts[place]
        self.context.services.live.leave(self.reader)

    def _refusal(self) -> Refusal | None:
        services, readers = self.context.services, self.reader.live.readers
        of_address, at_session = (services.open_streams[place] for place in self._places)
        if of_address > (most := services.settings.address_streams):
            return too_many_streams("address-streams", "An address", most)
        # A member's first stream is always let in, so that others cannot shut them out.
        if sum(each.member == self.reader.member for each in readers) > 1:
            if len(readers) > (most := services.settings.table_streams):
                return too_many_streams("table-streams", "A game session", most)
            if at_session > (half := most // 2):
                return too_many_streams("table-streams", "At one game session, an address", half)
        return None


async def wait_past(
    request: ParlourRequest, version: int, seconds: float, session: Session, member: Member
) -> None:
    """A long poll's wait for a later version."""
    with closing(Following(request, session, member)) as following, suppress(TimeoutError):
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
