"""Storing and reading the history.

The newest entries are in the session's data, so a move writes no part for them, and a reader who
keeps up reads none. Older ones are in pages.
"""

from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from operator import itemgetter

import msgspec
from msgspec import Raw

from parlour_server.engine import replies
from parlour_server.engine.storage import compression
from parlour_server.sessions import parts
from parlour_server.sessions.limits import ENTRIES_KEPT
from parlour_server.sessions.model import Session, SessionData, StoredEntry
from parlour_server.store.protocol import Store

PAGE_ENTRIES = 16
_PAGES_KEPT = -(-ENTRIES_KEPT // PAGE_ENTRIES)
_PAGES_AT_ONCE = 4


def write(session: Session) -> None:
    """Number this change's entries from its version on, and raise the version to the last.

    So one number gives a stream's place in views, chat and history.
    """
    data, happened = session.data, session.happened[-ENTRIES_KEPT:]
    first = data.version + bool(session.said)
    data.version = first + len(happened) - 1
    recent, pages = (*data.recent_entries, *enumerate(map(Raw, happened), first)), data.entry_pages
    # Keep this change's entries in the session's data, since every stream is about to read them.
    while len(recent) >= PAGE_ENTRIES + min(len(happened), PAGE_ENTRIES):
        page, recent = recent[:PAGE_ENTRIES], recent[PAGE_ENTRIES:]
        last = page[-1][0]
        session.put[parts.entry_page(last)] = compression.compress(msgspec.json.encode(page))
        pages = (*pages, last)
        session.drop += map(parts.entry_page, pages[:-_PAGES_KEPT])
        pages = pages[-_PAGES_KEPT:]
    data.recent_entries, data.entry_pages = recent, pages


async def entries_after(store: Store, data: SessionData, after: int) -> replies.History:
    found, _ = await page_after(store, data, after, _PAGES_KEPT)
    return replies.History([Raw(json) for _, json in found])


async def page_after(
    store: Store, data: SessionData, after: int, most_pages: int = _PAGES_AT_ONCE
) -> tuple[list[tuple[int, bytes]], int]:
    """The next entries with their ids, and the id to go on from: after the last, the version."""
    pages = data.entry_pages[bisect_right(data.entry_pages, after) :]
    found: Sequence[StoredEntry] = await _read(store, data, pages[:most_pages]) if pages else ()
    if len(pages) > most_pages:
        reached = pages[most_pages - 1]
    else:
        recent = data.recent_entries[bisect_right(data.recent_entries, after, key=itemgetter(0)) :]
        found, reached = (*found, *recent), data.version
    return [(n, b'{"id":%d,%b' % (n, bytes(raw)[1:])) for n, raw in found if n > after], reached


async def _read(store: Store, data: SessionData, pages: Sequence[int]) -> list[StoredEntry]:
    """Pages that are damaged, or were dropped since `data` was read, are left out."""
    _, values = await store.read(data.code, [parts.entry_page(last) for last in pages])
    found = []
    for value in values:
        with suppress(ValueError):
            found += msgspec.json.decode(compression.expand(value or b""), type=list[StoredEntry])
    return found
