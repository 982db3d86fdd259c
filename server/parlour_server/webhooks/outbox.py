"""What has yet to be delivered of one session's history.

It is a blob beside the session, so it outlasts the history's cap, an expiry and a deletion.
"""

import logging
from bisect import bisect_right
from datetime import datetime, timedelta
from itertools import accumulate
from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from parlour_server.engine.replies import ENTRY
from parlour_server.engine.storage import history_pages
from parlour_server.engine.storage.repository import log_failure
from parlour_server.rules import PlayerId, Viewer, doc
from parlour_server.sessions.model import FORMAT, NOBODY, Session, SessionStatus
from parlour_server.sessions.views import views
from parlour_server.store.protocol import Store, moment

MOST_ENTRIES = 10_000
_MESSAGE_BYTES = 50_000
# How long after the session's expiry undelivered entries are kept, and an empty outbox.
_KEPT, _KEPT_EMPTY = timedelta(days=3), timedelta(minutes=1)
# The pause after each failure in a row. The last one repeats.
_RETRY_SECONDS = (1, 2, 4, 8, 15, 30, 60)

logger = logging.getLogger(__name__)


class SessionChange(Struct, frozen=True):
    """New history entries, and the session as it was when the message was made."""

    code: Annotated[str, doc("The join code.")]
    game: Annotated[str, doc("The game's id.")]
    status: Annotated[SessionStatus, doc("As in a view.")]
    step: Annotated[int, doc("As in a view.")]
    entries: Annotated[
        list[Annotated[Raw, Meta(extra_json_schema=ENTRY)]], doc("One or more, oldest first.")
    ]
    waiting_for: Annotated[list[PlayerId], doc("As in a spectator's view.")]
    users: Annotated[dict[PlayerId, str], doc("The back end's own id of each member.")]


class WebhookMessage(Struct, frozen=True):
    """What a webhook posts."""

    type: Annotated[Literal["session.changed"], doc("Ignore types that you do not know.")]
    timestamp: Annotated[datetime, doc("When the session last changed.")]
    data: Annotated[SessionChange, doc("What has happened.")]


class Outbox(Struct):
    format: int = FORMAT
    # The session's creation and version, as far as its entries have been collected.
    collected: tuple[datetime, int] = (moment(0), 0)
    expires_at: datetime = moment(0)
    # The message that is being sent. It never changes, so that each try has the same id.
    sending: WebhookMessage | None = None
    # All the entries behind it.
    waiting: WebhookMessage | None = None
    failures: int = 0
    # The end of the pause after a failure.
    next_try: datetime = moment(0)
    # The process that wrote this, whose metrics count it.
    writer: str = ""

    @property
    def undelivered(self) -> int:
        return sum(len(each.data.entries) for each in (self.sending, self.waiting) if each)

    @property
    def kept_until(self) -> datetime:
        return self.expires_at + (_KEPT if self.undelivered else _KEPT_EMPTY)

    async def collect(self, store: Store, session: Session) -> None:
        data, (created_at, after) = session.data, self.collected
        if not data.managed or (data.created_at, data.version) <= self.collected:
            return
        after = after if data.created_at == created_at else 0  # A code can be used again.
        entries = (await history_pages.entries_after(store, data, after)).entries
        self.collected, self.expires_at = (data.created_at, data.version), data.expires_at
        users = data.managed.users
        if self.waiting:
            entries, users = self.waiting.data.entries + entries, self.waiting.data.users | users
        if len(entries) > MOST_ENTRIES:
            logger.error("A game session has too many undelivered entries, and loses its oldest.")
        if entries := entries[-MOST_ENTRIES:]:
            state = data.code, data.game, data.status, data.step
            change = SessionChange(*state, entries, _waiting_for(session), users)
            self.waiting = WebhookMessage("session.changed", data.changed_at, change)
            self._fill()

    def settle(self, now: datetime, is_delivered: bool) -> None:
        if is_delivered:
            self.sending, self.failures, self.next_try = None, 0, moment(0)
            self._fill()
        else:
            pause = _RETRY_SECONDS[min(self.failures, len(_RETRY_SECONDS) - 1)]
            self.failures, self.next_try = self.failures + 1, now + timedelta(seconds=pause)

    def _fill(self) -> None:
        """If no message is being sent, make one of the oldest entries."""
        if self.waiting and not self.sending:
            message, entries = self.waiting, self.waiting.data.entries
            count = bisect_right([*accumulate(map(len, entries))], _MESSAGE_BYTES) or 1
            self.sending, self.waiting = (
                replace(message, data=replace(message.data, entries=some)) if some else None
                for some in (entries[:count], entries[count:])
            )


def _waiting_for(session: Session) -> list[PlayerId]:
    game, nobody = session.game, Viewer(NOBODY)
    try:
        movers = game.waiting_for(game.view(session.state, nobody)) if session.running else []
    except Exception as error:  # A faulty game's history is still delivered.
        log_failure(session, error)
        return []
    return list(movers or views.host_if_awaited(session))
