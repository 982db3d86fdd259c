"""The users of a managed session. Their ids are stored here, and are never shown to a member."""

from msgspec.structs import replace

from parlour_server.sessions.actions import JoinRequest
from parlour_server.sessions.limits import USERS_KEPT
from parlour_server.sessions.members import membership
from parlour_server.sessions.members.credentials import Tokens, seat_tokens
from parlour_server.sessions.model import Member, Session, SessionData


def member_of(data: SessionData, user: str) -> Member | None:
    users = data.managed.users if data.managed else {}
    return next((member for member in data.present if users.get(member.id) == user), None)


def admit(session: Session, request: JoinRequest, user: str, secret: str) -> tuple[Member, Tokens]:
    """Seat a user, unless they are a member already, and make their tokens valid."""
    data = session.data
    assert data.managed
    member = member_of(data, user) or membership.admit(session, request)
    users, members = data.managed.users | {member.id: user}, {each.id for each in data.members}
    if len(users) > USERS_KEPT:
        del users[next(each for each in users if each not in members)]
    data.managed = replace(data.managed, users=users)
    membership.give_tokens(member, tokens := tokens_of(data, member, secret))
    return member, tokens


def tokens_of(data: SessionData, member: Member, secret: str) -> Tokens:
    """The same every time, so that a repeated join ends no token that was handed out."""
    assert data.managed
    return seat_tokens(secret, f"{data.managed.salt}:{member.id}")
