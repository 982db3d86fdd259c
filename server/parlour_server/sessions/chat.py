"""Who may speak, and who may read what."""

import msgspec
from msgspec import Struct

from parlour_server.rules import Code, PlayerId, Refusal, Viewer, require, require_visible
from parlour_server.sessions import parts
from parlour_server.sessions.actions import Channel, SessionSay
from parlour_server.sessions.limits import MESSAGES_KEPT
from parlour_server.sessions.model import Member, Session, SessionData
from parlour_server.sessions.wire import Message
from parlour_server.store.protocol import Store

_NEWEST = 4
_PAGE = 50


class _Kept(Struct):
    message: Message
    readers: list[PlayerId] | None


def silence(session: Session, member: Member) -> str | None:
    if session.data.status != "playing" or not member.in_game:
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
    data = session.data
    side = (member.side, member.spectator)
    readers = [other.id for other in data.present if (other.side, other.spectator) == side]
    # The version never repeats, and makes one number serve as a stream's place in both.
    data.last_message_id = session.next_version
    message = Message(
        data.last_message_id, member.id, member.name, action.text, action.channel, session.now
    )
    kept = _Kept(message, readers if action.channel == "side" else None)
    session.put[parts.message(data.messages_ever)] = msgspec.json.encode(kept)
    session.drop.append(parts.message(data.messages_ever - MESSAGES_KEPT))
    data.messages_ever += 1


async def messages_after(
    store: Store, data: SessionData, reader: PlayerId, after: int
) -> list[Message]:
    """Oldest first."""
    messages: list[Message] = []
    while True:
        page, after = await page_after(store, data, reader, after)
        messages += page
        if after == data.version:
            return messages


async def page_after(
    store: Store, data: SessionData, reader: PlayerId, after: int
) -> tuple[list[Message], int]:
    """The next few messages, and the place that they reach: the version, if none is left."""
    if after >= data.last_message_id:
        return [], data.version
    indexes = range(max(data.messages_ever - MESSAGES_KEPT, 0), data.messages_ever)
    # Most callers lack only the last few.
    found, reached = await _read(store, data, indexes[-_NEWEST:]), data.version
    if len(indexes) > _NEWEST and all(kept.message.id > after for kept in found.values()):
        marks = await _read(store, data, indexes[::_PAGE])
        start = max((i for i, kept in marks.items() if kept.message.id <= after), default=0)
        end = min((i for i, kept in marks.items() if kept.message.id > after), default=None)
        if end is not None:
            reached = min(marks[end].message.id, data.version)
        stop = indexes.stop if end is None else end + 1
        found = await _read(store, data, range(max(start, indexes.start), stop))
    messages = [
        kept.message
        for kept in found.values()
        if after < kept.message.id <= data.last_message_id
        and (kept.readers is None or reader in kept.readers)
    ]
    return messages, reached if reached < data.last_message_id else data.version


async def _read(store: Store, data: SessionData, indexes: range) -> dict[int, _Kept]:
    """Messages that have been dropped since `table` was read are left out."""
    _, values = await store.read(data.code, [parts.message(index) for index in indexes])
    pairs = zip(indexes, values, strict=True)
    return {index: msgspec.json.decode(value, type=_Kept) for index, value in pairs if value}
