"""`parlour bots`: fill a table, so that one person can try a frontend."""

import asyncio
import signal
from contextlib import suppress
from typing import Any

import click

from parlour_server.cli.sdk import using_sdk


@click.command()
@click.argument("code")
@click.option(
    "--count",
    type=click.IntRange(min=1),
    help="How many bots. [default: as many as the game lacks]",
)
@click.option(
    "--url",
    envvar="PARLOUR_URL",
    default="http://127.0.0.1:8000",
    show_default=True,
    help="The server's address.",
)
@click.option(
    "--pause",
    type=click.FloatRange(0, 60),
    default=1.0,
    show_default=True,
    help="Seconds that a bot waits before each move.",
)
@click.option(
    "--player", default="practice", show_default=True, help="A player, as for parlour arena."
)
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
