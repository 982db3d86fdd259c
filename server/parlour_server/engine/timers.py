"""Making the timers of managed sessions run out, with no request to cause it."""

from datetime import datetime

from parlour_server.engine.engine import Engine
from parlour_server.sessions import dispatch
from parlour_server.sessions.model import Session


class Timers:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def is_needed(self, session: Session) -> bool:
        return bool(session.data.managed and dispatch.next_due(session))

    async def visit(self, code: str, now: datetime, session: Session | None) -> datetime | None:
        due = dispatch.next_due(session) if session else None
        # A read applies the deadlines that have passed.
        return dispatch.next_due(await self._engine.read(code)) if due and due <= now else due
