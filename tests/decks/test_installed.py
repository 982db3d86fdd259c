"""A directory of decks, and `parlour deck check`."""

import json

import msgspec
import pytest
from click.testing import CliRunner

from parlour_server.cli.deck import deck
from parlour_server.decks.errors import DeckError
from parlour_server.decks.library.installed import load_installed
from parlour_server.rules.cards import picture_path
from tests.decks.files import CARDS, TABLES, as_csv, as_json, as_objects, as_ods, as_xlsx


def write(directory, files):
    for name, content in files.items():
        (directory / name).parent.mkdir(exist_ok=True)
        (directory / name).write_bytes(content)
    return directory


def check(*arguments):
    return CliRunner().invoke(deck, ["check", *map(str, arguments)])


@pytest.mark.parametrize("kind", TABLES)
def test_a_files_kind_is_worked_out_and_its_name_is_its_id(tmp_path, kind):
    rows = TABLES[kind]
    files = {
        "a.csv": as_csv(rows),
        "b.XLSX": as_xlsx(rows),
        "c.json": as_json(as_objects(rows)),
        "no header.tsv": as_csv(rows[kind != "words" :], "\t"),
    }
    decks = load_installed(write(tmp_path, files))
    assert [found.id for found in decks] == ["a", "b", "c", "no header"]
    assert all((found.kind, found.cards) == (kind, CARDS[kind]) for found in decks)


def test_the_name_decides_where_the_columns_do_not(tmp_path):
    (found,) = load_installed(write(tmp_path, {"our-inspirations.csv": b"Name a film, or a book"}))
    assert (found.kind, found.cards[0].text) == ("inspirations", "Name a film, or a book")


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Name a film, a book or a play\nHum a tune!\nBe brief", "inspirations"),
        ("- Name a film.\n- Hum a tune.", "inspirations"),
        ("Name tag\nDraw bridge\nShow business", "words"),
        ("Brushing your teeth\nWalking the dog\nThe Lord of the Rings", "words"),
        ("owl\nsaw\ncup\nhat\nmap\npen\ntext\nkey", "words"),
        ("https://example.org/a.png", "pictures"),
    ],
)
def test_a_guess_at_the_kind_of_a_plain_list_is_told(tmp_path, text, kind):
    report = json.loads(check(write(tmp_path, {"a.txt": text.encode()}) / "a.txt", "--json").output)
    assert (report["kind"], report["count"]) == (kind, len(text.splitlines()))
    assert kind in report["warnings"][0]


def test_notes_and_originals_beside_the_decks_do_not_stop_the_server(tmp_path, caplog):
    files = {
        "a.csv": b"hint,word\nBird,Owl",
        "a.ods": as_ods([["hint", "word"], ["Bird", "Wren"]]),
        "b.yaml": b"Tools:\n  - Saw",
        "c.txt": b"\0\1\2",
        "LICENSE.txt": b"Free",
    }
    decks = load_installed(write(tmp_path, files))
    assert [(found.id, found.cards[0].word) for found in decks] == [("a", "Owl"), ("b", "Saw")]
    assert all(name in caplog.text for name in ("a.ods", "c.txt", "LICENSE.txt"))


def test_what_check_prints_as_json_can_be_installed(tmp_path):
    source = write(tmp_path, {"a.csv": b"Birds,Tools\nOwl,Saw"}) / "a.csv"
    printed = check(source, "--layout", "columns", "--json").stdout_bytes
    (found,) = load_installed(write(tmp_path, {"decks/a.json": printed}) / "decks")
    assert [(card.hint, card.word) for card in found.cards] == [("Birds", "Owl"), ("Tools", "Saw")]


def test_a_folder_of_images_is_a_deck_described_by_its_file_names(tmp_path):
    files = {"trip/10_old-pier.JPG": b"a", "trip/2 boats.png": b"b", "trip/._2 boats.png": b"c"}
    (found,) = load_installed(write(tmp_path, files))
    assert (found.id, found.kind) == ("trip", "pictures")
    assert [(c.id, c.description) for c in found.cards] == [
        ("m1", "2 boats"),
        ("m2", "10 old pier"),
    ]
    assert found.cards[0].image == picture_path("trip", "2 boats.png", b"b")
    assert {name: path.read_bytes() for name, path in found.files.items()} == {
        "2 boats.png": b"b",
        "10_old-pier.JPG": b"a",
    }


