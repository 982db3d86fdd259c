"""Who may speak, and who may read what."""

import msgspec
from msgspec import Struct

from parlour_server.rules import Code, PlayerId, Refusal, Viewer, require, require_visible
from parlour_server.sessions import parts
from parlour_server.sessions.actions import Channel, SessionSay
from parlour_server.sessions.limits import MESSAGES_KEPT
from parlour_server.sessions.model import Member, Session
from parlour_server.sessions.wire import Message


class StoredMessage(Struct):
    message: Message
    # None if everybody may read it.
    readers: list[PlayerId] | None


def silence(session: Session, member: Member) -> str | None:
    if not session.running or not member.in_game:
        return None
    return session.game.silence(session.game.view(session.state, Viewer(member.id)), member.id)


def channels(member: Member) -> tuple[Channel, ...]:
    return ("all", "side") if member.side or member.spectator else ("all",)


def say(session: Session, member: Member, action: SessionSay) -> None:
    if reason := silence(session, member):
        raise Refusal(Code.wrong_role, reason)
    detail = "You are on no side yet, so you can only chat to everybody."
    require(action.channel in channels(member), Code.wrong_phase, detail, "channel")
    require_visible(action.text, "text")
    data = session.data
    side = (member.side, member.spectator)
    readers = [other.id for other in data.present if (other.side, other.spectator) == side]
    # A message's id is a version, so that one number gives a stream's place in views and chat.
    data.last_message_id = session.next_version
    message = Message(
        data.last_message_id, member.id, member.name, action.text, action.channel, session.now
    )
    kept = StoredMessage(message, readers if action.channel == "side" else None)
    session.put[parts.message(data.messages_ever)] = msgspec.json.encode(kept)
    session.drop.append(parts.message(data.messages_ever - MESSAGES_KEPT))
    data.messages_ever += 1
