"""The history tells a spectator no more of a move than their view does, and is of its types.

A game makes its entries from a spectator's views, which `secrecy` checks. That leaves the two
other things that it is given: the action, and who sent it.
"""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from parlour_server.local.table import LocalTable
from parlour_server.rules import Entry, PlayerId, Refusal, Viewer
from parlour_server.sessions.catalog import stamped
from parlour_server.sessions.history import history
from parlour_server.sessions.history.entries import ENTRY_TYPES
from parlour_server.shapes.wording import shape_fault
from parlour_server.testing.checks.offers import Attempt
from parlour_server.testing.checks.secrecy import Reveals
from parlour_server.testing.documents import contrast
from parlour_server.testing.findings import ConformanceError, shown

_ADVICE = "If the rules mean this move to tell them that, say so with `reveals`."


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
        try:
            msgspec.convert(entry, kind)
        except msgspec.ValidationError as error:
            fault = shape_fault(error, kind).sentence("It")
            problem = f"A {entry['type']} is not what the OpenAPI document promises. {fault}"
            raise ConformanceError("storage", problem) from error


def compare_actions(
    table: LocalTable,
    mover: PlayerId,
    attempts: Iterable[Attempt],
    spectator: PlayerId,
    reveals: Reveals,
) -> None:
    """Two actions that look the same to a spectator must be told in the same way."""
    told: dict[bytes, tuple[Attempt, list[Entry]]] = {}
    for attempt, after, entries in _outcomes(table, mover, attempts, spectator, reveals):
        look = msgspec.json.encode(table.game.view(after, Viewer(spectator)))
        other, its_entries = told.setdefault(look, (attempt, entries))
        if entries != its_entries:
            raise ConformanceError(
                "leak",
                f"The history tells spectators whether {mover} sends {shown(other.body)} or "
                f"{shown(attempt.body)}, which their view does not:\n"
                f"{contrast({'history': its_entries}, {'history': entries})}\n{_ADVICE}",
            )


def compare_movers(
    table: LocalTable,
    twin: LocalTable,
    mover: PlayerId,
    attempts: Iterable[Attempt],
    spectator: PlayerId,
    reveals: Reveals,
) -> None:
    """If it is secret that somebody may move, the history must not name them."""
    if any(not offer.type.startswith("session.") for offer in twin.view(mover).actions):
        return
    name = table.view(mover).you.name
    for attempt, _, entries in _outcomes(table, mover, attempts, spectator, reveals):
        if any(entry.player == mover or name in entry.text for entry in entries):
            raise ConformanceError(
                "leak",
                f"The history tells spectators that it is {mover} who sends {shown(attempt.body)}. "
                f"For all they know, {mover} has no move, as when the game differs like this:\n"
                f"{contrast(table.session.state, twin.session.state)}\n{_ADVICE}",
            )


def _outcomes(
    table: LocalTable,
    mover: PlayerId,
    attempts: Iterable[Attempt],
    spectator: PlayerId,
    reveals: Reveals,
) -> Iterator[tuple[Attempt, Any, list[Entry]]]:
    """Each move with its next state and entries, unless it is refused or may reveal a secret."""
    game, session, state = table.game, table.session, table.session.state
    for attempt in attempts:
        try:
            after = game.apply(state, mover, attempt.action, table.context())
        except Refusal:
            continue
        if not game.status(after).over and not reveals(state, after, spectator):
            entries = history.of_transition(session, state, after, "action", mover, attempt.action)
            yield attempt, after, entries
