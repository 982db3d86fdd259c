"""What an operator may see of sessions and decks: no card, word, name or token."""

import asyncio
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Literal

from msgspec import Struct

from parlour_server.engine.engine import Engine
from parlour_server.engine.uploads import Uploads
from parlour_server.logs import SessionHasher
from parlour_server.rules import Code, Refusal, doc
from parlour_server.sessions import parts
from parlour_server.store.protocol import StoredValueDamaged

# Read only a few sessions at once, to leave the store's connections free for games.
_READ_AT_ONCE = 8

_Next = Annotated[str | None, doc("Send it as `after` for the next page. Null on the last.")]


class AdminSession(Struct, frozen=True):
    """A game session. Of one that cannot be read, only the first three fields are known."""

    code: Annotated[str, doc("The join code.")]
    log_hash: Annotated[str, doc("What the log has as `session`.")]
    status: Annotated[
        Literal["lobby", "playing", "finished", "damaged", "cannot_open"],
        doc("`cannot_open` if it needs a newer release, or a game that is not installed."),
    ]
    game: Annotated[str | None, doc("The game's id.")]
    members: Annotated[int | None, doc("How many players and spectators it has.")]
    decks: Annotated[list[str], doc("The ids of the uploaded decks that it uses.")]
    created_at: Annotated[datetime | None, doc("When it was created.")]
    changed_at: Annotated[datetime | None, doc("When it last changed.")]
    expires_at: Annotated[datetime | None, doc("When it expires, unless it changes.")]


class AdminSessions(Struct, frozen=True):
    """A page of game sessions."""

    sessions: Annotated[list[AdminSession], doc("In no order. One may be on two pages.")]
    next: _Next


class AdminDeck(Struct, frozen=True):
    """An uploaded deck."""

    id: Annotated[str, doc("Names it in a game's options.")]
    kind: Annotated[str | None, doc("What its cards are. Null if it cannot be read.")]
    count: Annotated[int | None, doc("How many cards it has.")]
    bytes: Annotated[int | None, doc("What its cards take. Null if an old release stored it.")]
    uploader: Annotated[
        str | None, doc("The same for all of one address. Null if it had no limits.")
    ]
    expires_at: Annotated[datetime | None, doc("When it expires, unless it is used.")]


class AdminDecks(Struct, frozen=True):
    """A page of uploaded decks."""

    decks: Annotated[list[AdminDeck], doc("In no order. One may be on two pages.")]
    next: _Next


async def sessions(engine: Engine, hasher: SessionHasher, after: str) -> AdminSessions:
    page = await engine.store.list_sessions(after)
    found: list[AdminSession | None] = []
    for first in range(0, len(page.names), _READ_AT_ONCE):
        codes = page.names[first : first + _READ_AT_ONCE]
        found += await asyncio.gather(*(_session(engine, code, hasher(code)) for code in codes))
    return AdminSessions([each for each in found if each], page.next)


async def decks(engine: Engine, uploads: Uploads, after: str) -> AdminDecks:
    library, now = engine.library, engine.clock.now()
    page, entries, found = await library.list_uploads(after), await uploads.entries(), []
    for deck_id, life in zip(page.names, await library.lives(page.names), strict=True):
        kind = count = None
        with suppress(Refusal, ValueError, StoredValueDamaged):
            upload = await library.find_upload(deck_id)
            kind, count = upload.kind, upload.pin.count
        entry = entries.get(deck_id)
        size, uploader = (entry.size, entry.uploader) if entry else (None, None)
        found.append(AdminDeck(deck_id, kind, count, size, uploader, now + life if life else None))
    return AdminDecks(found, page.next)


async def _session(engine: Engine, code: str, log_hash: str) -> AdminSession | None:
    """None if it has gone since it was listed."""
    status: Literal["damaged", "cannot_open"] = "damaged"
    try:
        if session := (await engine.repository.load(code)).session:
            data = session.data
            uploaded = [pin.id for pin in data.pins.values() if pin.origin == "uploaded"]
            times = data.created_at, data.changed_at, data.expires_at
            members = len(data.present)
            return AdminSession(code, log_hash, data.status, data.game, members, uploaded, *times)
        _, (packed,) = await engine.store.read(code, [parts.DATA])
        if not packed and await engine.store.versions([code]) == [0]:
            return None
    except Refusal as refusal:
        status = "cannot_open" if refusal.code is Code.cannot_open else status
    except (StoredValueDamaged, ValueError):
        pass
    return AdminSession(code, log_hash, status, None, None, [], None, None, None)
