"""Whatever the bytes, a reader gives a playable deck or a `DeckError`."""

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour_server.decks.errors import DeckError
from parlour_server.decks.reading import read_deck
from parlour_server.rules.cards import MAX_WORD_LENGTH
from parlour_server.rules.text import equals_any
from tests.decks.files import TABLES, as_csv, as_json, as_objects, as_text, as_xlsx, with_sheet

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
kinds = st.sampled_from(list(TABLES))
NAMES = ["hint", "word", "aliases", "text", "form", "rule", "count", "example", "image", "alt"]
PIECES = [
    *NAMES,
    *",;\t|\n\r\"' []{}=1é虎\u200b\u0301\x1b",
    "typed",
    "words 2",
    "http://a/",
    "sep=",
]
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
BOOKS = {kind: as_xlsx(rows) for kind, rows in TABLES.items()}


def damaged(data, changes):
    for position, length, new in changes:
        at = position % len(data)
        data = data[:at] + new + data[at + length :]
    return data


def assert_read_or_refused(data, kind):
    try:
        reading = read_deck(data, kind)
    except DeckError as error:
        assert 0 < len(str(error).encode()) < 1000
        assert not set(str(error)) & set("\n\r\x1b\x00")
        return
    if kind == "words":
        for card in reading.cards:
            for form in (card.word, *card.aliases):
                assert len(form) <= MAX_WORD_LENGTH and equals_any(form, [form])
    msgspec.json.encode(reading.warnings)
    sent_back = {"id": "d", "kind": kind, "count": len(reading.cards), "cards": reading.cards}
    assert read_deck(msgspec.json.encode(sent_back), kind).cards == reading.cards


@seeded
@given(st.binary() | st.lists(cells, max_size=12).map(lambda c: "".join(c).encode()), kinds)
def test_any_bytes(data, kind):
    assert_read_or_refused(data, kind)


@seeded
@given(values, kinds)
def test_any_json(value, kind):
    assert_read_or_refused(as_json(value), kind)


@seeded
@given(st.lists(st.lists(cells, max_size=4), max_size=4), st.booleans(), kinds)
def test_any_table(rows, headed, kind):
    assert_read_or_refused(as_csv(TABLES[kind][:headed] + rows), kind)


@seeded
@given(edits, kinds, st.sampled_from(["csv", "json", "utf-16", "zip", "sheet"]))
def test_a_damaged_file(changes, kind, form):
    rows = TABLES[kind]
    if form == "sheet":
        data = with_sheet(BOOKS[kind], lambda xml: damaged(xml, changes))
    else:
        whole = {
            "csv": as_csv(rows),
            "json": as_json(as_objects(rows)),
            "utf-16": as_text(rows).encode("utf-16"),
            "zip": BOOKS[kind],
        }
        data = damaged(whole[form], changes)
    assert_read_or_refused(data, kind)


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
