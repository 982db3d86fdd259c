"""The `parlour` command."""

import click

from parlour_server.cli.admin import admin
from parlour_server.cli.arena import arena
from parlour_server.cli.bots import bots
from parlour_server.cli.deck import deck
from parlour_server.cli.demo import demo
from parlour_server.cli.mcp import mcp
from parlour_server.cli.openapi import openapi
from parlour_server.cli.replay import replay
from parlour_server.cli.serve import serve
from parlour_server.sessions.catalog import BadGame
from parlour_server.version import VERSION


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BadGame as error:
            raise click.ClickException(str(error)) from None


@click.group(
    cls=_Commands,
    commands=[serve, admin, replay, deck, bots, arena, mcp, demo, openapi],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(VERSION, prog_name="parlour")
def main() -> None:
    """Parlour, a server for hidden-information party games."""
