"""`parlour demo`: bots play each game over HTTP, and the terminal tells the story."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING

import click
import msgspec

from parlour_server.cli.bots import using_sdk

if TYPE_CHECKING:
    from parlour_sdk import AsyncClient, Record
    from parlour_sdk.models import GameInfo

_NAMES = ("Al", "Bo", "Cy", "Di")
_START_SECONDS = 60
_LINE_SECONDS = 0.25


@click.command()
@click.option("--url", help="Play on this server. [default: a temporary one]")
@click.option("--api-key", envvar="PARLOUR_API_KEY", help="The server's API key, if it has one.")
@click.option("--seed", type=click.IntRange(0, 2**53 - 1), help="Deal the same cards each time.")
def demo(url: str | None, api_key: str | None, seed: int | None) -> None:
    """Watch bots play one game of each kind."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with using_sdk(), nullcontext(url) if url else _temporary_server() as address:
        records = asyncio.run(_play_each(address, api_key, seed))
    _tell(records)


async def _play_each(url: str, api_key: str | None, seed: int | None) -> list["Record"]:
    from parlour_sdk import AsyncClient

    async with AsyncClient(url, api_key=api_key) as client:
        return [await _play(client, game, seed) for game in await client.games()]


async def _play(client: "AsyncClient", game: "GameInfo", seed: int | None) -> "Record":
    from parlour_sdk.bots import practice_player, run_async

    size = min(max(len(_NAMES), game.min_players), game.max_players)
    names = [*_NAMES, *(f"Player {number}" for number in range(len(_NAMES) + 1, size + 1))][:size]
    host = await client.create(game.id, names[0], options={"seed": seed})
    seats = [host] + [await client.join(host.code, name) for name in names[1:]]
    await host.start()
    await asyncio.gather(*(run_async(seat, practice_player()) for seat in seats))
    record = await host.record()
    await host.delete()
    return record


def _tell(records: list["Record"]) -> None:
    from parlour_server.sessions.catalog import Catalog
    from parlour_server.sessions.replay import ReplayError, read_record
    from parlour_server.sessions.story import printable, tell

    catalog = Catalog.installed()
    for record in records:
        try:
            for line in tell(read_record(msgspec.json.encode(record), catalog), catalog):
                click.echo(line)
                time.sleep(_LINE_SECONDS if sys.stdout.isatty() else 0)
        except ReplayError as error:
            click.echo(
                printable(f"The game of {record.game} cannot be replayed. {error}"), err=True
            )
        click.echo()


@contextmanager
def _temporary_server() -> Iterator[str]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    # Drop the caller's settings, which may name a Redis with real games in it.
    settings = ("PARLOUR_", "REDIS_URL")
    environment = {k: v for k, v in os.environ.items() if not k.startswith(settings)}
    with (
        tempfile.TemporaryDirectory(prefix="parlour-demo-") as data,
        tempfile.TemporaryFile() as log,
    ):
        command = [sys.executable, "-m", "parlour_server", "serve", "--no-rate-limits"]
        command += ["--host", "127.0.0.1", "--port", str(port), "--data", data]
        server = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
        try:
            if not _listens(server, port):
                log.seek(0)
                output = log.read().decode(errors="replace")
                raise click.ClickException(f"The temporary server did not start.\n{output}")
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()
            server.wait()


def _listens(server: "subprocess.Popen[bytes]", port: int) -> bool:
    deadline = time.monotonic() + _START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return True
        time.sleep(0.05)
    return False
