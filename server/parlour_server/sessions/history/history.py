"""Adding history entries. A game makes its own from a spectator's views, never its state."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import msgspec
from msgspec.structs import replace

from parlour_server.rules import Change, Entry, PlayerId, Viewer
from parlour_server.rules.game import AnyGame
from parlour_server.rules.plain_text import without_direction_controls
from parlour_server.sessions.history import entries
from parlour_server.sessions.limits import MAX_NARRATION_LENGTH
from parlour_server.sessions.model import NOBODY, Session
from parlour_server.sessions.wire import RecordedAction

_SPECTATOR = Viewer(NOBODY)
_encode = msgspec.json.Encoder().encode


def add(session: Session, entry: Entry, at: datetime | None = None) -> None:
    """The entry's player must still be a member. The commit gives it its id."""
    if not session.to_be_stored:
        return
    data = session.data
    name = next((member.name for member in data.members if member.id == entry.player), None)
    # The organiser's id is empty, as it is no member.
    entry = replace(entry, player=entry.player or None, text=without_direction_controls(entry.text))
    stamp = _encode({"at": at or session.now, "game_number": data.game_number, "name": name})
    session.happened.append(b"%b,%b" % (stamp[:-1], _encode(entry)[1:]))


def add_transition(session: Session, before: Any, event: RecordedAction | None) -> None:
    """`before` is the earlier state. If the game fails to give entries, the move still stands."""
    at = event.at if event else None
    try:
        for entry in of_transition(session, before, session.state, event):
            add(session, entry, at)
    except Exception as error:
        session.failure = error
    # Without a result there can be no record, and the commit fails.
    if session.finishing and (result := session.game.result(session.state)) is not None:
        assert session.data.match
        text, winners = f"Game {session.data.game_number} is over.", session.data.match.winners
        add(session, entries.SessionFinished(None, text, msgspec.to_builtins(result), winners), at)


def of_transition(
    session: Session, before: Any, after: Any, event: RecordedAction | None
) -> list[Entry]:
    data = session.data
    assert data.match
    names = {member.id: member.name for member in data.members}
    names |= {former.id: former.name for former in data.match.former_players}
    return entries_of(session.game, before, after, event, names)


def entries_of(
    game: AnyGame, before: Any, after: Any, event: RecordedAction | None, names: dict[PlayerId, str]
) -> list[Entry]:
    """What a spectator is told of the event between two states. The set-up has no event."""
    if event and isinstance(event.action, game.unrecorded):
        return []
    seen = None if before is None else game.view(before, _SPECTATOR)
    named = defaultdict(lambda: "Somebody", names)
    change = Change("setup", None, None, seen, game.view(after, _SPECTATOR), named)
    if event:
        change.cause, change.player, change.action = event.kind, event.player, event.action
    return list(game.entries(change) if game.entry_types else _plain_entries(game, change))


def _plain_entries(game: AnyGame, change: Change[Any]) -> Iterator[Entry]:
    """For a game with no entries of its own. Any action may be secret, so none is named."""
    if change.before == change.after:
        return
    lines = game.narrate(change.before, change.after, change.names)
    text = " ".join(line.strip() for line in lines)[:MAX_NARRATION_LENGTH]
    if change.cause == "action":
        mover = change.player if _evident_movers(game, change) == {change.player} else None
        yield entries.SessionMoved(mover, text or f"{change.names[mover or NOBODY]} made a move.")
    elif text:
        yield entries.SessionNarrated(None, text)


def _evident_movers(game: AnyGame, change: Change[Any]) -> set[PlayerId]:
    """Who a spectator would think has moved: whoever the game has stopped waiting for."""
    awaited = set(game.waiting_for(change.before))
    return awaited - set(game.waiting_for(change.after)) or awaited
