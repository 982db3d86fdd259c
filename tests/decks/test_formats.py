"""However a deck was saved, it reads as the clean file does."""

import csv
import json
import unicodedata

import pytest
import xlwt

from parlour_server.decks.options import ReadOptions
from parlour_server.rules.cards import ClueRule, WordCard
from tests.decks.files import (
    CARDS,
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
    many_words,
    ods_row,
    read_deck,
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
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "xlsx": as_xlsx,
    "xls": as_xls,
    "ods": as_ods,
    "markdown": as_markdown,
    "json rows": as_json,
    "yaml rows": as_yaml,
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
    "yaml": as_yaml,
    "yaml cards": lambda cards: b"# Ours\n" + as_yaml({"name": "Ours", "cards": cards}),
    "yaml documents": lambda cards: b"".join(b"---\n" + as_yaml(card) for card in cards),
    "cards": lambda cards: as_json({"name": "Ours", "tags": ["a"], "cards": cards}),
    "any key": lambda cards: as_json({"deck": cards}),
    "lines": lambda cards: b"\n".join(map(as_json, cards)),
    "utf-16": lambda cards: json.dumps(cards, ensure_ascii=False).encode("utf-16"),
    "code fence": lambda cards: b"```json\n" + as_json(cards) + b"\n```",
    "loud keys": lambda cards: as_json([{k.upper(): v for k, v in c.items()} for c in cards]),
}


def assert_clean(data, kind, has_header=True):
    reading = read_deck(data, kind, ReadOptions(layout=None if has_header else "rows"))
    if kind == "words" and not has_header:
        assert reading.cards == [WordCard(card.hint, card.word, ()) for card in CARDS[kind]]
        (warning,) = reading.warnings
        assert '"Tigers|Tigress", is left out' in warning
        return
    assert (reading.cards, reading.warnings) == (CARDS[kind], [])
    if not has_header:
        guessed = read_deck(data, kind)
        (warning,) = guessed.warnings
        assert guessed.cards == CARDS[kind]
        assert "There is no header" in warning and TABLES[kind][1][0][:10] in warning


@pytest.mark.parametrize("way", SAVED)
def test_any_way_of_saving_gives_the_same_deck(way):
    for kind, rows in TABLES.items():
        assert_clean(SAVED[way](rows), kind)
        assert_clean(SAVED[way](rows[1:]), kind, has_header=False)


@pytest.mark.parametrize("save", ["csv", "semicolons", "xlsx", "xls", "ods"])
@pytest.mark.parametrize("way", LAID_OUT)
def test_any_layout_gives_the_same_deck(way, save):
    for kind, rows in TABLES.items():
        assert_clean(SAVED[save](LAID_OUT[way](rows)), kind, "no header" not in way)


@pytest.mark.parametrize("way", WRAPPED)
def test_any_shape_of_json_gives_the_same_deck(way):
    for kind, rows in TABLES.items():
        assert_clean(WRAPPED[way](as_objects(rows)), kind)


@pytest.mark.parametrize(
    "data",
    [
        b"Category,Master Word,Other forms\nAnimal,Tiger,Tigers; Tigress",
        b'hint,word,aliases\nAnimal,Tiger,"Tigers, Tigress"',
        b"hint;word;aliases\nAnimal;Tiger;Tigers,Tigress",
        b"hint,word,aliases\nAnimal,Tiger,Tigers,Tigress",
        b"hint,word,Alias 1,Alias 2\nAnimal,Tiger,Tigers,Tigress",
        b"hint,word,aliases\nAnimal,Tiger,\"['Tigers', 'Tigress']\"",
        b'hint,word,aliases\nAnimal,Tiger,"Tigers\nTigress"',
        b"[Draft]\nWort;Hinweis;Varianten\nTiger;Animal;Tigers|Tigress|",
        b'{"hint": "Animal", "word": "Tiger", "aliases": ["Tigers", null, "Tigress"]}',
    ],
)
def test_aliases_may_be_listed_in_any_usual_way(data):
    assert read_deck(data, "words").cards == [WordCard("Animal", "Tiger", ("Tigers", "Tigress"))]


