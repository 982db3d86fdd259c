"""Moving a member to another device."""

from collections.abc import Collection

from parlour_server.rules import Code, PlayerId, Refusal, require
from parlour_server.sessions.history import entries, history
from parlour_server.sessions.limits import TRANSFER_LIFE
from parlour_server.sessions.members import membership
from parlour_server.sessions.members.credentials import Tokens, digest, normal_code
from parlour_server.sessions.model import Member, PendingTransfer, Session, SessionData, find_member


def begin(
    session: Session, asker: Member, player: PlayerId, key: str, online: Collection[PlayerId]
) -> None:
    """Store a transfer key. It replaces the asker's earlier key for the same member."""
    data = session.data
    require_unmanaged(data)
    if player != asker.id:
        membership.require_host(data, asker)
        name = find_member(data.present, player, "a member").name
        detail = "{name} is online. They can ask for their own key, or wait until they are offline."
        require(player not in online, Code.player_online, detail, "player", name=name)
        text = f"{asker.name} got a key that moves {name}'s seat to another device."
        history.add(session, entries.SessionTransferGranted(asker.id, text, player, name))
    others = (
        each
        for each in data.transfers
        if each.expires_at > session.now and (each.player, each.asked_by) != (player, asker.id)
    )
    expires_at = session.now + TRANSFER_LIFE
    data.transfers = (*others, PendingTransfer(digest(key), player, asker.id, expires_at))
    membership.cancel_claim_against(session, asker)


def require_unmanaged(data: SessionData) -> None:
    detail = "A managed session has no transfers. Its back end can give a seat to any device."
    require(not data.managed, Code.managed, detail)


def host_keys(data: SessionData, member: PlayerId) -> list[PendingTransfer]:
    """The keys to this member's seat that a host got while the member was offline."""
    return [each for each in data.transfers if each.player == member != each.asked_by]


def cancel_host_keys(data: SessionData, member: PlayerId) -> None:
    cancelled = host_keys(data, member)
    data.transfers = tuple(each for each in data.transfers if each not in cancelled)


def reclaim(session: Session, key: str, tokens: Tokens, online: Collection[PlayerId]) -> Member:
    data, key_hash = session.data, digest(normal_code(key))
    # A member's request cancels these keys, unless it raced with the host's. So check here too.
    for member_id in online:
        cancel_host_keys(data, member_id)
    pending = {t.key_hash: t for t in data.transfers if t.expires_at > session.now}
    if key_hash not in pending:
        detail = (
            "This key is wrong, used, or over {minutes} minutes old, or the seat's holder is back."
            " Check it, or get another."
        )
        minutes = TRANSFER_LIFE.seconds // 60
        raise Refusal(Code.transfer_not_found, detail, field="key", minutes=minutes)
    member = find_member(data.present, pending[key_hash].player, "a member")
    if pending[key_hash].asked_by != member.id:
        text = f"{member.name}'s seat moved to another device, with the host's key."
        history.add(session, entries.SessionTransferred(member.id, text))
    member.former_hashes = member.token_hash, member.stream_token_hash
    membership.give_tokens(member, tokens)
    data.transfers = tuple(each for each in data.transfers if each.player != member.id)
    membership.cancel_claim_against(session, member)
    return member
