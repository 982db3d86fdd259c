"""`parlour serve`."""

import ipaddress
import os
import re
import sqlite3
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from typing import Any, TypeVar
from urllib.parse import urlsplit

import click

from parlour_server import logs
from parlour_server.decks.limits import MAX_FILE_BYTES
from parlour_server.settings import SHORTEST_SAFE_KEY, Settings
from parlour_server.store.sqlite.file import has_wal_reset_bug

_DEFAULTS = Settings()
_TEN_YEARS = 10 * 365 * 86_400

_Command = TypeVar("_Command", bound=Callable[..., Any])


def _flag(name: str, text: str, *also: str, **details: Any) -> Callable[[_Command], _Command]:
    """An option with its environment variables, and with the default of its setting."""
    default = getattr(_DEFAULTS, name.replace("-", "_"), None)
    details.setdefault("default", ",".join(default) if isinstance(default, tuple) else default)
    details |= {"envvar": ["PARLOUR_" + name.upper().replace("-", "_"), *also], "show_envvar": True}
    is_flag = isinstance(default, bool) or None
    return click.option(f"--{name}", help=text, is_flag=is_flag, show_default=True, **details)


def _number(
    name: str, text: str, unit: str = "N", least: int = 1, most: int | None = None
) -> Callable[[_Command], _Command]:
    return _flag(name, text, type=click.IntRange(least, most), metavar=unit)


def _text(name: str, text: str, unit: str, *also: str) -> Callable[[_Command], _Command]:
    return _flag(name, text, *also, metavar=unit, callback=_not_empty)


def _split(value: str | None) -> tuple[str, ...]:
    return tuple((value or "").replace(",", " ").split())


