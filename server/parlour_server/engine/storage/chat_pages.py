"""Reading the chat from the store."""

from contextlib import suppress

import msgspec

from parlour_server.rules import PlayerId
from parlour_server.sessions import parts
from parlour_server.sessions.chat import StoredMessage, kept_indexes
from parlour_server.sessions.model import SessionData
from parlour_server.sessions.wire import Message
from parlour_server.store.protocol import Store

_NEWEST = 4
_PAGE = 50


async def messages_after(
    store: Store, data: SessionData, reader: PlayerId, after: int
) -> list[Message]:
    """Oldest first."""
    found, reached = await page_after(store, data, after)
    if reached != data.version:
        # One read of the whole chat costs much less than a search for each further page.
        whole = (await _read(store, data, kept_indexes(data))).values()
        found += (kept for kept in whole if reached < kept.message.id <= data.last_message_id)
    return [kept.message for kept in found if kept.is_for(reader)]


async def page_after(
    store: Store, data: SessionData, after: int
) -> tuple[list[StoredMessage], int]:
    """The next few messages, and the id to go on from. After the last, that is the version."""
    if after >= data.last_message_id:
        return [], data.version
    indexes = kept_indexes(data)
    # Read the newest first, since most callers lack only the last few messages.
    found, reached = await _read(store, data, indexes[-_NEWEST:]), data.version
    if len(indexes) > _NEWEST and all(kept.message.id > after for kept in found.values()):
        # Read every `_PAGE`th message, to find the stretch that holds `after`.
        samples = await _read(store, data, indexes[::_PAGE])
        start = max((i for i, kept in samples.items() if kept.message.id <= after), default=0)
        end = min((i for i, kept in samples.items() if kept.message.id > after), default=None)
        if end is not None:
            reached = min(samples[end].message.id, data.version)
        stop = indexes.stop if end is None else end + 1
        found = await _read(store, data, range(max(start, indexes.start), stop))
    messages = [kept for kept in found.values() if after < kept.message.id <= data.last_message_id]
    return messages, reached if reached < data.last_message_id else data.version


async def parts_written_by(store: Store, data: SessionData, writer: PlayerId) -> list[str]:
    found = await _read(store, data, kept_indexes(data))
    return [parts.message(i) for i, kept in found.items() if kept.message.player == writer]


async def _read(store: Store, data: SessionData, indexes: range) -> dict[int, StoredMessage]:
    """Messages that are damaged, or were dropped since `data` was read, are left out."""
    _, values = await store.read(data.code, [parts.message(index) for index in indexes])
    found = {}
    for index, value in zip(indexes, values, strict=True):
        with suppress(ValueError):
            found[index] = msgspec.json.decode(value or b"", type=StoredMessage)
    return found
