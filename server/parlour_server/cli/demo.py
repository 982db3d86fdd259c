"""`parlour demo`: bots play each game over HTTP, and its history is printed."""

import sys
import time
from contextlib import nullcontext
from typing import TYPE_CHECKING

import click
import msgspec

from parlour_server.cli.replay import history_lines
from parlour_server.cli.sdk import using_sdk
from parlour_server.decks.notes import printable
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.play.replay import ReplayError

if TYPE_CHECKING:
    from parlour_sdk import Client, Record
    from parlour_sdk.models import GameInfo

_NAMES = ("Al", "Bo", "Cy", "Di")
_LINE_SECONDS = 0.25


@click.command()
@click.option("--url", help="Play on this server. [default: a temporary one]")
@click.option("--api-key", envvar="PARLOUR_API_KEY", help="The server's API key, if it has one.")
@click.option("--seed", type=click.IntRange(0, 2**53 - 1), help="Play the same games each time.")
def demo(url: str | None, api_key: str | None, seed: int | None) -> None:
    """Watch bots play one game of each kind."""
    with using_sdk():
        from parlour_sdk import Client
        from parlour_sdk.testing import temporary_server

        server = nullcontext(url) if url else temporary_server()
        with server as address, Client(address, api_key=api_key) as client:
            records = [_play(client, game, seed) for game in client.games()]
    catalog = Catalog.installed()
    for record in records:
        try:
            for line in history_lines(msgspec.json.encode(record), catalog):
                click.echo(printable(line))
                time.sleep(_LINE_SECONDS if sys.stdout.isatty() else 0)
        except ReplayError as error:
            click.echo(printable(f"Cannot replay {record.game}. {error}"), err=True)
        click.echo()


def _play(client: "Client", game: "GameInfo", seed: int | None) -> "Record":
    from parlour_sdk.bots import play, practice_player

    size = min(max(len(_NAMES), game.min_players), game.max_players)
    names = [*_NAMES, *(f"Player {number}" for number in range(len(_NAMES) + 1, size + 1))][:size]
    players = {
        name: practice_player(None if seed is None else seed + place)
        for place, name in enumerate(names)
    }
    outcome = play(game.id, players, seed=seed, client=client)
    if outcome.record is None:
        raise click.ClickException(f"The bots could not finish a game of {game.name}.")
    return outcome.record