def test_a_table_beside_the_images_describes_them(tmp_path, caplog):
    files = {f"trip/{name}.png": name.encode() for name in "abc"}
    files["trip/d.png"] = b"a"
    files["trip/about.csv"] = b"File;Description\nA.PNG;A pier\nb;Boats\nz.png;Gone"
    (found,) = load_installed(write(tmp_path, files))
    assert [card.description for card in found.cards] == ["A pier", "Boats", "c"]
    for warning in ('no image "z.png"', '"c.png" has no description', '"d.png" is dropped'):
        assert warning in caplog.text


def test_hidden_and_lock_files_are_ignored_and_other_strays_are_logged(tmp_path, caplog):
    files = dict.fromkeys([".DS_Store", "~$a.xlsx", ".git/a.png", "Thumbs.db", "README.md"], b"\0")
    files["a.csv"] = b"hint,word\nAnimal,Tiger\nAnimal,Tiger"
    assert [found.id for found in load_installed(write(tmp_path, files))] == ["a"]
    duplicate, stray = caplog.messages
    assert "a.csv: Row 3 is dropped" in duplicate
    assert "README.md is left out" in stray


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.csv": b"hint,word\nAnimal,"}, r"a\.csv: Row 2: the word is missing"),
        ({"a.csv": b"A,B", "a.tsv": b"A\tB"}, r"a\.tsv: .*a\.csv has the same name"),
        ({"trip/a.png": b""}, r"trip: a\.png: The file is empty"),
        ({"trip/a.png": b"a", "trip/b.json": b"[{"}, r"trip: b\.json: Line 1"),
    ],
)
def test_a_fault_names_its_file(tmp_path, files, message):
    with pytest.raises(DeckError, match=message):
        load_installed(write(tmp_path, files))


def test_a_missing_directory_is_named(tmp_path):
    with pytest.raises(DeckError, match="gone: No such file"):
        load_installed(tmp_path / "gone")


def test_check_prints_the_cards_and_the_warnings(tmp_path):
    write(
        tmp_path,
        {"a.csv": "hint,word,aliases\nAnimal,Tiger,Tigers\nAnimal,tiger\nA\u202eB,虎".encode()},
    )
    result = check(tmp_path / "a.csv", "--layout", "rows")
    assert result.exit_code == 0
    assert result.output.splitlines() == [
        "    1  Animal: Tiger (also Tigers)",
        "    2  A\\u202eB: 虎",
        "Warning: Row 3 is dropped: it is a duplicate of row 2.",
        "A deck of words with 2 cards.",
    ]


@pytest.mark.parametrize("kind", TABLES)
def test_check_prints_json(tmp_path, kind):
    write(tmp_path, {"a": as_csv(TABLES[kind])})
    assert json.loads(check(tmp_path / "a", "--json", "--kind", kind).output) == {
        "kind": kind,
        "count": len(CARDS[kind]),
        "title": None,
        "language": None,
        "cards": json.loads(msgspec.json.encode(CARDS[kind])),
        "warnings": [],
    }


def test_a_document_gives_its_title_and_language_and_a_name_may_give_the_language(tmp_path):
    cards = [{"hint": "Oiseau", "word": "Hibou"}]
    files = {
        "a.json": as_json({"title": "Oiseaux", "language": "fr_CA", "cards": cards}),
        "b.fr.csv": b"Oiseau,Hibou",
        "c.json": as_json({"language": "French", "cards": cards}),
    }
    found = [(d.id, d.title, d.language) for d in load_installed(write(tmp_path, files))]
    assert found == [("a", "Oiseaux", "fr-CA"), ("b.fr", None, "fr"), ("c", None, None)]
    assert 'A deck "Oiseaux" of words with 1 card, in fr-CA.' in check(tmp_path / "a.json").output


def test_check_fails_with_the_cause(tmp_path):
    result = check(write(tmp_path, {"a.csv": b"Noise,?!"}) / "a.csv")
    assert result.exit_code == 1
    assert 'a.csv: Row 1: the word "?!"' in result.stderr
