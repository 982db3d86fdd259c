"""Every state survives storage, every view is of its declared type, and every record replays."""

from collections.abc import Sequence
from typing import Any

import msgspec

from parlour_server.local.table import LocalTable
from parlour_server.rules import PlayerId, Viewer
from parlour_server.sessions import wire
from parlour_server.sessions.play.replay import ReplayError, read_record, replay
from parlour_server.testing.documents import contrast
from parlour_server.testing.findings import ConformanceError, read_back


def reloaded(table: LocalTable) -> Any:
    """The state as a request that loads it from the store would find it."""
    state, kind = table.session.state, table.game.state_type
    try:
        loaded = read_back(state, kind, f"The state cannot be read back as {kind.__name__}.")
    except TypeError as error:
        problem = f"{kind.__name__} has a field of a type that cannot be stored as JSON."
        raise ConformanceError("storage", problem) from error
    if loaded != state:
        lines = [
            f"  {name}: {getattr(state, name)!r:.200} comes back as {value!r:.200}"
            for name, value in msgspec.structs.asdict(loaded).items()
            if value != getattr(state, name)
        ]
        raise ConformanceError("storage", "\n".join(["The state changes in storage:", *lines]))
    return loaded


def check_view_type(view: wire.View) -> None:
    read_back(view, type(view), "The view is not what the OpenAPI document promises.")


def check_replay(
    table: LocalTable, states: Sequence[Any], viewers: Sequence[PlayerId], *, whole: bool
) -> None:
    """Replay the record, and compare each state with `states`.

    Views are compared only if the record is `whole`: if no unrecorded action was played.
    """
    game = table.game
    try:
        record = read_record(msgspec.json.encode(table.record()), table.catalog)
        moments = (
            moment
            for moment in replay(record, game)
            if not (moment.event and isinstance(moment.event.action, game.unrecorded))
        )
        for number, (moment, state) in enumerate(zip(moments, states, strict=True)):
            played, replayed = (
                {
                    "status": game.status(each),
                    **{who: game.view(each, Viewer(who)) for who in viewers if whole},
                }
                for each in (state, moment.state)
            )
            if msgspec.json.encode(played) != msgspec.json.encode(replayed):
                when = f"recorded event {number}" if number else "the set-up"
                raise ReplayError(f"After {when} it differs:\n{contrast(played, replayed)}")
    except ReplayError as error:
        advice = "Take chance and time from the Context alone; a record masks secret options."
        problem = f"The record does not replay. {error}\n{advice}"
        raise ConformanceError("replay", problem) from error
