"""`parlour replay`."""

import codecs
import json
from collections import defaultdict
from collections.abc import Iterator
from typing import BinaryIO

import click
import msgspec

from parlour_server.cli.terminal import printable
from parlour_server.rules import Change, Viewer
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.history import history
from parlour_server.sessions.model import NOBODY
from parlour_server.sessions.play import replay as records
from parlour_server.sessions.play.replay import ReplayError

MAX_RECORD_BYTES = 64 * 2**20
# A record's events other than actions. The game's own entries say only what followed them.
_EVENTS = {"timeout": "The time ran out.", "vacate": "{} left.", "fill": "{} took a vacant seat."}


@click.command()
@click.argument("file", type=click.File("rb"))
def replay(file: BinaryIO) -> None:
    """Run a game's record through the rules, and print its history.

    Fails if the rules do not lead to the recorded result. FILE may be - for standard input.
    """
    try:
        for line in history_lines(_text(file), Catalog.installed()):
            click.echo(printable(line))
    except ReplayError as error:
        raise click.ClickException(printable(str(error))) from None
    click.echo("The replay matches the record.")


def history_lines(record_json: bytes | str, catalog: Catalog) -> Iterator[str]:
    """Replay a record, and give the text of its history. Raises ReplayError if it does not hold."""
    record = records.read_record(record_json, catalog)
    game = catalog.games[str(record.__struct_config__.tag)]
    names = defaultdict(lambda: "Somebody", {player.id: player.name for player in record.players})
    starters = (f"{each.name} ({each.side})" for each in record.players if each.replaces is None)
    yield f"{game.name}, game {record.game_number}, with {', '.join(starters)}."
    before = None
    for event, state in records.replay(record, game):
        after = game.view(state, Viewer(NOBODY))
        change = Change("setup", None, None, before, after, names)
        if event:
            change = Change(event.kind, event.player, event.action, before, after, names)
            name = names[event.player or NOBODY]
            if event.kind in _EVENTS:
                yield _EVENTS[event.kind].format(name)
            elif not game.entry_types:
                # Such a game's history hides its actions, but a finished game has no secrets.
                yield f"{name} sent {msgspec.json.encode(event.action).decode()}"
        yield from (entry.text for entry in history.of_change(game, change))
        before = after
    if not game.entry_types:
        yield f"Result: {msgspec.json.encode(record.result).decode()}"


def _text(file: BinaryIO) -> str:
    content = file.read(MAX_RECORD_BYTES + 1)
    if len(content) > MAX_RECORD_BYTES:
        raise ReplayError(
            f"The file is larger than {MAX_RECORD_BYTES:,} bytes, the limit for a record."
        )
    try:
        # PowerShell saves a download as UTF-16, and Notepad adds a byte order mark.
        return codecs.decode(content, json.detect_encoding(content))
    except UnicodeError:
        raise ReplayError("The file is not Unicode text; save it as UTF-8.") from None
