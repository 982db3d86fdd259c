"""A plugin's own kind of card is worked out from its built-in deck, and read like any other."""

import asyncio
import dataclasses
import enum
import json
from pathlib import Path
from random import Random
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
import pytest
from msgspec import Meta, Struct

from parlour_server.decks import limits
from parlour_server.decks.errors import DeckError, DeckTooLarge
from parlour_server.decks.isolation import read_deck_apart
from parlour_server.decks.kinds.plugins import kinds_of
from parlour_server.decks.reading import read_deck_file
from parlour_server.rules import Deck
from tests.decks.files import as_csv, as_json, as_objects, as_xlsx, as_yaml, read_deck


class Level(enum.Enum):
    easy = "easy"
    hard = "hard"


class Source(Struct, frozen=True):
    title: str
    page: int


class Question(Struct, frozen=True, rename={"right_answer": "rightAnswer"}):
    id: str
    text: Annotated[str, Meta(max_length=40)]
    right_answer: str
    choices: tuple[str, ...]
    source: Source | None
    points: Annotated[int, Meta(ge=1)] = 1
    weight: float = 1.0
    level: Level = Level.easy
    timed: bool = False


class Prompt(Struct, frozen=True):
    text: str


def kind_for(*cards, name="questions"):
    return kinds_of([Deck("own", name, cards)])[name]


QUESTIONS = kind_for(Question("q1", "Why?", "Because", (), None))
PROMPTS = kind_for(Prompt("Hum"), name="prompts")
TABLE = [
    ["text", "Right answer", "choices", "source", "points", "weight", "level", "timed"],
    ["Bond, the spy?", "007", "006|007", '{"title": "1", "page": 2}', 3, 0.5, "Hard", "yes"],
    ["Café?", "TRUE", "", "", "", "", "", ""],
]
CARDS = [
    Question(
        "c1", "Bond, the spy?", "007", ("006", "007"), Source("1", 2), 3, 0.5, Level.hard, True
    ),
    Question("c2", "Café?", "TRUE", (), None),
]
TOP = b"text,right answer,points\nWhy?,Because,1\n"


@pytest.mark.parametrize(
    "data",
    [
        as_csv(TABLE),
        as_yaml(json.loads(msgspec.json.encode(CARDS))),
        as_csv([["Our quiz"], [], *TABLE], ";").replace(b"0.5", b"0,5"),
        as_csv([row[::-1] for row in TABLE], "\t").decode().encode("utf-16"),
        as_xlsx(TABLE),
        as_json(TABLE),
        as_json(as_objects(TABLE)),
        msgspec.json.encode({"id": "x", "kind": "questions", "count": 2, "cards": CARDS}),
    ],
    ids=["csv", "yaml", "german", "utf-16", "xlsx", "rows", "objects", "read back"],
)
def test_every_format_gives_the_same_cards(data):
    reading = read_deck(data, QUESTIONS)
    assert (reading.kind, reading.cards, reading.warnings) == ("questions", CARDS, [])


def test_without_a_header_the_fields_are_taken_in_order_with_a_warning():
    reading = read_deck(as_csv(TABLE[1:]), QUESTIONS)
    assert reading.cards == CARDS
    assert reading.warnings[0].startswith('Row 1 is read as text "Bond, the spy?", rightAnswer')


def test_a_child_process_reads_cards_whose_type_it_cannot_import():
    class Local(Struct):
        name: str
        cost: int

    kind = kind_for(Local("Axe", 1))
    reading = asyncio.run(read_deck_apart(b"name,cost,notes\nBow,2,new", kind))
    assert (reading.cards, reading.warnings) == ([Local("Bow", 2)], ['Column "notes" is left out.'])
    with pytest.raises(DeckError, match='Row 2: "cost" must be a whole number, not text'):
        asyncio.run(read_deck_apart(b"name,cost\nBow,two", kind))


@pytest.mark.parametrize("save", [as_csv, lambda rows: as_json(as_objects(rows))])
def test_a_list_may_have_a_column_for_each_item(save):
    rows = [["text", "right_answer", "Choice 1", "Choice 2", "Choice 3"]]
    rows += [["Where?", "Rome", "Paris, Texas", "Rome", ""]]
    assert read_deck(save(rows), QUESTIONS).cards[0].choices == ("Paris, Texas", "Rome")


@pytest.mark.parametrize("header", [b"", b"Text\n"])
def test_cards_with_one_field_may_be_plain_lines(header):
    cards = read_deck(header + b"Hum, then stop\nWhistle\n", PROMPTS).cards
    assert cards == [Prompt("Hum, then stop"), Prompt("Whistle")]


@pytest.mark.parametrize(
    ("field", "written", "value"),
    [
        *(("points", text, 1200) for text in ("1,200", "1 200", "+1200.0", "１２００", "1.2e3")),
        ("points", "1.200.000", 1_200_000),
        ("points", "9007199254740993", 2**53 + 1),
        ("weight", "1.250", 1.25),
        ("weight", "-0,125", -0.125),
    ],
)
def test_a_number_is_read_as_people_write_it(field, written, value):
    rows = [["text", "right answer", field], ["A", "B", written]]
    assert getattr(read_deck(as_csv(rows), QUESTIONS).cards[0], field) == value


