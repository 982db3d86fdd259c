"""What browsers load: the web client, the OpenAPI document and its page."""

import hashlib
from functools import lru_cache, partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from litestar import Response, Router, route
from litestar.response import File, Redirect
from litestar.static_files import create_static_files_router

from parlour_server.api.controllers.base import READ
from parlour_server.api.middleware.files import PublicFiles
from parlour_server.api.openapi import document
from parlour_server.api.request import ParlourRequest
from parlour_server.sessions.catalog import Catalog

_WEB = Path(__file__).parents[1] / "web"
# A wheel has the JavaScript SDK in the web client's folder. A checkout has only its source.
_SDK = _WEB / "sdk" if (_WEB / "sdk").is_dir() else _WEB.parents[2] / "sdk" / "js" / "src"
_DOCS = Path(__file__).parent / "docs_page"
_SWAGGER = _WEB / "vendor" / "swagger-ui-dist"
# People's own decks have their pictures on other hosts.
_WEB_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' http: https: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types lit-html"
)
_DOCS_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:"


def routes(path: str) -> list[Router]:
    """Each folder of the web client has its own route, so none shadows a host application's."""

    def static(folder: str, *directories: Path) -> Router:
        return create_static_files_router(folder, [*directories], name=f"parlour:{path}:{folder}")

    found = {each.name: each for each in _WEB.iterdir() if each.is_dir()} | {"sdk": _SDK}
    folders = [static(name, directory) for name, directory in found.items()]
    pages: dict[str, list[Any]] = {
        _WEB_POLICY: [web_client, web_config, *folders],
        _DOCS_POLICY: [manual, openapi_json, static("docs", _DOCS, _SWAGGER)],
    }
    return [
        Router("/", route_handlers=handlers, middleware=[partial(PublicFiles, policy=policy)])
        for policy, handlers in pages.items()
    ]


@route("/", http_method=READ)
async def web_client(request: ParlourRequest) -> Response[Any]:
    # Its links are relative, so its URL must end in a slash.
    return _file(_WEB) if request.sent_path.endswith("/") else _redirect(request, "/")


@route("/docs", http_method=READ)
async def manual(request: ParlourRequest) -> Response[Any]:
    return _redirect(request, "") if request.sent_path.endswith("/") else _file(_DOCS)


@route("/config.js", http_method=READ)
async def web_config() -> File:
    return _file(_WEB, "config.js", "text/javascript")


@route("/openapi.json", http_method=READ)
async def openapi_json(request: ParlourRequest) -> Response[bytes]:
    url = request.server_url("/openapi.json")
    # Under a path, "Try it out" must be told where the API is.
    server = request.services.public_url or urlsplit(url).path
    content, tag = _tagged_document(request.engine.catalog, server)
    return Response(content, media_type="application/json", headers={"ETag": tag})


@lru_cache(maxsize=4)
def _tagged_document(catalog: Catalog, server: str) -> tuple[bytes, str]:
    content = document.render(catalog, server)
    return content, f'"{hashlib.sha256(content).hexdigest()[:16]}"'


def _file(folder: Path, name: str = "index.html", media_type: str = "text/html") -> File:
    path = folder / name
    return File(path, filename=name, media_type=media_type, content_disposition_type="inline")


def _redirect(request: ParlourRequest, end: str) -> Redirect:
    query = request.scope["query_string"].decode("latin-1")
    location = "/" + request.sent_path.strip("/\\") + end + (f"?{query}" if query else "")
    return Redirect(location, status_code=308)