@pytest.mark.parametrize(
    "data",
    [
        b"hint,word,aliases,synonyms\nShop,Pharmacy,Pharmacies,Chemist|Drugstore",
        b"Synonym 1;Synonym 2;Wort;Plural;Kategorie\nChemist;Drugstore;Pharmacy;Pharmacies;Shop",
        b"- hint: Shop\n  word: Pharmacy\n  alias: Pharmacies\n  synonyms: [Chemist, Drugstore]",
    ],
)
def test_synonyms_are_not_aliases(data):
    card = WordCard("Shop", "Pharmacy", ("Pharmacies",), ("Chemist", "Drugstore"))
    assert read_deck(data, "words").cards == [card]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Dessert,Crème brûlée\nFood,Jalapeño\nFood,Smørrebrød"),
        ("cp1252", "Tier,Bär\nTier,Möwe\nOrt,Straße"),
        ("cp1250", "Zwierzę,Żółw\nZwierzę,Wąż\nOwoc,Jabłko"),
        ("cp1250", "Állat,Őz\nÁllat,Teknős\nHangszer,Hegedű"),
        ("cp1251", "Зверь,Медведь\nПтица,Сова"),
        ("cp1251", "Дом,Кот\nЛес,Дуб"),
        ("cp1253", "Ζώο,Αρκούδα\nΠουλί,Κουκουβάγια"),
        ("cp1254", "Hayvan,Kaplumbağa\nKuş,Baykuş\nİçecek,Çay"),
        ("cp1255", "חיה,אריה\nציפור,ינשוף"),
        ("cp1256", "حيوان,أسد\nطائر,بومة"),
        ("cp1257", "Gyvūnas,Vėžlys\nPaukštis,Pelėda"),
        ("cp874", "สัตว์,ช้าง\nผลไม้,มะม่วง"),
        ("cp932", "動物,ねこ\n鳥,フクロウ"),
        ("gbk", "动物,熊猫\n工具,锤子\n水果,苹果"),
        ("big5", "動物,熊貓\n工具,錘子\n水果,蘋果"),
        ("cp949", "동물,호랑이\n과일,사과"),
        ("mac_roman", "Lieu,Café\nDessert,Crème brûlée\nFête,Noël"),
    ],
)
def test_a_code_page_is_guessed_and_the_warning_shows_the_result(encoding, text):
    reading = read_deck(f"hint,word\n{text}".encode(encoding), "words")
    assert "\n".join(f"{card.hint},{card.word}" for card in reading.cards) == text
    (warning,) = reading.warnings
    assert all(part in warning for part in ("encoding", reading.cards[0].word, "UTF-8"))


def test_yaml_keeps_words_that_look_like_other_values():
    words = ["No", "on", "007", "1.50", "null", "12:30", "Alien: Covenant", "true"]
    data = "Odd:\n" + "".join(f"  - {word}\n" for word in words)
    assert [card.word for card in read_deck(data.encode(), "words").cards] == words


def test_yaml_anchors_are_followed():
    data = b"- &bird\n  hint: Bird\n  word: Owl\n- <<: *bird\n  word: Wren"
    assert read_deck(data, "words").cards[1] == WordCard("Bird", "Wren", ())


def test_a_first_card_that_resembles_a_header_is_a_card():
    assert read_deck(b"Hint 1,Word 1", "words").cards == [WordCard("Hint 1", "Word 1", ())]


def test_numbers_stay_as_typed():
    data = b'hint,word,aliases\nSum,="007","1,000"'
    assert read_deck(data, "words").cards == [WordCard("Sum", "007", ("1,000",))]
    assert read_deck(b'[{"hint": 1.50, "word": 1e3}]', "words").cards[0].hint == "1.50"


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


def test_an_old_workbooks_numbers_are_read_as_they_are_shown():
    def add(book):
        book.get_sheet(0).write(0, 1, 7, xlwt.easyxf(num_format_str="000"))

    cards = read_deck(as_xls([["Spy"], ["Book", 1984], ["Logic", True]], add), "words").cards
    assert [card.word for card in cards] == ["007", "1984", "TRUE"]


def test_a_merged_cell_belongs_to_each_of_its_rows():
    rows = [["hint", "word"], ["Animal", "Tiger"], ["", "Owl"], ["Food", "Pie"]]
    spanned = ods_row(rows[1], 1, 'table:number-rows-spanned="2"').replace(
        ' table:number-rows-spanned="2"><text:p>Tiger', "><text:p>Tiger"
    )
    for data in (
        as_xlsx(rows, lambda book: book.active.merge_cells("A2:A3")),
        as_xls(rows, lambda book: book.get_sheet(0).merged_ranges.append((1, 2, 0, 0))),
        as_ods(rows[:1], spanned + "".join(map(ods_row, rows[2:]))),
    ):
        reading = read_deck(data, "words")
        assert [card.hint for card in reading.cards] == ["Animal", "Animal", "Food"]
        assert reading.warnings == []


def test_the_empty_rows_that_fill_an_ods_sheet_are_not_counted():
    filler = ods_row([""], 1_048_000, 'table:number-columns-repeated="16384"')
    assert_clean(as_ods(TABLES["words"], filler), "words")


def test_the_sheet_with_a_header_is_read_and_the_others_are_named():
    data = as_xlsx(
        [["hint", "word"], ["Animal", "Tiger"]],
        lambda book: book.create_sheet("Notes", 0).append(["Read me", "first"]),
    )
    reading = read_deck(data, "words")
    assert reading.cards == [TIGER]
    (warning,) = reading.warnings
    assert warning.startswith('Sheet "Notes" is left out.')


def test_a_sheet_that_misstates_its_size_is_read_whole():
    def shrink(xml):
        assert b"A1:C7" in xml
        return xml.replace(b"A1:C7", b"A1:A1")

    assert_clean(with_sheet(as_xlsx(TABLES["words"]), shrink), "words")


def test_ten_thousand_cards_above_a_million_empty_rows_are_fine():
    assert (
        len(read_deck(as_csv(many_words(10_000)) + b",\r\n" * 1_000_000, "words").cards) == 10_000
    )
