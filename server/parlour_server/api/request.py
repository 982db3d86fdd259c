"""Litestar's request, with what Parlour's handlers and guards ask of it."""

import asyncio
import io
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

from litestar import Request
from litestar.exceptions import InternalServerException

from parlour_server.api.context import CONTEXT, Context
from parlour_server.api.limits import rates
from parlour_server.engine.callers import USER_HEADER, Caller
from parlour_server.engine.operations import inputs
from parlour_server.engine.operations.routes import Route
from parlour_server.engine.operations.sessions import SessionOperations
from parlour_server.rules import Code, Refusal
from parlour_server.store.protocol import StoreRefusesWrites, StoreUnavailable

# The key in the scope for the host that a trusted proxy has named.
FORWARDED_HOST = "parlour.host"
MAX_PAUSE_SECONDS = 30

_HOST = re.compile(r"([A-Za-z0-9._-]{1,253}|\[[0-9A-Fa-f:.]{2,45}\])(:[0-9]{1,5})?")
_SAFE_PATH = re.compile(r"(/[\w.~%@:+=,-]+)*", re.ASCII)


class ParlourRequest(Request[Any, Any, Any]):
    __slots__ = ("address", "bearer", "context", "engine", "is_limited", "services")

    def __init__(self, scope: Any, *details: Any, **more: Any) -> None:
        super().__init__(scope, *details, **more)
        context: Context = scope[CONTEXT]
        self.context, self.services = context, context.services
        self.engine, self.bearer = context.services.engine, context.bearer
        self.address, self.is_limited = context.address, context.is_limited

    @property
    def caller(self) -> Caller:
        if not self.bearer and self.route_handler.operation_id == Route.streamEvents.name:
            return Caller(self.query_params.get("token", ""), in_url=True)
        users = [
            text.encode("latin-1").decode(errors="surrogateescape").strip(" \t")
            for text in self.headers.getall(USER_HEADER, ())
            # Some generated clients put their one credential in every security scheme's header.
            if text != self.bearer
        ]
        return Caller.of(self.bearer, users, is_backend=self.context.has_backend_key)

    @property
    def operations(self) -> SessionOperations:
        base_url = self.server_url("/v1/")
        return SessionOperations(self.engine, self.caller, self.context.code, base_url)

    def server_url(self, route_start: str) -> str:
        """Where this client reaches Parlour: the request's URL, up to the route's own path."""
        if public_url := self.services.public_url:
            return public_url
        host = str(self.scope.get(FORWARDED_HOST) or self.headers.get("host", ""))
        if not _HOST.fullmatch(host):
            address, port = self.scope.get("server") or ("localhost", 80)
            host = f"[{address}]:{port}" if ":" in address else f"{address}:{port}"
        prefix = self.sent_path.rpartition(route_start)[0]
        return f"{self.scope['scheme']}://{host}{prefix if _SAFE_PATH.fullmatch(prefix) else ''}"

    @property
    def sent_path(self) -> str:
        """The path as the client wrote it. Mounts and routing shorten `scope["path"]`."""
        raw, root = self.scope.get("raw_path"), self.scope.get("root_path", "")
        path = raw.partition(b"?")[0].decode("latin-1") if raw else self.scope["path"]
        return path if path.startswith(root) else root + path

    def check_forwarded_host(self) -> None:
        if (host := self.scope.get(FORWARDED_HOST)) and not _HOST.fullmatch(str(host)):
            raise Refusal(Code.invalid_request, "X-Forwarded-Host is not a host's name.")

    async def limit(self, rate: rates.Rate, subject: str = "", *, count: bool = True) -> None:
        """Hold `subject`, by default the caller's address, to a rate."""
        if self.is_limited:
            await rates.enforce(self.services.store, rate, subject or self.address, count=count)

    async def limit_guesses(self, rate: rates.Rate, wrong: str | None) -> None:
        """Count a wrong guess of this address, unless it has made the same one lately."""
        await self.limit(rate, count=False)
        store, guess = self.services.store, f"{self.address} {wrong}"
        if wrong is not None and self.is_limited:
            with suppress(StoreRefusesWrites):
                if (await rates.tally(store, rate, guess, 1)).hits == 1:
                    await self.limit(rate)

    @asynccontextmanager
    async def limit_successes(self, rate: rates.Rate, subject: str) -> AsyncIterator[None]:
        """Count the block only if it succeeds, so that refusals cannot use up a shared rate."""
        await self.limit(rate, subject)
        try:
            yield
        except Refusal:
            if self.is_limited:
                with suppress(StoreUnavailable):
                    await rates.tally(self.services.store, rate, subject, -1)
            raise

    async def content(self, most_bytes: int, take: Callable[[int], None] | None = None) -> bytes:
        """`take` is told the size of each piece as it comes, and may refuse it."""
        inputs.require_size(length := self.content_length or 0, most_bytes)
        # Litestar's `body` joins all the pieces at once, which for a large file holds up games.
        body = io.BytesIO()
        try:
            async with asyncio.timeout(MAX_PAUSE_SECONDS) as pause:
                async for piece in self.stream():
                    inputs.require_size(body.tell() + len(piece), most_bytes)
                    if take:
                        take(len(piece))
                    body.write(piece)
                    if body.tell() != length:
                        pause.reschedule(asyncio.get_running_loop().time() + MAX_PAUSE_SECONDS)
        except (TimeoutError, InternalServerException):  # Litestar's word for a client that left.
            detail = "The body broke off or paused for {seconds} s. Send it again."
            raise Refusal(Code.invalid_request, detail, seconds=MAX_PAUSE_SECONDS) from None
        return body.getvalue()

    async def strict_json(self, kind: Any, *, optional: bool = False) -> Any:
        """The body as `kind`. Litestar's own decoding would take "7" for 7."""
        headers = self.headers
        is_empty = headers.get("content-length", "0") == "0" and "transfer-encoding" not in headers
        if optional and is_empty:
            return kind()
        media_type = headers.get("content-type", "").partition(";")[0].strip().lower()
        if media_type != "application/json":
            detail = "Send the body with Content-Type: application/json."
            raise Refusal(Code.unsupported_media_type, detail)
        return inputs.decode_json(await self.content(inputs.MAX_JSON_BYTES), kind)
