"""Who is calling. Every request of a member's is authenticated here."""

from typing import NamedTuple

from parlour_server.rules import Code, Refusal, require
from parlour_server.sessions.members import credentials, membership
from parlour_server.sessions.model import Member, SessionData


class Caller(NamedTuple):
    """What a request offers as proof of who sent it. It has not been checked yet."""

    token: str = ""
    # Whether the token came in the URL, and not in a header.
    in_url: bool = False

    @property
    def secret(self) -> str:
        """Known to this caller alone. Their receipts and transfer keys are derived from it."""
        return self.token

    def authenticate(self, data: SessionData, *, to_act: bool = False) -> Member:
        token_hash = credentials.digest(self.token)
        member = membership.with_token_hash(data, token_hash)
        if member is None:
            if membership.was_transferred(data, token_hash):
                detail = "This seat has moved to another device, which has new tokens."
                raise Refusal(Code.unauthorized, detail, reason="transferred")
            detail = "This token does not belong to a member of this game session."
            raise Refusal(Code.unauthorized, detail)
        if token_hash == member.token_hash:
            detail = "?token= takes only the stream_token, because URLs end up in logs."
            require(not self.in_url, Code.unauthorized, detail)
        else:
            detail = "A stream token can only read. Send the seat's token."
            require(not to_act, Code.read_only_token, detail)
        return member


def require_token(token: str, whose: str = "your seat's") -> None:
    if not token:
        raise Refusal(Code.unauthorized, f"Send {whose} token as Authorization: Bearer TOKEN.")