REFUSED = {
    "Row 3: the rightAnswer is missing.": TOP + b"How?,,1",
    'Row 3: "points" must be at least 1.': TOP + b"How?,So,0",
    'Row 3: "points" must be a whole number, not text.': TOP + b"How?,So,one",
    'Row 3: the points "1.000" could have thousands or decimals.': TOP + b"How?,So,1.000",
    'the weight "1,250" could have thousands': b"text;right answer;weight\nA;B;1,250",
    'Row 3: "text" must have at most 40 characters.': TOP + b"?" * 41 + b",So,1",
    'Row 2: "level" must be "easy" or "hard".': b"text,right answer,level\nA,B,odd",
    'Row 2: "weight" must be a number, not text.': b"text,right answer,weight\nA,B,1e999",
    'Row 2: "source.page" is required.': b'text,right answer,source\nA,B,{"title": "C"}',
    'Row 3: row 2 has the id "x" too.': b"id,text,right answer\nx,A,B\nx,C,D",
    'Row 1 looks like a header, but has no "rightAnswer"': b"text,solution\nA,B",
    "these are the columns of words, not questions": b"hint,word\nA,B",
    "This is a deck of words, not questions": as_json({"kind": "words", "cards": [{"a": 1}]}),
    "Card 1: the rightAnswer is missing": as_json([{"text": "A"}]),
    "holds U+001B": as_json([{"text": "A", "rightAnswer": "B", "source": {"title": "\x1b"}}]),
    "The file has no cards": TOP.splitlines()[0],
}


@pytest.mark.parametrize("message", REFUSED)
def test_what_is_refused_is_named(message):
    with pytest.raises(DeckError) as raised:
        read_deck(REFUSED[message], QUESTIONS)
    assert message in str(raised.value)


def test_the_limits_are_those_of_any_deck(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CARDS", 1)
    with pytest.raises(DeckTooLarge, match="more than 1 cards"):
        read_deck(as_csv(TABLE), QUESTIONS)


def test_a_duplicate_is_dropped_unless_the_games_own_deck_has_some():
    reading = read_deck(b"text\nHum\nHum", PROMPTS)
    assert reading.warnings == ["Row 3 is dropped: it is a duplicate of row 2."]
    assert len(reading.cards) == 1
    assert len(read_deck(b"Hum\nHum", kind_for(Prompt("A"), Prompt("A"))).cards) == 2


def test_missing_ids_avoid_those_that_are_given():
    cards = read_deck(b"id,text,right answer\n,A,B\nc1,C,D\n,E,F", QUESTIONS).cards
    assert [card.id for card in cards] == ["c2", "c1", "c3"]


@dataclasses.dataclass(frozen=True)
class Tile:
    id: int
    aliases: str
    rule: Literal[1, 2]
    corner: tuple[int, int]
    extra: Any
    limit: int | None = 5


@pytest.mark.parametrize(
    "cards",
    [
        [Tile(7, "a|b", 2, (0, 1), {"n": [1.5, "2", None, True]}, None), Tile(8, "", 1, (2, 3), 4)],
        [{"name": "Axe", "cost": 1, "tags": ["1"]}, {"name": "9", "cost": 2.5}],
    ],
    ids=["dataclass", "dict"],
)
def test_a_built_in_deck_uploads_again_as_itself(cards):
    assert read_deck(msgspec.json.encode(cards), kind_for(*cards)).cards == cards


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("a.csv", TOP, "questions"),
        ("a.xlsx", as_xlsx(TABLE), "questions"),
        ("a.json", as_json(as_objects(TABLE)), "questions"),
        ("prompts.csv", TOP, "questions"),
        ("our-questions.csv", as_csv(TABLE[1:]), "questions"),
        ("questions.csv", b"hint,word\nA,B", "words"),
        ("a.csv", b"text\nHum", "inspirations"),
        ("Prompt 2.csv", b"text\nHum", "prompts"),
        ("prompts.csv", b"text,form\nHum,performed", "inspirations"),
        ("a.json", as_json({"kind": "prompts", "cards": [{"text": "Hum"}]}), "prompts"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_files_kind_is_found_from_its_columns_and_then_its_name(tmp_path, name, content, kind):
    (tmp_path / name).write_bytes(content)
    assert read_deck_file(tmp_path / name, None, [PROMPTS, QUESTIONS]).kind == kind


def test_a_damaged_file_gives_cards_that_can_be_stored_or_a_deck_error():
    rng, accepted = Random(1), 0
    for _ in range(600):
        data = bytearray(rng.choice([as_csv(TABLE), msgspec.json.encode(CARDS)]))
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data))
            data[at : at + rng.randint(0, 4)] = rng.choice(
                [b"", *b'" , [] {} null 1e9 - |'.split()]
            )
        try:
            cards = read_deck(bytes(data), QUESTIONS).cards
        except DeckError:
            continue
        accepted += 1
        assert msgspec.json.decode(msgspec.json.encode(cards), type=list[Question]) == cards
    assert 50 < accepted < 550


class Pair(NamedTuple):
    a: int
    b: int


class Located(Struct):
    file: Path


@pytest.mark.parametrize(
    ("kind", "cards", "message"),
    [
        (
            "things",
            [Prompt("A"), Source("B", 1)],
            'holds Source, but all cards of the kind "things"',
        ),
        ("words", [Prompt("A")], '"words" must be of one type, and the server has WordCard'),
        ("things", ["Axe"], "holds str, but a card must be an object"),
        ("things", [Pair(1, 2)], "holds Pair, but a card must be an object"),
        ("things", [Located(Path())], "cannot be stored as JSON"),
        ("things", [Prompt(1)], '"text" must be text, not a number'),
    ],
)
def test_cards_that_cannot_be_served_are_refused(kind, cards, message):
    with pytest.raises(DeckError) as raised:
        kind_for(*cards, name=kind)
    assert message in str(raised.value)
