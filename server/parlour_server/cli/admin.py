"""`parlour admin`: a running server's admin routes."""

import json
from collections.abc import Iterator, Sequence
from http.client import HTTPException
from typing import Any, NamedTuple
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

import click
from click.core import ParameterSource

from parlour_server.cli.sdk import url_option
from parlour_server.cli.terminal import printable
from parlour_server.logs import SessionHasher
from parlour_server.sessions.members.credentials import normal_code

_TIMEOUT_SECONDS = 30
_as_json = click.option("--json", "as_json", is_flag=True, help="One JSON object to a line.")


class _Server(NamedTuple):
    url: str
    key: str

    def ask(self, method: str, path: str) -> Any:
        try:
            request = Request(f"{self.url.rstrip('/')}/v1/admin/{path}", method=method)
            request.add_unredirected_header("Authorization", f"Bearer {self.key}".encode())  # type: ignore[arg-type]
            with urlopen(request, timeout=_TIMEOUT_SECONDS) as response:
                return json.loads(response.read() or "null")
        except HTTPError as error:
            raise click.ClickException(self._explain(error)) from None
        except (OSError, HTTPException, ValueError) as error:
            cause = getattr(error, "reason", error)
            raise click.ClickException(f"No Parlour answers at {self.url}: {cause}") from None

    def every(self, kind: str, identity: str) -> Iterator[dict[str, Any]]:
        after, seen = "", set()
        while after is not None:
            page = self.ask("GET", f"{kind}?after={after}")
            after = page["next"]
            for each in page[kind]:
                if each[identity] not in seen:
                    seen.add(each[identity])
                    yield each

    def _explain(self, error: HTTPError) -> str:
        try:
            problem = json.load(error)
            code, detail = problem["code"], printable(problem["detail"])
        except (ValueError, KeyError, TypeError):
            return f"{self.url} answered {error.code}, and not as Parlour would."
        if code == "admin_key_required":
            return "That is not the server's admin key."
        if code == "not_found":
            return f"{self.url} has no admin routes. Start the server with --admin-key."
        if code == "store_unavailable":
            return "The server cannot use its database; see its log. A Redis user needs +scan."
        return detail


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


def _server() -> _Server:
    given = click.get_current_context().meta
    if not (key := (given["admin.admin_key"] or "").strip()):
        raise click.UsageError("Give the server's key as PARLOUR_ADMIN_KEY or --admin-key.")
    if not given["admin.url"].startswith(("http://", "https://")):
        raise click.UsageError("--url must start with http:// or https://.")
    return _Server(given["admin.url"], key)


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
    _show(_server().every("sessions", "code"), columns, as_json=as_json)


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
    _show(_server().every("decks", "id"), columns, as_json=as_json)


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
    for session in _server().every("sessions", "code"):
        if session["log_hash"] == log_hash:
            click.echo(session["code"])
            return
    raise click.ClickException("No game session has this hash. It may have ended or expired.")


@admin.command("hash")
@_with_server
@click.argument("code")
def hash_code(code: str) -> None:
    """Print what the log calls CODE. This needs no server, and works after the session is gone."""
    click.echo(SessionHasher(_server().key)(normal_code(code)))


def _delete_each(kind: str, names: Sequence[str], done: str) -> None:
    server, failed = _server(), False
    for name in names:
        try:
            server.ask("DELETE", f"{kind}/{quote(name, safe='')}")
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
