"""Metrics of games."""

from functools import cache, partial
from typing import Any

from msgspec.inspect import EnumType, LiteralType, StructType, type_info
from prometheus_client import CollectorRegistry, Counter

from parlour_server.sessions.model import Session


class GameCounters:
    def __init__(self, registry: CollectorRegistry) -> None:
        counter = partial(Counter, namespace="parlour", registry=registry)
        self._started = counter("games_started", "Games started.", ["game"])
        self._finished = counter("games_finished", "Games that ended.", ["game", "ending"])
        self.bot_failures = counter("bot_failures", "Turns that a bot failed.", ["game"])

    def note(self, session: Session) -> None:
        """Count a change that this process has stored."""
        if session.starting:
            self._started.labels(session.game.id).inc()
        if session.finishing or session.aborting:
            ending = _ending(session.game.result(session.state)) if session.finishing else "aborted"
            self._finished.labels(session.game.id, ending).inc()


def _ending(result: Any) -> str:
    if _has_fixed_reasons(result.__class__):
        return str(getattr(result.reason, "value", result.reason))
    if hasattr(result, "winner"):
        return "no_winner" if result.winner is None else "winner"
    return "finished"


@cache
def _has_fixed_reasons(result_type: type) -> bool:
    """Free text must not become a label: it could hold a player's words."""
    info = type_info(result_type)
    fields = info.fields if isinstance(info, StructType) else ()
    kinds = [getattr(each.type, "type", each.type) for each in fields if each.name == "reason"]
    return any(isinstance(kind, LiteralType | EnumType) for kind in kinds)
