"""Requests to one server, tried again when that may help."""

import copy
import random
import re
import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import quote

import httpx
import msgspec

from parlour_sdk._transport.io import IO, Request
from parlour_sdk._transport.responses import refusal
from parlour_sdk.errors import ApiError, ConnectionFailed, ParlourError, RateLimited, Unavailable

PASSING_FAULTS = (ConnectionFailed, RateLimited, Unavailable)
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 5.0
# A server that has never answered is more often a wrong URL than a restart.
_FIRST_CONTACT_SECONDS = 2.0
# A generator of our own: using the global one would disturb seeded scripts, and align retries.
_jitter = random.SystemRandom()


@dataclass(frozen=True, repr=False)
class Call:
    method: str
    path: str
    token: str | None = None
    query: Mapping[str, str | float | None] = field(default_factory=dict)
    headers: Mapping[str, str] = field(default_factory=dict)
    content: bytes | None = None


def post(
    path: str,
    body: Mapping[str, object],
    *,
    token: str | None = None,
    step: int | None = None,
    key: str | None = None,
) -> Call:
    """A JSON request that the server applies once, however often it is sent."""
    key = secrets.token_urlsafe(32) if key is None else credential(key, "idempotency key")
    headers = {"Content-Type": "application/json", "Idempotency-Key": key}
    return Call("POST", path, token, {"step": step}, headers, encode(body))


def _plain(value: object) -> object:
    """NumPy's scalars and arrays, subclasses of str and the like, as the types that JSON has."""
    if (to_list := getattr(value, "tolist", None)) and type(plain := to_list()) is not type(value):
        return plain
    for kind in (str, int, float):
        if isinstance(value, kind):
            return kind(value)
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"A value of type {type(value).__name__} cannot be sent as JSON.")


encode = msgspec.json.Encoder(enc_hook=_plain).encode


def segment(text: str) -> str:
    """Text as one part of a path. Dots are escaped too, or `..` would climb out."""
    if not text.strip():
        raise ValueError("A join code or deck id cannot be empty.")
    return quote(text.strip(), safe="").replace(".", "%2E")


def picture_path(url: str) -> str | None:
    """Where on a Parlour server a picture is, whichever of the server's addresses its URL has."""
    found = re.search(r"/v1/pictures(/(?!\.+(/|$))[\w.~%-]+){3}$", url, re.ASCII)
    return found[0] if found else None


def credential(value: str, name: str) -> str:
    """Check a token or key here, because the HTTP library's own error would quote it."""
    if not re.fullmatch(r"[ -~]+", value.strip()):
        raise ValueError(f"The {name} is empty or has characters that a header cannot carry.")
    return value.strip()


class Backoff:
    def __init__(self) -> None:
        self._ceiling = _FIRST_PAUSE

    def pause(self, fault: ParlourError | None = None) -> float:
        asked = fault.retry_after if isinstance(fault, ApiError) else None
        seconds = (asked or 0) + _jitter.uniform(self._ceiling / 2, self._ceiling)
        self._ceiling = min(self._ceiling * 2, _LONGEST_PAUSE)
        return seconds


class Connection:
    def __init__(
        self,
        io: IO,
        base_url: str,
        api_key: str | None,
        backend_key: str | None,
        timeout: float,
        retry_for: float,
        silence: float,
    ) -> None:
        if not (timeout > 0 and silence > 0 and retry_for >= 0):
            raise ValueError("timeout and silence must be above 0, and retry_for at least 0.")
        self.io = io
        self.timeout = timeout
        self.retry_for = retry_for
        self.silence = silence
        self.url = str(parsed_url(base_url)).rstrip("/")
        self._headers = {"X-API-Key": credential(api_key, "API key")} if api_key else {}
        self._backend_key = None if backend_key is None else credential(backend_key, "back-end key")
        self.user: str | None = None
        self._has_answered = False

    @property
    def is_backend(self) -> bool:
        return self._backend_key is not None

    def as_user(self, user: str) -> Self:
        if not self.is_backend:
            raise ValueError("Only a client that was given a backend_key can act as a user.")
        # HTTP drops outer spaces, which would make two users one.
        if not re.fullmatch(r"[^\x00-\x1f\x7f]+", user) or user != user.strip(" "):
            raise ValueError("A user's id cannot be empty, or have control codes or outer spaces.")
        other = copy.copy(self)
        other.user = user
        return other

    async def once(self, call: Call, *, read: float | None = None) -> httpx.Response:
        """One try. `read` is how long the server may stay silent."""
        headers = {**self._headers, **self._identity(call), **call.headers}
        read = read or self.timeout
        query = {name: value for name, value in call.query.items() if value is not None}
        timeout = httpx.Timeout(min(self.timeout, read), read=read)
        request = Request(call.method, self.url + call.path, query, headers, call.content, timeout)
        try:
            response = await self.io.send(request)
        except httpx.RequestError as error:
            cause = f"{type(error).__name__}: {error}".rstrip(": ")
            unreached = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout)
        else:
            self._has_answered = True
            if response.is_success:
                return response
            raise refusal(response)
        # Raised out here so that it holds no reference to the request and its headers.
        if unreached:
            raise _Unreached(f"Cannot reach {self.url} ({cause}). Is the server running?")
        raise ConnectionFailed(f"No reply from {self.url} ({cause}).")

    async def send(
        self,
        call: Call,
        *,
        read: float | None = None,
        within: float = float("inf"),
        done_if: tuple[type[ApiError], ...] = (),
    ) -> bytes:
        """The reply's body, after as many tries as fit into `retry_for` and `within` seconds.

        `done_if` are refusals that, after a lost reply, show that the earlier try landed. The
        body is then empty.
        """
        started, backoff, may_have_landed = time.monotonic(), Backoff(), False
        while True:
            try:
                return (await self.once(call, read=read)).content
            except PASSING_FAULTS as fault:
                may_have_landed |= not isinstance(fault, RateLimited | _Unreached)
                allowed = min(self.retry_for, within)
                if isinstance(fault, _Unreached) and not self._has_answered:
                    allowed = min(allowed, _FIRST_CONTACT_SECONDS)
                pause = backoff.pause(fault)
                if time.monotonic() - started + pause > allowed:
                    if isinstance(fault, _Unreached):
                        raise ConnectionFailed(fault.detail) from None
                    raise
            except done_if:
                if may_have_landed:
                    return b""
                raise
            await self.io.sleep(pause)

    def _identity(self, call: Call) -> dict[str, str]:
        # A user's seat never sends its token, so that it has the back end's limits and receipts.
        if self.user and call.path.startswith("/v1/sessions"):
            return {"Authorization": f"Bearer {self._backend_key}", "Parlour-User": self.user}
        token = self._backend_key if self.is_backend and not call.token else call.token
        return {} if token is None else {"Authorization": f"Bearer {credential(token, 'token')}"}


class _Unreached(ConnectionFailed):
    """The request never left."""


def parsed_url(base_url: str) -> httpx.URL:
    try:
        url = httpx.URL(base_url.strip())
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host or url.query or url.fragment:
        raise ValueError("The base URL must look like http://host:8000 or https://host/path.")
    if url.userinfo:
        raise ValueError("The base URL cannot hold a password: Authorization carries the token.")
    return url
