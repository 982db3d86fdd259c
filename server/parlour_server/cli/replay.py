"""`parlour replay`."""

import io
import itertools
from collections.abc import Iterator
from typing import Any, TextIO

import chardet
import click
import msgspec

from parlour_server.decks.notes import printable
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.history import history
from parlour_server.sessions.play import replay as records
from parlour_server.sessions.play.replay import ReplayError

MAX_RECORD_LENGTH = 64 * 2**20
# PowerShell saves a download as UTF-16, and Notepad adds a byte order mark.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# A record's events other than actions. The game's own entries say only what followed them.
_EVENTS = {"timeout": "The time ran out.", "vacate": "{} left.", "fill": "{} took a vacant seat."}


class _ArenaLine(msgspec.Struct):
    """A game in the file of `parlour arena --out`. Only a finished one has a record."""

    number: int
    contest: msgspec.Raw
    record: msgspec.Raw = msgspec.Raw(b"null")


@click.command()
@click.argument("file", type=click.File("rb"))
def replay(file: Any) -> None:
    """Run a game's record through the rules, and print its history.

    Fails if the rules do not lead to the recorded result. FILE may be - for standard input, or
    the file of parlour arena --records, whose finished games are all replayed.
    """
    catalog, replayed, buffered = Catalog.installed(), 0, io.BufferedReader(file)
    found = chardet.detect(buffered.peek(), include_encodings=_ENCODINGS, no_match_encoding="utf-8")
    try:
        for record in _records_in(io.TextIOWrapper(buffered, found["encoding"])):
            for line in history_lines(record, catalog):
                click.echo(printable(line))
            click.echo("The replay matches the record.")
            replayed += 1
    except ReplayError as error:
        raise click.ClickException(printable(str(error))) from None
    except UnicodeError:
        raise click.ClickException("The file is not Unicode text; save it as UTF-8.") from None
    if not replayed:
        raise click.ClickException("The file has no record. Run the arena with --records.")


def _records_in(file: TextIO) -> Iterator[bytes | str]:
    # An arena's file may be of any size, so it is read a line at a time.
    lines = iter(lambda: file.readline(MAX_RECORD_LENGTH + 1), "")
    first = next(lines, "")
    if not _arena_line(first):
        if len(record := first + file.read(MAX_RECORD_LENGTH + 1)) > MAX_RECORD_LENGTH:
            raise ReplayError(f"A record may have at most {MAX_RECORD_LENGTH:,} characters.")
        yield record
        return
    for place, line in enumerate(itertools.chain([first], lines), 1):
        if (game := _arena_line(line)) and bytes(game.record) != b"null":
            click.echo(f"\nThe arena's game {game.number}.")
            yield bytes(game.record)
        elif not game and line.strip():
            raise ReplayError(f"Line {place} is not an arena's result.")


def _arena_line(line: str) -> _ArenaLine | None:
    try:
        return msgspec.json.decode(line, type=_ArenaLine)
    except (ValueError, RecursionError):
        return None


def history_lines(record_json: bytes | str, catalog: Catalog) -> Iterator[str]:
    """Replay a record, and give the text of its history. Raises ReplayError if it does not hold."""
    record = records.read_record(record_json, catalog)
    game = catalog.games[str(record.__struct_config__.tag)]
    names = {player.id: player.name for player in record.players}
    starters = (f"{each.name} ({each.side})" for each in record.players if each.replaces is None)
    yield f"{game.name}, game {record.game_number}, with {', '.join(starters)}."
    before = None
    for event, state in records.replay(record, game):
        if event:
            name = names.get(event.player or "", "Somebody")
            if event.kind in _EVENTS:
                yield _EVENTS[event.kind].format(name)
            elif not game.entry_types:
                # Such a game's history hides its actions, but a finished game has no secrets.
                yield f"{name} sent {msgspec.json.encode(event.action).decode()}"
        yield from (entry.text for entry in history.entries_of(game, before, state, event, names))
        before = state
    if not game.entry_types:
        yield f"Result: {msgspec.json.encode(record.result).decode()}"
