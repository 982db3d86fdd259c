"""However a deck was saved, it reads as the clean file does."""

import csv
import json
import unicodedata

import pytest

from parlour_server.decks.reading import read_deck
from parlour_server.rules.cards import ClueRule, WordCard
from tests.decks.files import (
    CARDS,
    TABLES,
    as_csv,
    as_json,
    as_objects,
    as_text,
    as_xlsx,
    many_words,
    with_sheet,
)

TIGER = WordCard("Animal", "Tiger", ())

SAVED = {
    "csv": as_csv,
    "semicolons": lambda rows: as_csv(rows, ";"),
    "tabs": lambda rows: as_csv(rows, "\t"),
    "pipes": lambda rows: as_csv(rows, "|"),
    "sep line": lambda rows: b"sep=:\r\n" + as_csv(rows, ":"),
    "all quoted": lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL),
    "spaces around quotes": lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL).replace(
        b'","', b'" , "'
    ),
    "old mac lines": lambda rows: as_csv(rows, ending="\r"),
    "doubled returns": lambda rows: as_csv(rows, ending="\r\r\n"),
    "code fence": lambda rows: b"```csv\n" + as_csv(rows) + b"```\n",
    "decomposed": lambda rows: unicodedata.normalize("NFD", as_text(rows)).encode(),
    **{
        encoding: lambda rows, encoding=encoding: as_text(rows, "\t").encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
    "xlsx": as_xlsx,
    "json rows": as_json,
}
LAID_OUT = {
    "no header": lambda rows: rows[1:],
    "loud header": lambda rows: [[f" {name.upper()}: " for name in rows[0]], *rows[1:]],
    "reversed columns": lambda rows: [row[::-1] for row in rows],
    "title": lambda rows: [["Inspirations"], ["Our deck; the best"], [], *rows],
    "empty rows": lambda rows: [each for row in rows for each in ([], row, ["", " "])],
    "empty columns": lambda rows: [["", *row, "", ""] for row in rows],
    "numbered": lambda rows: [[str(n or "#"), *row] for n, row in enumerate(rows)] + [["99"]],
    "numbered, no header": lambda rows: [[str(n), *row] for n, row in enumerate(rows[1:], 1)],
    "stray spaces": lambda rows: [[f"\u00a0{cell} \u200b" for cell in row] for row in rows],
    "line breaks": lambda rows: [[cell.replace(" ", "\r\n") for cell in row] for row in rows],
}
WRAPPED = {
    "list": as_json,
    "cards": lambda cards: as_json({"name": "Ours", "tags": ["a"], "cards": cards}),
    "any key": lambda cards: as_json({"deck": cards}),
    "lines": lambda cards: b"\n".join(map(as_json, cards)),
    "utf-16": lambda cards: json.dumps(cards, ensure_ascii=False).encode("utf-16"),
    "code fence": lambda cards: b"```json\n" + as_json(cards) + b"\n```",
    "loud keys": lambda cards: as_json([{k.upper(): v for k, v in c.items()} for c in cards]),
}


def assert_clean(data, kind):
    reading = read_deck(data, kind)
    assert (reading.cards, reading.warnings) == (CARDS[kind], [])


@pytest.mark.parametrize("way", SAVED)
def test_any_way_of_saving_gives_the_same_deck(way):
    for kind, rows in TABLES.items():
        assert_clean(SAVED[way](rows), kind)
        assert_clean(SAVED[way](rows[1:]), kind)


@pytest.mark.parametrize("save", ["csv", "semicolons", "xlsx"])
@pytest.mark.parametrize("way", LAID_OUT)
def test_any_layout_gives_the_same_deck(way, save):
    for kind, rows in TABLES.items():
        assert_clean(SAVED[save](LAID_OUT[way](rows)), kind)


@pytest.mark.parametrize("way", WRAPPED)
def test_any_shape_of_json_gives_the_same_deck(way):
    for kind, rows in TABLES.items():
        assert_clean(WRAPPED[way](as_objects(rows)), kind)


