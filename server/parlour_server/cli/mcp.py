"""`parlour mcp`: a seat at a table for a person's assistant."""

import asyncio
import logging
from contextlib import suppress
from importlib.util import find_spec

import click

from parlour_server.cli.sdk import url_option, using_sdk
from parlour_server.version import VERSION


@click.command()
@url_option(help="The address of the Parlour server that has the table.")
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

        asyncio.run(serve(url, VERSION))
