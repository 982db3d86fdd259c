"""Finding the row that names a grid's columns."""

from collections.abc import Sequence

from parlour_server.decks.files.grid import Row
from parlour_server.decks.kinds.built_in import INSPIRATIONS, PICTURES, WORDS
from parlour_server.decks.kinds.headings import is_one_of, plain_name
from parlour_server.decks.kinds.kind import Kind
from parlour_server.decks.limits import MAX_ROWS_ABOVE_HEADER


def kind_named(names: Sequence[str]) -> Kind | None:
    """The server's kind that has these columns. `text,category` is of Inspirations, not words."""
    clear = [name for name in names if not is_one_of(name, "vague")]
    tried = (WORDS, clear), (PICTURES, clear), (INSPIRATIONS, names), (WORDS, names)
    return next((kind for kind, columns in tried if kind.is_named_by(columns)), None)


def find_header(rows: Sequence[Row], kind: Kind) -> int | None:
    """The position of the row that names most fields. A title like `Inspirations` names one."""
    best, best_score = None, (0, False)
    for position, row in enumerate(rows[: MAX_ROWS_ABOVE_HEADER + 1]):
        if kind.is_named_by(row.cells):
            named = {*map(kind.field_named, row.cells)} - {None}
            is_exact = {*map(plain_name, row.cells)}.issuperset(kind.required)
            # A row of words may hold `topic` and `name` by chance. A header has cards below it.
            is_by_chance = 2 * len(named) < len(row.filled) and (
                row is rows[-1] or any(len(r.filled) >= len(row.filled) for r in rows[:position])
            )
            if (len(named), is_exact) > best_score and (is_exact or not is_by_chance):
                best, best_score = position, (len(named), is_exact)
    return best


def has_header(rows: Sequence[Row], kind: Kind) -> bool:
    return find_header(rows, kind) is not None