@pytest.mark.parametrize(
    "data",
    [
        b"Category,Master Word,Synonyms\nAnimal,Tiger,Tigers; Tigress",
        b'Animal,Tiger,"Tigers, Tigress"',
        b"Animal;Tiger;Tigers,Tigress",
        b"Animal,Tiger,Tigers;Tigress",
        b"Animal,Tiger,Tigers,Tigress",
        b"hint,word,Alias 1,Alias 2\nAnimal,Tiger,Tigers,Tigress",
        b"Animal,Tiger,\"['Tigers', 'Tigress']\"",
        b'Animal,Tiger,"Tigers\nTigress"',
        b"[Draft]\nWort;Hinweis;Synonyme\nTiger;Animal;Tigers|Tigress|",
        b'{"hint": "Animal", "word": "Tiger", "aliases": ["Tigers", null, "Tigress"]}',
    ],
)
def test_aliases_may_be_listed_in_any_usual_way(data):
    assert read_deck(data, "words").cards == [WordCard("Animal", "Tiger", ("Tigers", "Tigress"))]


def test_a_first_card_that_resembles_a_header_is_a_card():
    assert read_deck(b"Hint 1,Word 1", "words").cards == [WordCard("Hint 1", "Word 1", ())]


def test_numbers_stay_as_typed():
    assert read_deck(b'Sum,="007","1,000"', "words").cards == [WordCard("Sum", "007", ("1,000",))]
    assert read_deck(b'[{"hint": 1.50, "word": 1e3}]', "words").cards[0].hint == "1.50"


def test_a_file_added_to_in_another_encoding_is_read_line_by_line():
    data = "Food,Crêpe\n".encode() + "Place,Café\n".encode("cp1252")
    assert [card.word for card in read_deck(data, "words").cards] == ["Crêpe", "Café"]


@pytest.mark.parametrize("header", ["", "Inspirations\n"])
def test_a_plain_list_of_inspirations_keeps_its_commas(header):
    lines = ["Name a film, a book or a play", "Name a smell; any smell", "Be brief"]
    cards = read_deck((header + "\n".join(lines)).encode(), "inspirations").cards
    assert [(card.text, card.form) for card in cards] == [(line, "typed") for line in lines]


@pytest.mark.parametrize("rule", ["max_words 3", "Max words: 3", {"kind": "max_words", "count": 3}])
def test_an_inspiration_may_carry_a_rule(rule):
    data = as_json([{"text": "Be brief", "form": "Typed.", "rule": rule}])
    assert read_deck(data, "inspirations").cards[0].rule == ClueRule("max_words", 3)


def test_a_url_is_made_safe_to_put_in_a_page():
    data = as_json([{"url": 'HTTPS://example.org/a b"<.png', "alt": "A"}])
    assert read_deck(data, "pictures").cards[0].image == "https://example.org/a%20b%22%3C.png"


def test_a_workbooks_cells_are_read_as_they_are_shown():
    shown = [(7, "000"), (1984, "General"), (True, "General"), (0.5, "0%"), (1.5, "0.00")]

    def set_formats(book):
        for row, (_, number_format) in enumerate(shown, 1):
            book.active.cell(row, 2).number_format = number_format

    data = as_xlsx([["Number", value] for value, _ in shown], set_formats)
    words = [card.word for card in read_deck(data, "words").cards]
    assert words == ["007", "1984", "TRUE", "50%", "1.50"]


def test_a_merged_hint_belongs_to_each_of_its_rows():
    rows = [["Animal", "Tiger"], [None, "Owl"], ["Food", "Pie"]]
    data = as_xlsx(rows, lambda book: book.active.merge_cells("A1:A2"))
    assert [card.hint for card in read_deck(data, "words").cards] == ["Animal", "Animal", "Food"]


def test_the_sheet_with_a_header_is_read_and_the_others_are_named():
    data = as_xlsx(
        [["hint", "word"], ["Animal", "Tiger"]],
        lambda book: book.create_sheet("Notes", 0).append(["Read me", "first"]),
    )
    reading = read_deck(data, "words")
    assert reading.cards == [TIGER]
    assert reading.warnings == ['Sheet "Notes" is left out: only "Sheet" is read.']


def test_a_sheet_that_misstates_its_size_is_read_whole():
    def shrink(xml):
        assert b"A1:C7" in xml
        return xml.replace(b"A1:C7", b"A1:A1")

    assert_clean(with_sheet(as_xlsx(TABLES["words"]), shrink), "words")


def test_ten_thousand_cards_above_a_million_empty_rows_are_fine():
    assert (
        len(read_deck(as_csv(many_words(10_000)) + b",\r\n" * 1_000_000, "words").cards) == 10_000
    )
