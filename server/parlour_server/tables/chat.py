"""Who may speak, and who may read what."""

import msgspec
from msgspec import Struct

from parlour_server.rules import Code, PlayerId, Refusal, Viewer, require, require_visible
from parlour_server.store.protocol import Store
from parlour_server.tables import parts
from parlour_server.tables.actions import Channel, SessionSay
from parlour_server.tables.limits import MESSAGES_KEPT
from parlour_server.tables.model import Member, Session, Table
from parlour_server.tables.wire import Message

_NEWEST = 4
_PAGE = 50


class _Kept(Struct):
    message: Message
    readers: list[PlayerId] | None


def silence(session: Session, member: Member) -> str | None:
    if session.table.status != "playing" or not member.in_game:
        return None
    return session.game.silence(session.game.view(session.state, Viewer(member.id)), member.id)


def channels(member: Member) -> tuple[Channel, ...]:
    return ("all", "side") if member.side or member.spectator else ("all",)


def say(session: Session, member: Member, action: SessionSay) -> None:
    if reason := silence(session, member):
        raise Refusal(Code.wrong_role, reason)
    detail = "You have no side yet; choose one, or use the channel all."
    require(action.channel in channels(member), Code.wrong_phase, detail, "channel")
    require_visible(action.text, "text")
    table = session.table
    side = (member.side, member.spectator)
    readers = [other.id for other in table.present if (other.side, other.spectator) == side]
    # The version never repeats, and makes one number serve as a stream's place in both.
    table.last_message_id = session.next_version
    message = Message(
        table.last_message_id, member.id, member.name, action.text, action.channel, session.now
    )
    kept = _Kept(message, readers if action.channel == "side" else None)
    session.put[parts.message(table.messages_ever)] = msgspec.json.encode(kept)
    session.drop.append(parts.message(table.messages_ever - MESSAGES_KEPT))
    table.messages_ever += 1


async def messages_after(store: Store, table: Table, reader: PlayerId, after: int) -> list[Message]:
    """Oldest first."""
    messages: list[Message] = []
    while True:
        page, after = await page_after(store, table, reader, after)
        messages += page
        if after == table.version:
            return messages


async def page_after(
    store: Store, table: Table, reader: PlayerId, after: int
) -> tuple[list[Message], int]:
    """The next few messages, and the place that they reach: the version, if none is left."""
    if after >= table.last_message_id:
        return [], table.version
    indexes = range(max(table.messages_ever - MESSAGES_KEPT, 0), table.messages_ever)
    # Most callers lack only the last few.
    found, reached = await _read(store, table, indexes[-_NEWEST:]), table.version
    if len(indexes) > _NEWEST and all(kept.message.id > after for kept in found.values()):
        marks = await _read(store, table, indexes[::_PAGE])
        start = max((i for i, kept in marks.items() if kept.message.id <= after), default=0)
        end = min((i for i, kept in marks.items() if kept.message.id > after), default=None)
        if end is not None:
            reached = min(marks[end].message.id, table.version)
        stop = indexes.stop if end is None else end + 1
        found = await _read(store, table, range(max(start, indexes.start), stop))
    messages = [
        kept.message
        for kept in found.values()
        if after < kept.message.id <= table.last_message_id
        and (kept.readers is None or reader in kept.readers)
    ]
    return messages, reached if reached < table.last_message_id else table.version


async def _read(store: Store, table: Table, indexes: range) -> dict[int, _Kept]:
    """Messages that have been dropped since `table` was read are left out."""
    _, values = await store.read(table.code, [parts.message(index) for index in indexes])
    pairs = zip(indexes, values, strict=True)
    return {index: msgspec.json.decode(value, type=_Kept) for index, value in pairs if value}
