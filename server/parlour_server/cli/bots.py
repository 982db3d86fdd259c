"""`parlour bots`: fill a table, so that one person can try a frontend."""

import asyncio
import signal
from contextlib import suppress
from typing import Any

import click

from parlour_server.cli.sdk import url_option, using_sdk


@click.command(context_settings={"show_default": True})
@click.argument("code")
@click.option(
    "--count", type=click.IntRange(1), help="How many bots. [default: as many as the game lacks]"
)
@url_option(help="The server's address.")
@click.option(
    "--pause", type=click.FloatRange(0, 60), default=1.0, help="Seconds before each of their moves."
)
@click.option("--player", default="practice", help="A player, as for parlour arena.")
def bots(code: str, url: str, **settings: Any) -> None:
    """Seat bots in the game session CODE.

    They play every game that the host starts, and leave on Ctrl-C or when no person is left.
    """
    if "/" in code:
        raise click.ClickException(
            "Give the code alone, which is the end of the link. The server's address goes in --url."
        )
    with using_sdk(), suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_fill(code, url, settings))
    click.echo("The bots have left.")


async def _fill(code: str, url: str, settings: dict[str, Any]) -> None:
    from parlour_sdk import AsyncClient
    from parlour_sdk.lobby_bots import fill_table

    def joined(name: str) -> None:
        click.echo(f"{name} has joined, and plays when the host starts. Ctrl-C removes it.")

    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows has no such handlers.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    async with AsyncClient(url) as client:
        await fill_table(client, code, joined=joined, **settings)
