"""What browsers load: the web client, the OpenAPI document and its page."""

import hashlib
import mimetypes
from importlib.resources import files
from pathlib import Path
from typing import Any

from litestar import Request, Response
from litestar.handlers import HTTPRouteHandler

from parlour_server.api import spec
from parlour_server.api.services import Services

_WEB = Path(__file__).parents[1] / "web"
_DOCS = Path(__file__).parent / "docs_page"
_SWAGGER_FILES = ("swagger-ui-bundle.js", "swagger-ui.css")
# People's own decks have their pictures on other hosts.
_WEB_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' http: https:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types lit-html"
)
_DOCS_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:"
# Not left to `mimetypes`: Windows' registry can give types under which browsers refuse a file.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def routes(services: Services) -> list[HTTPRouteHandler]:
    swagger = files("litestar_offline_docs") / "static"
    document = spec.render(services.catalog, services.settings.public_url)
    docs = {
        "/openapi.json": ("openapi.json", document),
        "/docs": ("index.html", (_DOCS / "index.html").read_bytes()),
        "/docs/start.js": ("start.js", (_DOCS / "start.js").read_bytes()),
        **{f"/docs/{name}": (name, (swagger / name).read_bytes()) for name in _SWAGGER_FILES},
    }
    pages = [_page(path, name, content, _DOCS_POLICY) for path, (name, content) in docs.items()]
    for file in _WEB.rglob("*"):
        if file.is_file() and not file.name.endswith(".d.ts"):
            path = "/" + file.relative_to(_WEB).as_posix().removesuffix("index.html")
            pages.append(_page(path, file.name, file.read_bytes(), _WEB_POLICY))
    return pages


def _page(path: str, name: str, content: bytes, policy: str) -> HTTPRouteHandler:
    guessed = _MEDIA_TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
    headers = {
        "Cache-Control": "no-cache",
        "Content-Security-Policy": policy,
        "ETag": f'"{hashlib.sha256(content).hexdigest()[:16]}"',
        "Referrer-Policy": "no-referrer",
    }

    async def serve(request: Request[Any, Any, Any]) -> Response[bytes]:
        if request.headers.get("if-none-match") == headers["ETag"]:
            return Response(b"", status_code=304, headers=headers)
        return Response(content, media_type=guessed or "text/plain", headers=headers)

    return HTTPRouteHandler(path, http_method=["GET", "HEAD"], name=path)(serve)
