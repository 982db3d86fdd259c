"""Small files modelled on public word lists. Every way in reads them alike.

The right results are model-labelled.
"""

import json
import shutil
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner

from parlour_sdk import Client
from parlour_sdk.errors import ParlourError
from parlour_server.cli.deck import deck
from parlour_server.decks.library.installed import load_installed
from tests.decks.files import as_json

SAMPLES = Path(__file__).parent / "samples"
PLAIN = "Anything: Owl, Anything: Heron, Anything: Hammer"
TWO = "Bird: Owl, Tool: Hammer"
GROUPED = "Birds: Owl, Birds: Heron, Tools: Hammer"
# The file and any settings, its cards, and a part of each warning.
CASES = [
    ("plain-list.txt", PLAIN, ["another hint"]),
    ("plain-list.json", PLAIN, ["another hint"]),
    ("plain-list.txt hint=Ours", PLAIN.replace("Anything", "Ours"), []),
    ("plain-list.json hint=Ours", PLAIN.replace("Anything", "Ours"), []),
    ("comma-list.txt hint=A", "A: owl, A: heron, A: hammer, A: chisel, A: cocoa, A: cider", []),
    ("grouped.json", f"{GROUPED}, Tools: Chisel", ['Card 1 is read as hint "Birds", word "Owl"']),
    ("grouped.yaml", GROUPED, ['"rows"']),
    ("grouped-list.json", GROUPED, []),
    (
        "colon-lines.txt",
        "Birds: Owl, Birds: Heron, Birds: Wren, Tools: Hammer, Tools: Chisel, Tools: Pliers",
        ['hint "Birds", word "Owl"'],
    ),
    (
        "words-in-cell.csv",
        "Birds: Owl, Birds: Heron, Birds: Wren, Tools: Hammer, Tools: Chisel",
        [],
    ),
    ("sheet-per-category.xlsx", "Bird: Owl, Bird: Heron, Tool: Hammer", []),
    (
        "columns-per-category.csv layout=columns",
        "Birds: Owl, Birds: Heron, Birds: Wren, Tools: Hammer, Tools: Chisel, Tools: Pliers, "
        "Drinks: Cocoa, Drinks: Cider, Drinks: Lassi",
        [],
    ),
    ("taboo.csv layout=rows hint=A", "A: Owl, A: Hammer", ["is left out"] * 4),
    ("header-category-item.csv", f"{TWO}, Drink: Cocoa", ['Column "Difficulty" is left out']),
    ("header-russian.csv", "Птица: Сова, Инструмент: Молоток", []),
    ("hint-once.csv", "Bird: Owl, Bird: Heron, Tool: Hammer, Tool: Chisel", ["the one above"]),
    ("quoted-rows.csv", TWO, []),
    ("fullwidth-comma.csv", "鸟: 猫头鹰, 工具: 锤子", ["There is no header"]),
    ("markdown-table.md", TWO, []),
    ("cp1250-czech.csv", "Zvíře: Kočka, Zvíře: Medvěd", ["guessed to be Windows-1250"]),
    ("deck.ods", "Bird: Owl", []),
    ("vietnamese-duplicates.csv", "Trái cây: Dừa, Trái cây: Dứa, Trái cây: Dưa", []),
    ("csharp-duplicates.csv", "Language: C, Language: C#, Language: C++", []),
    ("pictures-url-list.txt kind=pictures", "owl, old pier", ["described by its name"]),
    ("pictures-share-links.csv kind=pictures", "An owl, A pier, A boat", ["looks like a page"] * 3),
]


def parse(case):
    name, *settings = case.split()
    return SAMPLES / name, dict(setting.split("=") for setting in settings)


def check(path, settings):
    flags = [f"--{name}={value}" for name, value in settings.items()]
    return CliRunner().invoke(deck, ["check", str(path), "--json", *flags])


