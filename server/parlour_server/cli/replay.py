"""`parlour replay`."""

import codecs
import json
from typing import BinaryIO

import click

from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.records.replay import ReplayError, read_record
from parlour_server.sessions.records.story import printable, tell

MAX_RECORD_BYTES = 64 * 2**20


@click.command()
@click.argument("file", type=click.File("rb"))
def replay(file: BinaryIO) -> None:
    """Run a game's record through the rules, and print it as a story.

    Fails if the rules do not lead to the recorded result. FILE may be - for standard input.
    """
    catalog = Catalog.installed()
    try:
        for line in tell(read_record(_text(file), catalog), catalog):
            click.echo(line)
    except ReplayError as error:
        raise click.ClickException(printable(str(error))) from None
    click.echo("The replay matches the record.")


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
