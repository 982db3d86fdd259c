"""Whatever the bytes, a reader gives a playable deck or a `DeckError`."""

import struct

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour_server.decks.errors import DeckError
from parlour_server.decks.options import NO_OPTIONS, ReadOptions
from parlour_server.rules.cards import MAX_WORD_LENGTH
from parlour_server.rules.text import equals_any
from tests.decks.files import (
    TABLES,
    as_csv,
    as_json,
    as_markdown,
    as_objects,
    as_ods,
    as_text,
    as_xls,
    as_xlsx,
    as_yaml,
    read_deck,
    with_sheet,
)

pytestmark = pytest.mark.slow

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
kinds = st.sampled_from(list(TABLES))
NAMES = ["hint", "word", "aliases", "text", "form", "rule", "count", "example", "image", "alt"]
NAMES += ["words", "name", "category", "synonyms", "taboo"]
PIECES = [
    *NAMES,
    *",;\t|\n\r\"' []{}=1é虎\u200b\u0301\x1b",
    "typed",
    "words 2",
    "http://a/",
    "sep=",
    *("- ", ": ", ":\n", "# ", "\n  ", "---\n", "&a ", "*a", "|-|", "，"),
]
options = st.builds(
    ReadOptions, st.sampled_from([None, "Ours"]), st.sampled_from([None, "rows", "columns", "list"])
)
cells = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=3).map("".join)
values = st.recursive(
    st.none() | st.booleans() | st.floats() | cells,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from([*NAMES, "cards", "kind"]), inner, max_size=4)
    ),
    max_leaves=10,
)
edits = st.lists(
    st.tuples(
        st.integers(0, 5000),
        st.integers(0, 6),
        st.binary(max_size=3) | st.sampled_from(PIECES).map(str.encode),
    ),
    min_size=1,
    max_size=3,
)
SAVED = {
    "csv": as_csv,
    "json": lambda rows: as_json(as_objects(rows)),
    "yaml": lambda rows: as_yaml(as_objects(rows)),
    "markdown": as_markdown,
    "utf-16": lambda rows: as_text(rows).encode("utf-16"),
    "cp1252": lambda rows: as_text(rows).encode("cp1252"),
    "xlsx": as_xlsx,
    "ods": as_ods,
    "xls": as_xls,
}
FILES = {(form, kind): save(TABLES[kind]) for form, save in SAVED.items() for kind in TABLES}


def damaged(data, changes):
    for position, length, new in changes:
        at = position % len(data)
        data = data[:at] + new + data[at + length :]
    return data


def assert_read_or_refused(data, kind, options=NO_OPTIONS):
    try:
        reading = read_deck(data, kind, options)
    except DeckError as error:
        assert 0 < len(str(error).encode()) < 2000
        assert not set(str(error)) & set("\n\r\x1b\x00")
        return
    if kind == "words":
        for card in reading.cards:
            for form in (card.word, *card.aliases, *card.synonyms):
                assert len(form) <= MAX_WORD_LENGTH and equals_any(form, [form])
    msgspec.json.encode(reading.warnings)
    sent_back = {"id": "d", "kind": kind, "count": len(reading.cards), "cards": reading.cards}
    assert read_deck(msgspec.json.encode(sent_back), kind).cards == reading.cards


@seeded
@given(st.binary() | st.lists(cells, max_size=12).map(lambda c: "".join(c).encode()), kinds)
def test_any_bytes(data, kind):
    assert_read_or_refused(data, kind)


@seeded
@given(values, kinds, st.sampled_from([as_json, as_yaml]))
def test_any_document(value, kind, save):
    assert_read_or_refused(save(value), kind)


@seeded
@given(
    st.lists(cells, max_size=12).map(lambda c: "\n".join(c).encode()) | values.map(as_json), options
)
def test_any_words_with_any_options(data, options):
    assert_read_or_refused(data, "words", options)


@seeded
@given(st.lists(st.lists(cells, max_size=4), max_size=4), st.booleans(), kinds)
def test_any_table(rows, headed, kind):
    assert_read_or_refused(as_csv(TABLES[kind][:headed] + rows), kind)


@pytest.mark.parametrize("form", SAVED)
@settings(seeded, max_examples=60)
@given(edits, kinds, st.booleans())
def test_a_damaged_file(form, changes, kind, inside):
    data = FILES[form, kind]
    if inside and form in ("xlsx", "ods"):
        data = with_sheet(data, lambda xml: damaged(xml, changes))
    elif form == "xls":  # Its parts are found by their offsets, so keep its length.
        data = damaged(data, [(at, len(new), new) for at, _, new in changes])
    else:
        data = damaged(data, changes)
    assert_read_or_refused(data, kind)


def test_an_xls_file_whose_blocks_form_a_loop_is_refused():
    data = bytearray(FILES["xls", "words"])
    directory = data.index("Workbook".encode("utf-16-le"))
    # Make the workbook a small part, with the first sector as its table of blocks: 0 follows 0.
    struct.pack_into("<ii", data, directory - 128 + 116, 1, 512)
    struct.pack_into("<ii", data, directory + 116, 0, 64)
    struct.pack_into("<ii", data, 60, 0, 1)
    struct.pack_into("<i", data, 512, 0)
    table = 512 * (1 + struct.unpack_from("<i", data, 76)[0])
    struct.pack_into("<ii", data, table, -2, -2)
    with pytest.raises(DeckError, match="damaged") as refusal:
        read_deck(bytes(data), "words")
    assert "loop" in str(refusal.value.__cause__)


@seeded
@given(
    st.lists(st.text("ab,;|\"'é虎", max_size=6), min_size=1, max_size=5),
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"]),
)
def test_what_the_csv_module_writes_is_read_back(texts, separator, encoding):
    rows = [[f"{text}x", f"{text}{n}"] for n, text in enumerate(texts)]
    data = as_text([["hint", "word"], *rows], separator).encode(encoding)
    assert [[card.hint, card.word] for card in read_deck(data, "words").cards] == rows
