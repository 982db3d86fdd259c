"""What is refused or left out is named, with its place and its cause."""

import datetime

import pytest

from parlour_server.decks import limits
from parlour_server.decks.errors import DeckError, DeckTooLarge
from parlour_server.rules.cards import MAX_ALIASES, MAX_WORD_LENGTH
from tests.decks.files import (
    as_csv,
    as_json,
    as_ods,
    as_xls,
    as_xlsx,
    many_words,
    ods_row,
    read_deck,
    with_sheet,
)

TOP = b"hint,word\nAnimal,Tiger\n"
BOOK = as_xlsx([["Animal", "Tiger"]])
ODS = as_ods([["Animal", "Tiger"]])
LAUGHS = b"a0: &a0 [x, x]\n" + b"".join(
    b"a%d: &a%d [%s]\n" % (n + 1, n + 1, b"*a%d, " % n * 9) for n in range(9)
)
WIDE = b'<row><c r="XFD2"/></row>'
REFUSED = {
    "words": {
        "no cards": b"hint,word\n\n",
        "Row 4: the word is missing": TOP + b"\nFood,\n",
        "Row 2: the hint is missing": b"hint,word\n,Owl\nBird,Wren",
        "Card 2: the hint is missing": as_json([{"hint": "A", "word": "B"}, {"word": "C"}]),
        "Row 3: the word is missing. There is no header": b"Bird,Owl\nTool,Saw\nFish,",
        'Row 3: the word "?!" has no letter': TOP + b"Noise,?!",
        'Row 3: the hint "..." has no letter': TOP + b"...,Owl",
        "Row 3: a quotation mark never closes": TOP + b'Food,"Pie\nBird,Owl\n',
        'Row 3: "Pie" is beyond the last column': TOP + b"Food,hot,Pie",
        "has 81 characters, and the limit is 80": TOP + b"A," + b"x" * (MAX_WORD_LENGTH + 1),
        "more than 20 aliases": as_csv(
            [["hint", "word", "aliases"], ["A", "B", *range(MAX_ALIASES + 1)]]
        ),
        'Row 3: the word "\\x1b[31mPie" holds U+001B': TOP + b"Food,\x1b[31mPie",
        "Line 3: there is a NUL": TOP + b"Food,P\x00ie",
        'Row 1 looks like a header, but has no "word"': b"category,difficulty\nBird,easy",
        "a deck of pictures, not words": b"https://example.org/a.png\nhttps://example.org/b.png",
        'both "word" and "Word" could be the word': b"hint,word,Word\na,b,c",
        "Row 7 looks like the header": as_csv(many_words(6)[::-1]),
        'Either "," or ";"': b"Food, hot;Pie",
        "columns of pictures, not words": b"image,description\nhttps://example.org/a,A",
        "a deck of inspirations, not words": as_json([{"text": "Hum"}]),
        "damaged, cut short or not text": "Зверь,Кот\nЗверь,Пёс\nЗверь,Лев".encode()[:-1],
        "cut short": TOP.decode().encode("utf-16")[:-1],
        "Line 2, column 1: the JSON is not valid": b'[{"hint": "A", "word": "B"}\n{}]',
        "Card 1: the alias must be text": as_json([{"hint": "A", "word": "B", "aliases": [[]]}]),
        "Line 1, column 1": b'["Owl", "Wren",]',
        "takes no comments": b"['Owl', // a bird\n'Saw']",
        "It takes no comments": b'["Owl", // a bird\n"Saw"]',
        "Line 4, column 2: the YAML is not valid": b"Birds:\n  - Owl\n  - Wren\n - Saw",
        "Line 2, column 5: the YAML is not valid (found undefined alias": b"Bands:\n  - *NSYNC",
        "YAML is nested more than 16 deep": b"a: " + b"[" * 17 + b"]" * 17,
        "nest": b"a: " + b"[" * 100_000,
        "The YAML is nested": b"a0: &a0 [x]\n"
        + b"".join(b"a%d: &a%d [*a%d]\n" % (n + 1, n + 1, n) for n in range(20)),
        "is nested more": b"a: &a\n  - *a",
        "Card 1: the word is given twice": b'[{"hint": "A", "word": "B", "word": "C"}]',
        "holds U+D800": b'[{"hint": "A", "word": "B\\ud800"}]',
        "nested more than 16 deep": b"[" * 100_000,
        "has a password": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
        "a web page": b"<!DOCTYPE html><p>a,b",
        "a form upload": b"--x\r\nContent-Disposition: form-data; name=f\r\n\r\n" + TOP,
        "is a damaged spreadsheet": BOOK[:-100],
        "a damaged spreadsheet (.xlsx": bytes(512) + BOOK[512:],
        "XML entities": with_sheet(BOOK, lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml),
        "Row 1: the word was turned into a date": as_xlsx([["Shop", datetime.date(2020, 7, 11)]]),
        "the word was turned into a date or time (11/07/20)": as_ods(
            [],
            ods_row(["Shop", "11/07/20"]).replace(
                "><text:p>11", ' office:value-type="date"><text:p>11'
            ),
        ),
        'the word is the spreadsheet error "#N/A"': as_xls(
            [["Shop"]], lambda book: book.get_sheet(0).row(0).set_cell_error(1, "#N/A!")
        ),
        "declares XML entities": with_sheet(ODS, lambda x: b'<!DOCTYPE a [<!ENTITY b "c">]>' + x),
        'Row 1: the word is the spreadsheet error "#REF!"': as_xlsx([["Shop", "#REF!"]]),
    },
    "inspirations": {
        "must be a list of cards": b'{"a": 1}',
        'Row 2: the form is "sung"': b"text,form\nSing,sung",
        'has no "text" column': b"form,example\ntyped,Moon",
        'the rule "rhyme" is not one of': b"text,rule\nRhyme,rhyme",
        "needs one count from 1 to 100": b"text,rule\nTalk,words 101",
        "needs one count from 1 to 200": b"text,rule\nTalk,letters -1",
        "takes no count": b"text,rule\nCount,number 2",
        'the example "Two words" breaks the rule': b"text,rule,example\nOne,words 1,Two words",
    },
    "pictures": {
        "Row 2: the description is missing": b"image,description\nhttps://example.org/a,",
        'has no "description" column': b"id,url\n1,https://example.org/a",
        "If this row is a title": b"Our deck\nhttps://example.org/a,A",
        "holds a login": b"https://al:secret@example.org/a,A",
    },
}
TOO_LARGE = {
    "larger than 10,000,000 bytes": lambda: b"a" * (limits.MAX_FILE_BYTES + 1),
    "more than 25,000 cards": lambda: as_csv(many_words(limits.MAX_CARDS + 1)),
    "50,000 rows": lambda: b"a,b\n" * (limits.MAX_ROWS + 1),
    "1,100,000 lines": lambda: b"\n" * (limits.MAX_LINES + 1),
    "50,000 cells": lambda: b"a," * 1_000_000,
    "counting aliases": lambda: LAUGHS,
    "more than 50,000 rows": lambda: as_ods([], ods_row(["a", "b"], 10**6)),
    "1,000,000 cells": lambda: as_ods(
        [], ods_row(["a"], 99, 'table:number-columns-repeated="16000"')
    ),
    "file unpacks to more": lambda: as_ods([], ods_row(["a" * 100_000], 10**12)),
    "unpacks to more than": lambda: with_sheet(ODS, lambda x: x + b" " * limits.MAX_UNPACKED_BYTES),
    "1,000,000 values": lambda: b"[" + b"[]," * limits.MAX_CELLS + b"[]]",
    "unpacks to more": lambda: with_sheet(BOOK, lambda x: x + b" " * limits.MAX_UNPACKED_BYTES),
    "256 columns.$": lambda: TOP + b"," * 1_000 + b"a",
    "spans more": lambda: with_sheet(BOOK, lambda x: x.replace(b"</row>", b"</row>" + WIDE * 400)),
    "XML tags": lambda: with_sheet(BOOK, lambda xml: xml + b"<c/>" * limits.MAX_XML_TAGS),
}
WARNED = {
    "Row 3 is dropped: it is a duplicate of row 2.": TOP + b"ANIMAL,the tiger",
    "Row 3 is left out: it looks like a header.": TOP + b"hint,word",
    "Row 1 is left out: it is above the header.": b"Saved,Monday\n" + TOP,
    'Column "notes" is left out.': b"hint,word,notes\nAnimal,Tiger,good",
    'Column "category" is left out.': b"category,hint,word\nEasy,Animal,Tiger",
    'The field "by" is left out.': as_json([{"hint": "A", "word": "B", "by": "Al"}]),
    'the alias "?" is dropped': b"hint,word,aliases\nAnimal,Tiger,?",
    "gives its word away": b"hint,word\nTiger or lion,Tiger",
    "read as aliases": b"hint,word,aliases\nAnimal,Tiger,Tigers,Tigress",
    "damaged when the file was saved": "hint,word\nPlace,CafÃ©".encode(),
    'Column "clue" is left out.': b"clue,category,word\nStriped,Animal,Tiger",
}


