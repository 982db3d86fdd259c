"""The history tells a spectator no more of a move than their view does, and is of its types.

A game makes its entries from a spectator's views, which `secrecy` checks. That leaves the two
other things that it is given: the action, and who sent it.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec

from parlour_server.local.table import LocalTable
from parlour_server.rules import Entry, PlayerId, Refusal, Viewer
from parlour_server.sessions.catalog import stamped
from parlour_server.sessions.history import history
from parlour_server.sessions.history.entries import ENTRY_TYPES
from parlour_server.sessions.wire import RecordedAction
from parlour_server.testing.checks.offers import Attempt
from parlour_server.testing.checks.secrecy import ADVICE, Reveals
from parlour_server.testing.documents import contrast
from parlour_server.testing.findings import ConformanceError, read_back, shown


def check_types(table: LocalTable) -> None:
    """Of the entries that the last change added."""
    kinds = {
        kind.__struct_config__.tag: stamped(kind)
        for kind in (*ENTRY_TYPES, *table.game.entry_types)
    }
    for json in table.session.happened:
        entry = msgspec.json.decode(json) | {"id": 1}
        if (kind := kinds.get(entry.get("type"))) is None:
            problem = f"The history has {shown(entry)}, whose type is not in entry_types."
            raise ConformanceError("declaration", problem)
        read_back(entry, kind, f"A {entry['type']} is not what the OpenAPI document promises.")


class PossibleMoves(NamedTuple):
    """Some of the moves that one player could make now."""

    table: LocalTable
    mover: PlayerId
    attempts: Sequence[Attempt]
    spectator: PlayerId
    reveals: Reveals

    def compare_actions(self) -> None:
        """Two actions that look the same to a spectator must be told in the same way."""
        told: dict[bytes, tuple[Attempt, list[Entry]]] = {}
        for attempt, after, entries in self._outcomes():
            look = msgspec.json.encode(self.table.game.view(after, Viewer(self.spectator)))
            other, its_entries = told.setdefault(look, (attempt, entries))
            if entries != its_entries:
                raise ConformanceError(
                    "leak",
                    f"The history tells spectators whether {self.mover} sends {shown(other.body)} "
                    f"or {shown(attempt.body)}, which their view does not:\n"
                    f"{contrast({'history': its_entries}, {'history': entries})}\n{ADVICE}",
                )

    def compare_movers(self, twin: LocalTable) -> None:
        """If it is secret that somebody may move, the history must not name them."""
        mover, name = self.mover, self.table.view(self.mover).you.name
        if any(not offer.type.startswith("session.") for offer in twin.view(mover).actions):
            return
        for attempt, _, entries in self._outcomes():
            if any(entry.player == mover or name in entry.text for entry in entries):
                raise ConformanceError(
                    "leak",
                    f"The history tells spectators that it is {mover} who sends "
                    f"{shown(attempt.body)}. For all they know, {mover} has no move, as when the "
                    "game differs like this:\n"
                    f"{contrast(self.table.session.state, twin.session.state)}\n{ADVICE}",
                )

    def _outcomes(self) -> Iterator[tuple[Attempt, Any, list[Entry]]]:
        """Each move with its next state and entries, unless it is refused or may tell a secret."""
        session, state, mover = self.table.session, self.table.session.state, self.mover
        for attempt in self.attempts:
            try:
                after = session.game.apply(state, mover, attempt.action, self.table.context())
            except Refusal:
                continue
            if not (session.game.status(after).over or self.reveals(state, after, self.spectator)):
                event = RecordedAction(session.now, "action", mover, attempt.action)
                yield attempt, after, history.of_transition(session, state, after, event)
