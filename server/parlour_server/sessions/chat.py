"""Who may speak, who may read what, and how much is kept."""

from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct

from parlour_server.rules import Code, PlayerId, Refusal, Viewer, require, require_visible
from parlour_server.sessions import parts
from parlour_server.sessions.actions import Channel, SessionSay
from parlour_server.sessions.limits import MESSAGES_KEPT
from parlour_server.sessions.model import Member, Obstacle, Session, SessionData
from parlour_server.sessions.wire import Message

_BLOCK_BYTES = 16 * 1024
_MUTED = Obstacle(Code.muted.name, "The host has muted you.")


class StoredMessage(Struct):
    message: Message
    # None if everybody may read it.
    readers: list[PlayerId] | None

    def is_for(self, reader: PlayerId) -> bool:
        return self.readers is None or reader in self.readers


def cannot_chat(session: Session, member: Member, view: Any) -> Obstacle | None:
    """Why this member may not chat. `view` is theirs, if they play in a running game."""
    if member.muted:
        return _MUTED
    reason = None if view is None else session.game.silence(view, member.id)
    return None if reason is None else _by_the_rules(reason)


@lru_cache
def _by_the_rules(reason: str) -> Obstacle:
    return Obstacle.of(Refusal(Code.wrong_role, reason))


def channels(member: Member) -> tuple[Channel, ...]:
    return ("all", "side") if member.side or member.spectator else ("all",)


def require_voice(session: Session, member: Member) -> None:
    """Refuse a member who may not chat. A new name would carry a message just as well."""
    playing = session.running and member.in_game
    view = session.game.view(session.state, Viewer(member.id)) if playing else None
    if obstacle := cannot_chat(session, member, view):
        raise Refusal(Code[obstacle.code], obstacle.template, **obstacle.params)


def say(session: Session, member: Member, action: SessionSay) -> None:
    require_voice(session, member)
    detail = "You are on no side yet, so you can only chat to everybody."
    require(action.channel in channels(member), Code.wrong_phase, detail, "channel")
    require_visible(action.text, "text")
    data = session.data
    side = (member.side, member.spectator)
    readers = [other.id for other in data.present if (other.side, other.spectator) == side]
    # A message's id is a version, so that one number gives a stream's place in views and chat.
    previous_id, data.last_message_id = data.last_message_id, session.next_version
    message = Message(
        data.last_message_id, member.id, member.name, action.text, action.channel, session.now
    )
    kept = StoredMessage(message, readers if action.channel == "side" else None)
    stored = session.put[parts.message(data.messages_ever)] = msgspec.json.encode(kept)
    session.said = previous_id, stored
    session.drop.append(parts.message(data.messages_ever - MESSAGES_KEPT))
    data.messages_ever += 1
    blocks, size = data.chat_blocks, len(stored)
    if blocks and blocks[-1][1] < _BLOCK_BYTES:
        blocks, size = blocks[:-1], size + blocks[-1][1]
    data.chat_blocks = (*blocks, (data.messages_ever, size))


def kept_indexes(data: SessionData) -> range:
    return range(max(data.messages_ever - MESSAGES_KEPT, data.first_message), data.messages_ever)


def trim(session: Session, most_bytes: int) -> None:
    """Drop the oldest messages, a block at a time, until the rest fit."""
    data = session.data
    while sum(size for _, size in data.chat_blocks) > most_bytes:
        end, data.chat_blocks = data.chat_blocks[0][0], data.chat_blocks[1:]
        session.drop += map(parts.message, range(kept_indexes(data).start, end))
        data.first_message = end
