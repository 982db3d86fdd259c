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

_FIRST_PAGE = 4


class _Kept(Struct):
    message: Message
    readers: list[PlayerId] | None


def silence(session: Session, member: Member) -> str | None:
    if session.table.status != "playing" or not member.in_game:
        return None
    return session.game.silence(session.game.view(session.state, Viewer(member.id)), member.id)


def channels(member: Member) -> list[Channel]:
    return ["all", "side"] if member.side or member.spectator else ["all"]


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
    """Oldest first. Most callers lack only the last few, so it reads backwards in growing pages."""
    found: list[_Kept] = []
    oldest, end, page = (
        max(table.messages_ever - MESSAGES_KEPT, 0),
        table.messages_ever,
        _FIRST_PAGE,
    )
    reached = table.last_message_id
    while end > oldest and reached > after:
        start = max(end - page, oldest)
        _, values = await store.read(table.code, [parts.message(i) for i in range(start, end)])
        found[:0] = (msgspec.json.decode(value, type=_Kept) for value in values if value)
        reached = found[0].message.id if found else 0
        end, page = start, page * 8
    return [
        kept.message
        for kept in found
        if after < kept.message.id <= table.last_message_id
        and (kept.readers is None or reader in kept.readers)
    ]