def uploaded(client, path, settings):
    sent = client.upload_deck(path, **settings)
    cards = msgspec.to_builtins(client.deck(sent.id, sent.token).cards)
    same = ("kind", "count", "title", "language", "warnings")
    return {name: getattr(sent, name) for name in same} | {"cards": cards}


@pytest.fixture(scope="module")
def local():
    with Client.local() as client:
        yield client


@pytest.mark.parametrize(("case", "cards", "warnings"), CASES, ids=[case[0] for case in CASES])
def test_check_an_upload_and_an_installed_deck_agree(local, tmp_path, case, cards, warnings):
    path, settings = parse(case)
    report = json.loads(check(path, settings).output)
    shown = [c.get("description") or f"{c['hint']}: {c['word']}" for c in report["cards"]]
    assert ", ".join(shown) == cards
    assert all(part in warning for part, warning in zip(warnings, report["warnings"], strict=True))
    assert uploaded(local, path, settings) == report
    if not settings.keys() - {"kind"}:
        (installed,) = load_installed(Path(shutil.copy(path, tmp_path)).parent)
        assert json.loads(msgspec.json.encode(installed.cards)) == report["cards"]


def test_uploads_with_the_same_cards_keep_their_own_titles(local):
    cards = [{"hint": "Oiseau", "word": "Hibou"}]
    for title in ("Ours", "Theirs", None):
        sent = local.upload_deck(as_json({"title": title, "language": "fr", "cards": cards}))
        found = local.deck(sent.id, sent.token)
        assert (sent.title, sent.language) == (found.title, found.language) == (title, "fr")
    assert all(deck.title and deck.language for deck in local.decks())


def test_an_ambiguous_file_is_refused_alike_with_its_layouts(any_server, local):
    path = SAMPLES / "columns-per-category.csv"
    printed = check(path, {}).stderr
    assert "--layout columns gives 9: Birds: Owl; Birds: Heron" in printed
    with Client(any_server.url) as remote:
        for client in (local, remote):
            with pytest.raises(ParlourError) as refusal:
                client.upload_deck(path)
            error = refusal.value
            assert (error.code, error.field) == ("unreadable_deck", "layout")
            assert error.detail in printed
            offered = [(c["layout"], c["hint"], c["count"]) for c in error.params["layouts"]]
            assert offered == [
                ("rows", None, 4),
                ("rows", "Anything", 4),
                ("columns", None, 9),
                ("list", None, 12),
            ]
            first = {"hint": "Birds", "word": "Owl", "aliases": [], "synonyms": []}
            assert error.params["layouts"][2]["first_cards"][0] == first


def test_a_header_with_no_word_column_is_refused_alike(local):
    path = SAMPLES / "hint-aliases-only.csv"
    with pytest.raises(ParlourError, match='has no "word" column') as refusal:
        local.upload_deck(path)
    assert refusal.value.detail in check(path, {}).stderr


def test_a_server_reads_each_format_and_setting_as_check_does(any_server):
    cases = "plain-list.txt hint=Vögel&Co", "columns-per-category.csv layout=columns"
    with Client(any_server.url) as client:
        for path, settings in map(parse, [*cases, "grouped.yaml", "cp1250-czech.csv", "deck.ods"]):
            assert uploaded(client, path, settings) == json.loads(check(path, settings).output)


@pytest.mark.parametrize(
    ("settings", "status", "cause"),
    [
        ({"layout": "grid"}, 400, "layout"),
        ({"hint": "?!"}, 422, "no letter"),
        ({"hint": "x" * 81}, 422, "the limit is 80"),
        ({"hint": "Birds", "kind": "inspirations"}, 422, "are for words"),
    ],
)
def test_a_bad_setting_is_refused(any_server, local, settings, status, cause):
    with Client(any_server.url) as remote:
        for client in (local, remote):
            with pytest.raises(ParlourError, match=cause) as refusal:
                client.upload_deck(b"Owl", **settings)
            assert refusal.value.status == status
