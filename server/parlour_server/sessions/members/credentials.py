"""Join codes and tokens."""

import base64
import hashlib
import hmac
import secrets
from typing import NamedTuple

import regex

from parlour_server.rules import Code, require

TOKEN_PREFIX = "pt_"
STREAM_TOKEN_PREFIX = "ps_"
DECK_TOKEN_PREFIX = "pd_"
PREFIXES = TOKEN_PREFIX, STREAM_TOKEN_PREFIX, DECK_TOKEN_PREFIX

# Without 0, O, 1, I and L, which are mistaken for each other, and A, E and U, which spell words.
_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXYZ"
_CODE_LENGTH = 6
_TRANSFER_KEY_LENGTH = 8
_STRAY = regex.compile(r"[\s\p{Pd}\p{Cf}]")


class Tokens(NamedTuple):
    token: str
    stream_token: str


def require_token_like(token: str | None, *prefixes: str) -> None:
    """Refuse a malformed token with 401, even if the thing to be deleted is already gone."""
    detail = "Send the token that you were given, whole, as Authorization: Bearer TOKEN."
    require((token or "").startswith(prefixes), Code.unauthorized, detail)


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


def derive(key: str, purpose: str) -> str:
    keyed = hmac.digest(key.encode(), purpose.encode(), "sha256")
    return base64.urlsafe_b64encode(keyed).decode().rstrip("=")


def seat_tokens(key: str, nonce: str) -> Tokens:
    """The caller holds the key and the store the nonce; neither alone gives the tokens."""
    return Tokens(
        TOKEN_PREFIX + derive(key, f"token:{nonce}"),
        STREAM_TOKEN_PREFIX + derive(key, f"stream:{nonce}"),
    )


def candidate_code(key: str, attempt: int) -> str:
    """Codes follow from the idempotency key, so that a repeated request finds its session."""
    return _readable(key, f"code:{attempt}", _CODE_LENGTH)


def transfer_key(token: str, nonce: str) -> str:
    """As with tokens, a repeated request can derive it again, and the store cannot."""
    return _readable(token, f"transfer:{nonce}", _TRANSFER_KEY_LENGTH)


def normal_code(typed: str) -> str:
    return (typed if typed.isalnum() else _STRAY.sub("", typed)).upper()


def _readable(key: str, purpose: str, length: int) -> str:
    keyed = hmac.digest(key.encode(), purpose.encode(), "sha256")
    number, base = int.from_bytes(keyed), len(_ALPHABET)
    return "".join(_ALPHABET[number // base**place % base] for place in range(length))
