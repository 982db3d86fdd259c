"""Posting to the operator's URL, signed as standardwebhooks.com says."""

import asyncio
import base64
import hashlib
import hmac
import time
from contextlib import aclosing, suppress

import httpx

TIMEOUT_SECONDS = 10
_SHORTEST_KEY_BYTES = 16
_MOST_REPLY_BYTES = 65_536


class BadWebhook(Exception):
    """A setting is wrong. The message quotes neither the secret nor the URL, which may hold one."""


class Receiver:
    def __init__(self, url: str, secret: str) -> None:
        self._url, self._key = httpx.URL(), b""
        with suppress(httpx.InvalidURL):
            self._url = httpx.URL(url)
        with suppress(ValueError):
            text = secret.removeprefix("whsec_").rstrip("=")
            self._key = base64.b64decode(text + "=" * (-len(text) % 4), validate=True)
        port = self._url.port or 80
        if self._url.scheme not in ("http", "https") or not self._url.host or not 0 < port < 2**16:
            raise BadWebhook("--webhook-url must be a URL such as https://bot.example/parlour.")
        if len(self._key) < _SHORTEST_KEY_BYTES:
            raise BadWebhook(
                f"--webhook-secret must be whsec_ and {_SHORTEST_KEY_BYTES} or more bytes in "
                "base64. Make one with: echo whsec_$(openssl rand -base64 32)"
            )
        # Not an httpx client, which would log the URL. Each transport has one connection, since
        # a pool checks all of its own at every request.
        self._tls = httpx.create_ssl_context()
        self._idle: list[httpx.AsyncHTTPTransport] = []

    async def post(self, body: bytes) -> str | None:
        """Gives why it failed, as a status or the name of an error; None if it was taken."""
        transport = self._idle.pop() if self._idle else httpx.AsyncHTTPTransport(verify=self._tls)
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                reply = await transport.handle_async_request(self._request(body))
                async with aclosing(reply):
                    # Only a connection whose reply has been read can be used again.
                    async for _ in reply.aiter_raw():
                        if reply.num_bytes_downloaded > _MOST_REPLY_BYTES:
                            break
        except Exception as error:  # Its message may quote the URL.
            return type(error).__name__
        finally:
            self._idle.append(transport)
        return None if reply.is_success else str(reply.status_code)

    async def close(self) -> None:
        for transport in self._idle:
            await transport.aclose()

    def _request(self, body: bytes) -> httpx.Request:
        message_id, now = f"msg_{hashlib.sha256(body).hexdigest()[:32]}", str(int(time.time()))
        signature = hmac.digest(self._key, f"{message_id}.{now}.".encode() + body, "sha256")
        headers = {
            "content-type": "application/json",
            "user-agent": "Parlour",
            "webhook-id": message_id,
            "webhook-timestamp": now,
            "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
        }
        request = httpx.Request("POST", self._url, headers=headers, content=body)
        if self._url.userinfo:
            return next(httpx.BasicAuth(self._url.username, self._url.password).auth_flow(request))
        return request
