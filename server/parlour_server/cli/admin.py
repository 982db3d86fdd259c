"""`parlour admin`: a running server's admin routes."""

import json
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import quote

import click
from click.core import ParameterSource

from parlour_server.cli.sdk import url_option
from parlour_server.decks.notes import printable
from parlour_server.logs import SessionHasher
from parlour_server.sessions.members.credentials import normal_code

_as_json = click.option("--json", "as_json", is_flag=True, help="One JSON object to a line.")
_ADVICE = {
    "admin_key_required": "That is not the server's admin key.",
    "not_found": "The server has no admin routes. Start it with --admin-key.",
    "store_unavailable": "The server's database fails; see its log. A Redis user needs +scan.",
}


def _with_server(command: Any) -> Any:
    """The same two options go before a subcommand or after it."""

    def keep(ctx: click.Context, param: click.Parameter, value: str | None) -> None:
        from_line = ctx.get_parameter_source(str(param.name)) is ParameterSource.COMMANDLINE
        if from_line or f"admin.{param.name}" not in ctx.meta:
            ctx.meta[f"admin.{param.name}"] = value

    details: dict[str, Any] = {"callback": keep, "expose_value": False, "show_envvar": True}
    key = click.option("--admin-key", envvar="PARLOUR_ADMIN_KEY", help="The server's.", **details)
    url = url_option(help="The address of any replica.", **details)
    return url(key(command))


def _key() -> str:
    if not (key := str(click.get_current_context().meta["admin.admin_key"] or "").strip()):
        raise click.UsageError("Give the server's key as PARLOUR_ADMIN_KEY or --admin-key.")
    return key


def _ask(method: str, path: str) -> Any:
    import httpx  # Here, so that the other commands start quickly.

    url, key = click.get_current_context().meta["admin.url"].rstrip("/"), _key()
    try:
        headers = {b"Authorization": f"Bearer {key}".encode()}
        reply = httpx.request(method, f"{url}/v1/admin/{path}", headers=headers, timeout=30)
        body: Any = reply.json() if reply.content else None
        if reply.is_success:
            return body
        fault = _ADVICE.get(body["code"]) or body["detail"]
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        fault = f"No Parlour answers at {url}: {error}"
    except (ValueError, KeyError, TypeError):
        fault = f"{url} answered, but not as Parlour would."
    raise click.ClickException(printable(fault))


def _every(kind: str, identity: str) -> Iterator[dict[str, Any]]:
    after, seen = "", set()
    while after is not None:
        page = _ask("GET", f"{kind}?after={after}")
        after = page["next"]
        for each in page[kind]:
            if each[identity] not in seen:
                seen.add(each[identity])
                yield each


@click.group()
@_with_server
def admin() -> None:
    """List and remove a running server's game sessions and decks."""


@admin.command()
@_with_server
@_as_json
def sessions(as_json: bool) -> None:
    """List the game sessions."""
    columns = ("code", "log_hash", "status", "game", "members", "changed_at", "decks")
    _show(_every("sessions", "code"), columns, as_json=as_json)


@admin.command()
@_with_server
@click.argument("codes", nargs=-1, required=True)
def end(codes: tuple[str, ...]) -> None:
    """End these game sessions for everybody, damaged ones too."""
    _delete_each("sessions", codes, "Ended")


@admin.command()
@_with_server
@_as_json
def decks(as_json: bool) -> None:
    """List the uploaded decks."""
    columns = ("id", "kind", "count", "bytes", "uploader", "expires_at")
    _show(_every("decks", "id"), columns, as_json=as_json)


@admin.command()
@_with_server
@click.argument("ids", nargs=-1, required=True)
def remove(ids: tuple[str, ...]) -> None:
    """Delete these uploaded decks. Games that are running with them go on."""
    _delete_each("decks", ids, "Removed")


@admin.command()
@_with_server
@click.argument("log_hash")
def find(log_hash: str) -> None:
    """Print the code of the game session that the log calls LOG_HASH."""
    for session in _every("sessions", "code"):
        if session["log_hash"] == log_hash:
            click.echo(session["code"])
            return
    raise click.ClickException("No game session has this hash. It may have ended or expired.")


@admin.command("hash")
@_with_server
@click.argument("code")
def hash_code(code: str) -> None:
    """Print what the log calls CODE. This needs no server, and works after the session is gone."""
    click.echo(SessionHasher(_key())(normal_code(code)))


def _delete_each(kind: str, names: Sequence[str], done: str) -> None:
    _key()  # Ask for a missing key once.
    failed = False
    for name in names:
        try:
            _ask("DELETE", f"{kind}/{quote(name, safe='')}")
            click.echo(f"{done} {name}.")
        except click.ClickException as error:
            click.echo(f"Error: {name}: {error.message}", err=True)
            failed = True
    if failed:
        raise SystemExit(1)


def _show(items: Iterator[dict[str, Any]], columns: Sequence[str], *, as_json: bool) -> None:
    if as_json:
        for item in items:
            click.echo(json.dumps(item))
        return
    rows = [[name.upper() for name in columns]]
    rows += sorted([_cell(name, item[name]) for name in columns] for item in items)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())


def _cell(column: str, value: Any) -> str:
    if value is None or value == []:
        return "-"
    if column.endswith("_at"):
        return f"{value[:19]}Z"
    return printable(",".join(value) if isinstance(value, list) else str(value))
