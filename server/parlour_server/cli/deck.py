"""`parlour deck`: trying a deck without a server."""

import re
import shlex
from functools import cached_property
from pathlib import Path
from typing import get_args

import click
import msgspec

from parlour_server.decks.errors import AmbiguousLayout, DeckError, DeckTooLarge
from parlour_server.decks.folders import File
from parlour_server.decks.kinds.built_in import PICTURES
from parlour_server.decks.library.installed import load_deck
from parlour_server.decks.notes import printable
from parlour_server.decks.options import NO_OPTIONS, Layout, LayoutChoice, ReadOptions
from parlour_server.decks.photos import draft_photos, holds_photos
from parlour_server.rules.cards import Deck, Inspiration, Picture, WordCard
from parlour_server.sessions.catalog import Catalog

_DIRECTION_OVERRIDE = re.compile("[\u202a-\u202e\u2066-\u2069]")


class _InstalledKinds(click.Choice):  # type: ignore[type-arg]  # Not generic before click 8.2.
    """The choices are found on first use, so that other commands need not load the games."""

    def __init__(self) -> None:
        self.case_sensitive = True

    @cached_property
    def choices(self) -> list[str]:  # type: ignore[override]
        return list(Catalog.installed().kinds)


@click.group()
def deck() -> None:
    """Work with decks of your own."""


@deck.command()
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, path_type=Path),
)
@click.option(
    "--kind",
    type=_InstalledKinds(),
    help="What the cards are. By default, worked out from the file's columns or its name.",
)
@click.option("--hint", help="The Hint for words that have none, as in a plain list.")
@click.option(
    "--layout",
    type=click.Choice(get_args(Layout)),
    help="A card in each row, a column for each Hint, or a plain list. By default, guessed.",
)
@click.option(
    "--json", "as_json", is_flag=True, help="Print {kind, count, title, language, cards, warnings}."
)
def check(
    files: tuple[Path, ...],
    kind: str | None,
    hint: str | None,
    layout: Layout | None,
    as_json: bool,
) -> None:
    """Print the cards that would be read from FILE, and the warnings.

    FILE is text, CSV, Markdown, JSON, YAML, .xlsx, .ods or .xls. Pictures may be several images, a
    folder or a zip. The exit status is 1 if it is refused.
    """
    kinds = Catalog.installed().kinds
    options = ReadOptions(hint, layout)
    may_be_photos = kind in (None, PICTURES.name) and options == NO_OPTIONS
    if len(files) > 1 and not may_be_photos:
        raise click.UsageError("Only pictures can be several files, and with no hint or layout.")
    try:
        photos = _as_photos(files) if may_be_photos else None
        known = kinds.get(kind or "")
        found, warnings = photos or load_deck(files[0], known, kinds.values(), options)
    except AmbiguousLayout as error:
        raise click.ClickException("\n".join([str(error), *map(_choice, error.choices)])) from None
    except (DeckError, OSError) as error:
        raise click.ClickException(str(error)) from None
    count = len(found.cards)
    if as_json:
        report = {
            "kind": found.kind,
            "count": count,
            "title": found.title,
            "language": found.language,
            "cards": found.cards,
            "warnings": warnings,
        }
        text = msgspec.json.format(msgspec.json.encode(report)).decode()
        click.echo(_DIRECTION_OVERRIDE.sub(lambda m: printable(m[0]), text).encode())
        return
    lines = [f"{n:>5}  {printable(_line(card))}" for n, card in enumerate(found.cards, 1)]
    lines += [f"Warning: {warning}" for warning in warnings]
    title = f' "{printable(found.title)}"' if found.title else ""
    language = f", in {found.language}" if found.language else ""
    lines.append(
        f"A deck{title} of {found.kind} with {count:,} card{'s' * (count != 1)}{language}."
    )
    # As bytes, since a pipe on Windows would refuse most scripts.
    click.echo("\n".join(lines).encode())


def _as_photos(paths: tuple[Path, ...]) -> tuple[Deck, list[str]] | None:
    """As an upload would be read. None for a deck file, or a folder that can only be installed."""
    files = []
    for path in paths:
        files += [File.on_disk(each, path) for each in path.rglob("*") if each.is_file()]
        files += [File.on_disk(path, path.parent)] if path.is_file() else []
    is_folder = len(paths) == 1 and paths[0].is_dir()
    if is_folder and any(file.path.suffix.lower() == ".svg" for file in files):
        return None
    if len(paths) == 1 and not is_folder and not (files and holds_photos(files[0])):
        return None
    try:
        reading = draft_photos(files).finish(PICTURES)
    except DeckTooLarge as error:
        if not is_folder:
            raise
        found, warnings = load_deck(paths[0])
        return found, [f"It can be installed, but not uploaded. {error}", *warnings]
    return Deck("", reading.kind, reading.cards), reading.warnings


def _choice(choice: LayoutChoice) -> str:
    hint = f" --hint {shlex.quote(choice.hint)}" if choice.hint else ""
    cards = "; ".join(f"{card['hint']}: {card['word']}" for card in choice.first_cards)
    return printable(f"  --layout {choice.layout}{hint} gives {choice.count:,}: {cards}")


def _line(card: object) -> str:
    if isinstance(card, WordCard):
        also = f" (also {'; '.join(card.aliases)})" if card.aliases else ""
        synonyms = f" (synonyms: {'; '.join(card.synonyms)})" if card.synonyms else ""
        return f"{card.hint}: {card.word}{also}{synonyms}"
    if isinstance(card, Picture):
        return f"{card.image}  {card.description}"
    if not isinstance(card, Inspiration):
        return msgspec.json.format(msgspec.json.encode(card), indent=0).decode()
    details: list[str] = [card.form]
    if card.rule:
        details.append(f"rule: {card.rule.kind} {card.rule.count or ''}".rstrip())
    if card.example:
        details.append(f"example: {card.example}")
    return f"{card.text} ({'; '.join(details)})"
