"""Who is calling. Every request of a member's, and of a back end's, is authenticated here."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from parlour_server.rules import Code, Refusal, require
from parlour_server.sessions.limits import MAX_USER_LENGTH
from parlour_server.sessions.members import credentials, managed, membership
from parlour_server.sessions.model import ORGANISER, Member, SessionData

USER_HEADER = "Parlour-User"
SHORTEST_SECRET = 32
# Surrogates stand for bytes that are not UTF-8.
_USER = re.compile(rf"[^\x00-\x1f\x7f\ud800-\udfff]{{1,{MAX_USER_LENGTH}}}")


class Caller(NamedTuple):
    """What a request offers as proof of who sent it. A seat's token has not been checked yet."""

    token: str = ""
    # Whether the token came in the URL, and not in a header.
    in_url: bool = False
    # Whether the token is the back-end key, and the user for whom the back end then acts, if any.
    is_backend: bool = False
    user: str = ""
    # Whether the request names a user, with or without the key.
    names_user: bool = False

    @classmethod
    def of(cls, token: str, users: Sequence[str], *, is_backend: bool) -> "Caller":
        """`users` are the values of the request's user header."""
        if not (is_backend and users):
            return cls(token, is_backend=is_backend, names_user=bool(users))
        # An empty id must not pass for none, which would give that user the host's powers.
        is_valid = len(users) == 1 and _USER.fullmatch(users[0])
        detail = "Give Parlour-User once: 1 to {most} characters in UTF-8, with no control codes."
        require(is_valid, Code.invalid_request, detail, USER_HEADER, most=MAX_USER_LENGTH)
        return cls(token, is_backend=True, user=users[0], names_user=True)

    @property
    def secret(self) -> str:
        """Known to this caller alone. Their receipts and transfer keys are derived from it."""
        return credentials.derive(self.token, self.user) if self.is_backend else self.token

    @property
    def token_hash(self) -> str:
        is_organiser = self.is_backend and not self.user
        return ORGANISER.token_hash if is_organiser else credentials.digest(self.token)

    def seat_key(self, idempotency_key: str | None) -> str:
        """The secret behind a create or a join. A back end's own keys may be easy to guess."""
        key = idempotency_key or credentials.new_secret()
        # Whoever names a user without the back-end key is told that instead.
        is_safe = self.is_backend or self.names_user or len(key) >= SHORTEST_SECRET
        detail = "A seat's Idempotency-Key is a secret: send {least} or more random characters."
        require(is_safe, Code.invalid_request, detail, "Idempotency-Key", least=SHORTEST_SECRET)
        return credentials.derive(self.secret, key) if self.is_backend else key

    def check_user(self) -> None:
        detail = "Parlour-User needs the back-end key, as Authorization: Bearer KEY."
        require(self.is_backend or not self.names_user, Code.unauthorized, detail)

    def check_may_join(self, data: SessionData) -> None:
        detail = "Only this game session's back end seats people, with its key and Parlour-User."
        require(self.user or not data.managed, Code.managed, detail)
        self.check_user()
        self._check_session(data)

    def authenticate(self, data: SessionData, *, to_act: bool = False) -> Member:
        self._check_session(data)
        if self.is_backend:
            member = managed.member_of(data, self.user) if self.user else ORGANISER
            if member is None:
                raise Refusal(Code.unauthorized, "This user is not in this game session.")
            return member
        token_hash = self.token_hash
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

    def _check_session(self, data: SessionData) -> None:
        if self.is_backend and not data.managed:
            raise Refusal(Code.unauthorized, "The back-end key opens only managed sessions.")


ANYBODY = Caller()


def require_token(token: str, whose: str = "your seat's") -> None:
    if not token:
        raise Refusal(Code.unauthorized, f"Send {whose} token as Authorization: Bearer TOKEN.")
