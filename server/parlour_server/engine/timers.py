"""Making the timers of managed sessions run out, with no request to cause it."""

from datetime import datetime

from parlour_server.engine.engine import Engine
from parlour_server.engine.visits import Visits
from parlour_server.sessions import dispatch
from parlour_server.sessions.model import Session


def timer_visits(engine: Engine) -> Visits:
    """Apart from the bots' visits, so that a bot that is thinking delays no deadline."""

    async def visit(code: str) -> tuple[datetime, datetime] | None:
        session = await engine.read(code)  # This applies the deadlines that have passed.
        due = dispatch.next_due(session)
        return (session.now, due) if due else None

    def is_needed(session: Session) -> bool:
        return bool(session.data.managed and dispatch.next_due(session))

    return Visits(engine, "timers", visit, is_needed)