@pytest.mark.parametrize(("kind", "cause"), [(k, cause) for k in REFUSED for cause in REFUSED[k]])
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(kind, cause):
    with pytest.raises(DeckError) as refusal:
        read_deck(REFUSED[kind][cause], kind)
    assert cause in str(refusal.value)
    assert not isinstance(refusal.value, DeckTooLarge)


@pytest.mark.parametrize("limit", TOO_LARGE)
def test_a_file_over_a_limit_is_told_the_limit(limit):
    with pytest.raises(DeckTooLarge, match=limit):
        read_deck(TOO_LARGE[limit](), "words")


def test_a_deck_that_could_not_be_sent_again_as_json_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 3_000)
    with pytest.raises(DeckTooLarge, match="As JSON"):
        read_deck(as_csv(many_words(100)), "words")


@pytest.mark.parametrize(
    "url",
    [
        *[
            "javascript:alert(1)",
            "data:image/png;base64,AA",
            "file:///a.png",
            "ftp://example.org/a",
        ],
        *["//example.org/a", "/v1/decks", "a.png", "https://", "http:a", "https://[", "http://a:b"],
    ],
)
def test_a_picture_must_be_an_http_or_https_url(url):
    with pytest.raises(DeckError, match=r"Card 1: .* is not an http or https URL"):
        read_deck(as_json([{"image": url, "description": "A"}]), "pictures")


@pytest.mark.parametrize("warning", WARNED)
def test_what_is_left_out_or_in_doubt_gets_a_warning(warning):
    reading = read_deck(WARNED[warning], "words")
    assert len(reading.cards) == len(reading.warnings) == 1
    assert warning in reading.warnings[0]


def test_a_word_under_two_hints_is_two_cards():
    assert len(read_deck(b"Fruit,Orange\nColour,Orange\nFruit,Fig", "words").cards) == 3


def test_ids_leave_no_gap_where_a_duplicate_was_dropped():
    cards = read_deck(b"Hum\nHUM\nSing", "inspirations").cards
    assert [(card.id, card.text) for card in cards] == [("i1", "Hum"), ("i2", "Sing")]


def test_warnings_are_capped_and_the_rest_counted():
    warnings = read_deck(TOP + b"Animal,Tiger\n" * 200, "words").warnings
    assert len(warnings) == limits.MAX_WARNINGS
    assert warnings[-1] == "There are 151 more warnings."