def _public_url(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    if not value:
        return None
    try:
        parts = urlsplit(value)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or "?" in value or "#" in value:
        raise click.BadParameter(f"{value!r} is not a URL such as https://games.example.")
    return value.rstrip("/")


def _origins(ctx: click.Context, param: click.Parameter, value: str) -> tuple[str, ...]:
    origins = tuple(origin.rstrip("/").lower() for origin in _split(value))
    for origin in origins:
        if not ("*" in origin or re.fullmatch(r"null|[a-z][a-z0-9+.-]*://[^/?#]+", origin)):
            raise click.BadParameter(f"{origin!r} is not an origin such as https://games.example.")
    return origins


def _proxies(ctx: click.Context, param: click.Parameter, value: str | None) -> tuple[str, ...]:
    if value in ("*", "none"):
        return ("*",) if value == "*" else ()
    try:
        return tuple(str(ipaddress.ip_network(proxy, strict=False)) for proxy in _split(value))
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _not_empty(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    if value is not None and not value.strip():
        raise click.BadParameter("it is empty; give a value or leave it out.")
    return value and value.strip()


class _Serve(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """A deployment's log gets one line, without click's reminder of the usage."""
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            raise _WrongSetting(" ".join(error.format_message().split())) from None


class _WrongSetting(click.ClickException):
    exit_code = click.UsageError.exit_code


@click.command(cls=_Serve)
@_flag("host", "The address to listen on.", default="127.0.0.1")
@_flag("port", "The port to listen on.", "PORT", default=8000, type=click.IntRange(0, 65535))
@_number(
    "metrics-port", "Serves /metrics here, with no key, and not on --port.", "PORT", most=65535
)
@_text("redis", "A Redis URL. Without one, an embedded SQLite file is used.", "URL", "REDIS_URL")
@_flag("redis-prefix", "Starts every Redis key and channel.")
@_number("redis-connections", "The size of each process's pool of connections, to each node.")
@_flag("redis-options", "Adds to the URL's query, as in ssl_cert_reqs=none.", metavar="QUERY")
@_flag("allow-eviction", "Use a Redis that would delete games when it is full.")
@_flag("data", "Where the SQLite file goes.", type=click.Path(file_okay=False))
@_flag("require-volume", "With no Redis, --data must outlast the container.")
@_flag("workers", "How many processes serve.", default=1, type=click.IntRange(1, 256))
@_flag(
    "decks",
    "A folder of deck files and picture folders to install.",
    type=click.Path(exists=True, file_okay=False),
)
@_number("ttl", "How long a game session may go unchanged.", "SECONDS", most=_TEN_YEARS)
@_number("chat-bytes", "How much chat a game session keeps.", "BYTES", 2**16, 2**23)
@_number("table-share", "How much of a process's time a game session gets.", "PERCENT", most=100)
@_number("table-streams", "Streams of a game session on each process. An address gets half.")
@_number("address-streams", "Streams of an address on each process.")
@_number("table-joins", "Joins of a game session in a minute.")
@_number("address-joins", "Joins from an address in a minute.")
@_number("address-table-joins", "Joins of one game session from one address in ten minutes.")
@_number("table-chat", "Chat messages of a game session in ten seconds. An address gets half.")
@_number("address-chat", "Chat messages from an address in ten seconds.")
@_number("address-upload-bytes", "The storage budget for one address's decks.", "BYTES")
@_number("upload-bytes", "The storage budget for all uploads.", "BYTES")
@_number("upload-redis-percent", "No upload may take Redis past this much of maxmemory.", most=100)
@_number(
    "upload-queue-bytes",
    "What each process holds of uploads under way. An address gets half.",
    "BYTES",
    least=2 * MAX_FILE_BYTES,
)
@_flag("no-uploads", "Refuse to take decks. Those that are stored stay.")
@_text(
    "bot-player",
    "Who plays for bots: practice, random, an installed name, module:function or MODEL@URL.",
    "PLAYER",
)
@_number("bot-seconds", "How long a bot may think about a move.", "SECONDS", most=3600)
@_flag("no-rate-limits", "Turn off the limits on a token, an address and a table.")
@_text(
    "api-key",
    "Needed to create game sessions, upload decks and read metrics. Lifts rate limits.",
    "KEY",
)
@_text(
    "admin-key",
    "Turns on the admin routes, for `parlour admin`, and keys the log's hashes of join codes.",
    "KEY",
)
@_text(
    "backend-key",
    "Lets a site's server or a chat bot run managed sessions, and read any secret in them.",
    "KEY",
)
@_text("webhook-url", "Gets the history of managed sessions.", "URL")
@_text("webhook-secret", "Signs each webhook.", "whsec_…")
@_flag("public-url", "Where people reach the server.", metavar="URL", callback=_public_url)
@_flag(
    "cors-origins",
    "The origins that browsers may call from, with commas between.",
    metavar="LIST",
    callback=_origins,
)
@_flag(
    "trusted-proxies",
    "The addresses or networks whose X-Forwarded-* headers count, or none.",
    metavar="LIST",
    callback=_proxies,
)
@_number("proxy-hops", "Or how many proxies every request has come through.", least=0, most=16)
@_number("keep-alive", "How long an idle connection stays open.", "SECONDS", most=_TEN_YEARS)
@_number("max-header-bytes", "The size limit for a request's URL and headers.", "BYTES", least=4096)
@_number("max-wait-ms", "When requests queue for longer than this, more get 503.", "MS")
@_flag(
    "log-level",
    "With info, every request has a line.",
    type=click.Choice(logs.LEVELS, case_sensitive=False),
)
@_flag(
    "log-format",
    "With auto, it is text on a terminal and JSON elsewhere.",
    type=click.Choice(logs.FORMATS, case_sensitive=False),
)
def serve(host: str, port: int, workers: int, **flags: Any) -> None:
    """Run the server."""
    # Imported here so that the other commands start quickly.
    from parlour_server.serve.launch import launch

    try:
        settings = Settings(**flags)
    except ValueError as error:
        raise _WrongSetting(str(error)) from None
    launch(settings, host, port, workers, [*_misspelt_variables(), *_risks(settings, workers)])


def _risks(settings: Settings, workers: int) -> Iterator[str]:
    """Settings that are allowed, but seldom what the operator meant."""
    # A template leaves a variable empty when its secret is missing, and click takes that as unset.
    if os.environ.get("PARLOUR_API_KEY") == "" and not settings.api_key:
        yield "PARLOUR_API_KEY is empty, so anybody can create game sessions and upload decks."
    if os.environ.get("PARLOUR_ADMIN_KEY") == "" and not settings.admin_key:
        yield "PARLOUR_ADMIN_KEY is empty, so the admin routes are off."
    for flag, key in (("--admin-key", settings.admin_key), ("--backend-key", settings.backend_key)):
        if key and len(key) < SHORTEST_SAFE_KEY:
            yield f"{flag} could be guessed. Use {SHORTEST_SAFE_KEY} random characters or more."
    if settings.webhook_secret and not settings.webhook_url:
        yield "--webhook-secret is set and --webhook-url is not, so no webhook is sent."
    for name in ("PARLOUR_REDIS", "REDIS_URL"):
        if os.environ.get(name) == "" and not settings.redis:
            yield f"{name} is empty, so game sessions go in a SQLite file and not in Redis."
    if {"*", "0.0.0.0/0", "::/0"} & set(settings.trusted_proxies):
        yield (
            "--trusted-proxies trusts everybody, so a client can name any address as its own and "
            "escape the limits. List the proxy's address or network instead."
        )
    if workers > 1 and not settings.redis and has_wal_reset_bug(sqlite3.sqlite_version_info):
        yield (
            f"SQLite {sqlite3.sqlite_version} can, rarely, corrupt a file that several workers "
            "write: see the WAL-reset bug in sqlite.org/wal.html. Use one worker, Redis, or "
            "SQLite 3.51.3 or later."
        )


def _misspelt_variables() -> Iterator[str]:
    """They are not errors, as other programs use this prefix."""
    known = [name for param in serve.params for name in param.envvar or ()]
    for name in os.environ.keys() - known:
        if name.startswith("PARLOUR_") and (meant := get_close_matches(name, known, 1, 0.85)):
            yield f"{name} is not a setting, and is ignored. Did you mean {meant[0]}?"
