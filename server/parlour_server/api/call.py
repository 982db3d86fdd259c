"""One request, with what handlers ask of it."""

import hmac
from typing import Any
from urllib.parse import parse_qsl

import msgspec

from parlour_server.api import bodies, rates
from parlour_server.api.edge import HOST
from parlour_server.api.operation import JSON, Operation, Param, PerGame
from parlour_server.api.reply import NO_STORE, Receive, Reply, Scope
from parlour_server.api.services import Services
from parlour_server.rules import Code, Refusal, require
from parlour_server.rules.schema import misshapen
from parlour_server.sessions import credentials, members, views
from parlour_server.sessions.model import Member, Session

_JSON_HEADERS = [(b"content-type", JSON.encode()), NO_STORE]


class Call:
    def __init__(
        self, services: Services, operation: Operation, scope: Scope, receive: Receive
    ) -> None:
        self.services = services
        self.tables = services.tables
        self.receive = receive
        self._operation = operation
        self._scope = scope
        self._headers: dict[bytes, bytes] = dict(reversed(scope["headers"]))

    def header(self, name: bytes) -> str:
        return self._headers.get(name, b"").decode("latin-1")

    def query(self, name: str) -> list[str]:
        query = self._scope["query_string"].decode("latin-1")
        only, _, number = query.partition("=")
        if only == name and number.isdecimal():  # As with every move's step.
            return [number]
        return [value for key, value in parse_qsl(query, keep_blank_values=True) if key == name]

    @property
    def code(self) -> str:
        return credentials.normal_code(self._scope["path_params"]["code"])

    @property
    def base_url(self) -> str:
        if public_url := self.services.settings.public_url:
            return public_url
        host = self._headers.get(b"host", b"")
        if not HOST.fullmatch(host):
            address, port = self._scope["server"] or ("localhost", 80)
            host = (f"[{address}]:{port}" if ":" in address else f"{address}:{port}").encode()
        return f"{self._scope['scheme']}://{host.decode()}"

    @property
    def bearer(self) -> str | None:
        scheme, _, token = self.header(b"authorization").partition(" ")
        return token.strip() or None if scheme.lower() == "bearer" else None

    @property
    def address(self) -> str:
        return rates.network(self._scope["client"][0] if self._scope.get("client") else "")

    def get(self, param: Param) -> Any:
        """A parameter's value as its type, or None if it is optional and absent."""
        if param.location == "path":
            values = [self._scope["path_params"][param.name]]
        elif param.location == "query":
            values = self.query(param.name)
        else:
            name = param.name.lower().encode()
            values = [
                value.decode("latin-1") for key, value in self._scope["headers"] if key == name
            ]
        if not values and not param.required:
            return None
        if len(values) != 1:
            detail = f"{param.name}: give it exactly once. {param.description}"
            raise Refusal(Code.invalid_request, detail, field=param.name)
        try:
            return param.decode(values[0])
        except msgspec.ValidationError as error:
            raise misshapen(error, within=param.name) from None
        except (msgspec.DecodeError, UnicodeError):
            detail = f"{param.name}: it must be a number."
            raise Refusal(Code.invalid_request, detail, field=param.name) from None

    async def content(self, limit: int) -> bytes:
        announced = int(self._headers.get(b"content-length", 0))
        return await bodies.read_bytes(self.receive, announced, limit)

    async def body(self) -> Any:
        assert self._operation.body
        kind = self._operation.body.kind
        if isinstance(kind, PerGame):
            kind = kind.resolve(self.services.catalog)
        media_type = self.header(b"content-type").partition(";")[0].strip().lower()
        detail = "Send the body with Content-Type: application/json."
        require(media_type == JSON, Code.unsupported_media_type, detail)
        return bodies.decode_json(await self.content(bodies.MAX_JSON_BYTES), kind)

    async def token(self, otherwise: str | None = None) -> str:
        """The caller's token, counted against its rate. It is not yet known to be good."""
        token = self.bearer or otherwise
        if not token:
            detail = "Send your seat's token as Authorization: Bearer TOKEN."
            raise Refusal(Code.unauthorized, detail)
        if not self.services.allowance.take(token):
            await self.limit(rates.TOKEN, token)
        return token

    def require_bearer_like(self, *prefixes: str) -> None:
        """For deleting: what cannot be a token gets 401 even once the thing is gone."""
        detail = "Send the token that you were given, whole, as Authorization: Bearer TOKEN."
        require((self.bearer or "").startswith(prefixes), Code.unauthorized, detail)

    async def member(self) -> tuple[Session, Member]:
        token = await self.token()
        session = await self.tables.read(self.code)
        return session, members.authenticate(session.data, token).member

    async def limit(self, rate: rates.Rate, subject: str, *, count: bool = True) -> None:
        if not (self.services.settings.no_rate_limits or self._has_api_key()):
            await rates.enforce(self.services.store, rate, subject, count=count)

    def require_api_key(self) -> None:
        allowed = self.services.settings.api_key is None or self._has_api_key()
        require(allowed, Code.api_key_required, "Send this server's key as X-API-Key.")

    def view(self, session: Session, member: Member) -> msgspec.Raw:
        shared = views.shared_views(session, self.services.catalog)
        return msgspec.Raw(shared.encoded(member, self.base_url))

    def reply(self, value: object) -> Reply:
        content = b"" if value is None else msgspec.json.encode(value)
        return Reply(self._operation.status, _JSON_HEADERS, content)

    def _has_api_key(self) -> bool:
        key, sent = self.services.settings.api_key, self._headers.get(b"x-api-key", b"")
        return key is not None and hmac.compare_digest(key.encode(), sent)
