"""A running game's log, and the record that it becomes."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

import msgspec
from msgspec import Raw, Struct

from parlour_server.rules.dealer import Dealt
from parlour_server.sessions import wire
from parlour_server.sessions.catalog import types_of
from parlour_server.sessions.model import Session
from parlour_server.sessions.play import options
from parlour_server.version import VERSION


class LogEntry(Struct, omit_defaults=True):
    """One transition. The first, which is the set-up, has no event."""

    at: datetime
    event: wire.RecordedAction | None = None
    joined: list[wire.RecordedPlayer] = []
    dealt: list[Dealt] = []
    youngest: list[str] = []
    # The record format of the release that wrote it, and so the rulings that judged it.
    format: int = 1


_decode = msgspec.json.Decoder(LogEntry).decode


def add(session: Session, entry: LogEntry) -> None:
    match = session.data.match
    assert match
    # A log that is never stored is left as it is, for `assemble` alone to read.
    kept: Any = Raw(msgspec.json.encode(entry)) if session.to_be_stored else entry
    match.recent_log.append(kept)
    match.log_length += 1


def assemble(session: Session, log: Iterable[bytes | Raw | LogEntry]) -> wire.Record:
    data = session.data
    assert data.match
    entries = [each if isinstance(each, LogEntry) else _decode(each) for each in log]
    formats = [entry.format for entry in entries if entry.format < wire.RECORD_FORMAT]
    return types_of(type(session.game)).record(
        format=wire.RECORD_FORMAT,
        engine=VERSION,
        game_number=data.game_number,
        started_at=entries[0].at,
        finished_at=entries[-1].at,
        decks={slot: wire.RecordedDeck(pin.hash, pin.count) for slot, pin in data.pins.items()},
        options=options.masked(session),
        seeded=options.is_seeded(session),
        seed=data.match.seed,
        players=[player for entry in entries for player in entry.joined],
        youngest=[group for entry in entries for group in entry.youngest],
        dealt=[card for entry in entries for card in entry.dealt],
        actions=[entry.event for entry in entries if entry.event],
        result=session.game.result(session.state),
        winners=data.match.winners,
        old_rulings=formats.count(1),
        earlier_formats=formats,
    )
