"""One request, with what handlers ask of it."""

import hmac
import re
from typing import Any

import msgspec
from litestar import Request, Response

from parlour_server.api import bodies, rates
from parlour_server.api.operation import JSON, Operation, Param, PerGame
from parlour_server.api.services import Services
from parlour_server.rules import Code, Refusal, require
from parlour_server.rules.schema import misshapen
from parlour_server.tables import credentials, members, views, wire
from parlour_server.tables.model import Member, Session

_HOST = re.compile(r"([A-Za-z0-9._-]{1,253}|\[[0-9A-Fa-f:.]{2,45}\])(:[0-9]{1,5})?")


class Call:
    def __init__(
        self, services: Services, operation: Operation, request: Request[Any, Any, Any]
    ) -> None:
        self.services = services
        self.tables = services.tables
        self.request = request
        self._operation = operation

    @property
    def code(self) -> str:
        return credentials.normal_code(self.request.path_params["code"])

    @property
    def base_url(self) -> str:
        if public_url := self.services.settings.public_url:
            return public_url
        host = self.request.headers.get("host", "")
        if not _HOST.fullmatch(host):
            address, port = self.request.scope["server"] or ("localhost", 80)
            host = f"[{address}]:{port}" if ":" in address else f"{address}:{port}"
        return f"{self.request.scope['scheme']}://{host}"

    @property
    def bearer(self) -> str | None:
        scheme, _, token = self.request.headers.get("authorization", "").partition(" ")
        return token.strip() or None if scheme.lower() == "bearer" else None

    @property
    def address(self) -> str:
        return rates.network(self.request.client.host if self.request.client else "")

    def get(self, param: Param) -> Any:
        """A parameter's value as its type, or None if it is optional and absent."""
        if param.location == "path":
            values = [self.request.path_params[param.name]]
        else:
            source = (
                self.request.headers if param.location == "header" else self.request.query_params
            )
            values = source.getall(param.name, [])
        if not values and not param.required:
            return None
        detail = f"{param.name}: give it exactly once. {param.description}"
        require(len(values) == 1, Code.invalid_request, detail, param.name)
        try:
            if param.is_text:
                return msgspec.convert(values[0], param.kind)
            return msgspec.json.decode(values[0], type=param.kind)
        except msgspec.ValidationError as error:
            raise misshapen(error, within=param.name) from None
        except (msgspec.DecodeError, UnicodeError):
            detail = f"{param.name}: it must be a number."
            raise Refusal(Code.invalid_request, detail, field=param.name) from None

    async def body(self) -> Any:
        assert self._operation.body
        kind = self._operation.body.kind
        if isinstance(kind, PerGame):
            kind = kind.resolve(self.services.catalog)
        return await bodies.read_json(self.request, kind)

    async def token(self, otherwise: str | None = None) -> str:
        """The caller's token, counted against its rate. It is not yet known to be good."""
        token = self.bearer or otherwise
        if not token:
            detail = "Send your seat's token as Authorization: Bearer TOKEN."
            raise Refusal(Code.unauthorized, detail)
        await self.limit(rates.TOKEN, token)
        return token

    def require_bearer_like(self, *prefixes: str) -> None:
        """For deleting: what cannot be a token gets 401 even once the thing is gone."""
        detail = "Send the token that you were given, whole, as Authorization: Bearer TOKEN."
        require((self.bearer or "").startswith(prefixes), Code.unauthorized, detail)

    async def member(self) -> tuple[Session, Member]:
        token = await self.token()
        session = await self.tables.read(self.code)
        return session, members.authenticate(session.table, token).member

    async def limit(self, rate: rates.Rate, subject: str, *, count: bool = True) -> None:
        if not (self.services.settings.no_rate_limits or self._has_api_key()):
            await rates.enforce(self.services.store, rate, subject, count=count)

    def require_api_key(self) -> None:
        allowed = self.services.settings.api_key is None or self._has_api_key()
        require(allowed, Code.api_key_required, "Send this server's key as X-API-Key.")

    def view(self, session: Session, member: Member) -> wire.View:
        return views.view(session, member, self.services.catalog, self.base_url)

    def reply(self, value: object) -> Response[bytes]:
        content = b"" if value is None else msgspec.json.encode(value)
        headers = {"Cache-Control": "no-store"}
        return Response(
            content, status_code=self._operation.status, media_type=JSON, headers=headers
        )

    def _has_api_key(self) -> bool:
        key, sent = self.services.settings.api_key, self.request.headers.get("x-api-key", "")
        return key is not None and hmac.compare_digest(key.encode(), sent.encode("latin-1"))
