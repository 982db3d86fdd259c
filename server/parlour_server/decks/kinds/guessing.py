"""Which kind of deck a file on disk is. An upload says its kind, and needs none of this."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from parlour_server.decks.errors import DeckError
from parlour_server.decks.files import formats
from parlour_server.decks.files.rows import Row, Table
from parlour_server.decks.kinds import picture_links
from parlour_server.decks.kinds.plugin_kinds import Kind, PluginKind
from parlour_server.decks.layouts import columns, documents, headings, word_tables
from parlour_server.decks.layouts.documents import Document
from parlour_server.decks.limits import MAX_COLUMNS
from parlour_server.decks.notes import Notes

# An Inspiration is an instruction: a whole sentence, a long line, or one that opens with a verb.
_INSTRUCTION = re.compile(
    r"(?:\S+ ){5}|\S+ .*[.!?。]$|[^ ]{8,}。$|\W*(?:name|say|give|hum|make|use|describe|act"
    r"|mime|draw|sing|tell|pick|choose|write|spell|type|list|imitate|be|do|strike|whistle|quote"
    r"|invent|show|nenne|sage?|summe|nomme|cite|dis|nombra|di|diga|назови\w*|скажи\w*) ",
    re.IGNORECASE,
)
_URL = re.compile(r"(?:^\W*|\]\()https?://", re.IGNORECASE)


def guess_kind(path: Path, data: bytes, known: Iterable[Kind], notes: Notes) -> Kind:
    """The file's columns decide, then its name, then what its rows look like."""
    plugins = [each for each in known if isinstance(each, PluginKind)]
    named = next((k for k in (*plugins, *columns.kinds(None)) if _is_named(path, k)), None)
    if plugin := _fitting_plugin_kind(data, plugins, named):
        return plugin
    table, declared = _first_table(data, None)
    found = (kind for kind in columns.kinds(None) if kind == declared)
    if kind := next(found, None) or _kind_in_header(table.rows) or named:
        return kind
    kind = _apparent_kind(table)
    # Words are what the SDK uploads unless it is told otherwise, so that needs no warning.
    if kind != "words":
        notes.guess(
            f"The cards look like {kind}. If they are not, set kind, or put it in the file's "
            "name, as in our-words.txt."
        )
    return kind


def _first_table(data: bytes, kind: Kind | None) -> tuple[Table, str | None]:
    """With the kind that the file says it is. A document's keys stand for its header."""
    try:
        content = formats.load(data, kind, None, Notes())
    except DeckError:
        return Table([]), None  # If the file is at fault, the real reading says so.
    if not isinstance(content, Document):
        return content[0] if content else Table([]), None
    keys = documents.first_keys(content.items)
    rows = [Row(1, keys)] if keys else documents.as_rows(content.items or [])
    return Table(rows or []), content.kind


def _kind_in_header(rows: Sequence[Row]) -> Kind | None:
    for kind in columns.kinds(None):
        position = columns.find_header(rows, kind)
        # Look only near the top: further down a list, `text` is just a word.
        if position is not None and (position < 3 or len(rows[position].filled) > 1):
            return columns.kind_named(rows[position].cells)
    return None


def _apparent_kind(table: Table) -> Kind:
    rows = table.rows
    if not rows:
        return "words"
    has_url = any(map(_URL.search, rows[-1].filled))
    if (has_url or len(rows) == 1) and picture_links.is_bare_header(rows[0].cells):
        return "pictures"
    if word_tables.find_header(rows) is not None:
        return "words"
    if has_url:
        return "pictures"
    if {"typed", "performed"} & {cell.lower() for cell in rows[-1].filled}:
        return "inspirations"
    is_lines = any(len(row.filled) == 1 for row in rows)
    lines = [table.separator.join(row.cells).strip() for row in rows if ":" not in row.cells[0]]
    instructions = sum(bool(_INSTRUCTION.match(line[:400])) for line in lines)
    return "inspirations" if is_lines and 2 * instructions > len(rows) else "words"


def _is_named(path: Path, kind: Kind) -> bool:
    name, wanted = (" ".join(re.findall(r"[^\W\d_]+", s.lower())) for s in (path.stem, str(kind)))
    return bool(wanted and re.search(rf"\b{wanted.removesuffix('s')}s?\b", name))


def _fitting_plugin_kind(data: bytes, plugins: list[PluginKind], named: Kind | None) -> Kind | None:
    """A plugin's kind, if the file names more of its columns than of any other kind's.

    A tie goes to the kind that the file is `named` after, and then to the server's own.
    """
    fitting = [(score, kind) for kind in plugins if (score := _columns_named(data, kind))]
    if not fitting:
        return None
    rivals = [(_columns_named(data, kind), kind) for kind in columns.kinds(None)]
    _, best = max([*rivals, *fitting], key=lambda fit: (fit[0], fit[1] == named))
    return best if isinstance(best, PluginKind) else None


def _columns_named(data: bytes, kind: Kind) -> int:
    """How many of the kind's fields the file's header names; 0 if it lacks a required one."""
    table, declared = _first_table(data, kind)
    if declared == str(kind):
        return MAX_COLUMNS
    header = columns.find_header(table.rows, kind)
    names = [] if header is None else table.rows[header].cells
    if kind == "words":
        names = [name for name in names if not columns.is_one_of(name, headings.VAGUE)]
    return len({columns.field_named(name, kind) for name in names} - {None})
