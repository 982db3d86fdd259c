"""`parlour mcp`: a seat at a table for a person's assistant."""

import asyncio
import logging
import signal
from contextlib import suppress
from importlib.util import find_spec

import click

from parlour_server.cli.sdk import using_sdk
from parlour_server.version import VERSION


@click.command()
@click.option(
    "--url",
    envvar="PARLOUR_URL",
    default="http://127.0.0.1:8000",
    show_default=True,
    help="The address of the Parlour server that has the table.",
)
def mcp(url: str) -> None:
    """Let an assistant play, as a Model Context Protocol server on standard input and output."""
    if find_spec("mcp") is None:
        raise click.ClickException(
            "This command needs the extra mcp. "
            "Install it from Parlour's repository with: pip install '.[mcp]' ./sdk"
        )
    logging.getLogger("httpx").setLevel(logging.WARNING)
    with using_sdk(), suppress(KeyboardInterrupt):
        from parlour_sdk._mcp import serve

        signal.signal(signal.SIGTERM, signal.default_int_handler)
        asyncio.run(serve(url, VERSION))
