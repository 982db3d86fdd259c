"""The ways that people lay out their words and pictures."""

import pytest

from parlour_server.decks.options import ReadOptions
from tests.decks.files import as_csv, as_json, as_sheets, as_xlsx, read_deck

LISTS = [
    "Owl\nWren\nSaw\n",
    "Owl\n\nWren\n\n\nSaw",
    "Owl,\nWren,\nSaw",
    "Owl, Wren, Saw",
    "Owl,Wren,Saw,Saw",
    "Owl; Wren; Saw;",
    "Owl, Wren,\nSaw, Saw",
    "Owl、Wren、Saw、Saw",
    '"Owl", "Wren", "Saw", "Saw"',
    "- Owl\n- Wren\n- Saw",
    "- \"Owl\"\n- 'Wren'\n- Saw # a tool",
    "---\n- Owl\n- Wren\n- Saw",
    "1. Owl\n2. Wren\n3) Saw",
    "1,Owl\n2,Wren\n3,Saw",
    "Owl,easy\nWren,hard\nSaw,easy",
    "# Ours\n# Words\nOwl\nWren\n---\nSaw\n# The end",
    "Owl,31\nWren,20\nSaw,2.5",
    "The words that we like.\n\n- Owl\n- Wren\n- Saw",
    '[{"word": "Owl", "hints": ["night"]}, {"word": "Wren", "hints": []}, {"word": "Saw"}]',
    "Palabras\nOwl\nWren\nSaw",
    "word,frequency\nOwl,1.5\nWren,2\nSaw,3",
    ",word\n0,Owl\n1,Wren\n2,Saw",
    "Begriff;Tabu 1;Tabu 2\nOwl;night;hoot\nWren;small;bird\nSaw;cut;wood",
    "Our list\nid,Answer,Forbidden\n7,Owl,night\n8,Wren,small\n9,Saw,cut",
    "['Owl', 'Wren', 'Saw',]",
    "[Owl, Wren, Saw]",
    '{"words": ["Owl", "Wren", "Saw"]}',
    '{"Owl": 3, "Wren": 2, "Saw": 1}',
    '{"1": "Owl", "2": "Wren", "3": "Saw"}',
    '[{"kelime": "Owl", "yasakli_kelimeler": ["a"]}, {"kelime": "Wren"}, {"kelime": "Saw"}]',
    '[{"targetWord": "Owl", "related": ["a"]}, {"targetWord": "Wren"}, {"targetWord": "Saw"}]',
    '[{"title": "Owl", "roles": ["a"]}, {"title": "Wren"}, {"title": "Saw"}]',
    '{"Owl": {"taboo": ["a"]}, "Wren": {"taboo": ["b"]}, "Saw": {"taboo": []}}',
    as_xlsx([["Owl"], ["Wren"], ["Saw"]]),
    as_xlsx([["Owl, Wren, Saw"]]),
]
GROUPS = [
    "Birds: Owl, Wren\nTools: Saw",
    "Our words\n\nBirds: Owl, Wren, Owl\nTools: Saw, Saw, Saw",
    "Birds: Owl; Wren\nTools: Saw",
    "Birds：Owl、Wren\nTools：Saw",
    "Birds: Owl\nBirds: Wren\nTools: Saw",
    "Birds - Owl, Wren\nTools - Saw",
    "- **Birds:** Owl, Wren\n- **Tools:** Saw",
    "Birds:\nOwl\nWren\n\nTools:\nSaw",
    "Birds:\n  Owl, Wren\nTools:\n  Saw",
    "Birds\n  Owl\n  Wren\nTools\n  Saw",
    "[Birds]\nOwl\nWren\n\n[Tools]\nSaw",
    "== Birds ==\nOwl\nWren\n== Tools ==\nSaw",
    "Birds\n-----\nOwl\nWren\n\nTools\n-----\nSaw",
    "# Our words\n\n## Birds\n\n- Owl\n- Wren\n\n## Tools\n\n* Saw",
    "- Birds\n  - Owl\n  - Wren\n- Tools\n  - Saw",
    "## Birds\n| word |\n|--|\n| Owl |\n| **Wren** |\n\n## Tools\n| word |\n|--|\n| Saw |",
    "# A comment\nBirds,Owl\nBirds,Wren\nTools,Saw",
    "| Birds | Owl |\n| Birds | Wren |\n| Tools | Saw |",
    "Birds,Owl\n,Wren\nTools,Saw",
    "hint,word\nBirds,\n,Owl\n,Wren\nTools,\n,Saw",
    "category,words\nBirds,Owl,Wren\nTools,Saw",
    "category;words\nBirds;Owl, Wren\nTools;Saw",
    "Category,Word 1,Word 2\nBirds,Owl,Wren\nTools,Saw,",
    "Category,Thing to draw\nBirds,Owl\nBirds,Wren\nTools,Saw",
    '"Birds;Owl"\n"Birds;Wren"\n"Tools;Saw"',
    "Birds: [Owl, Wren]\nTools: [Saw]",
    "Birds:\n- Owl\n- Wren\nTools:\n- Saw\n",
    "categories:\n  - name: Birds\n    icon: x\n    pairs:\n      - [Owl, Wren]\n"
    "  - name: Tools\n    words: [Saw]",
    '{"Birds": "Owl, Wren", "Tools": "Saw"}',
    '{"Birds": ["Owl"], "Tools": ["Saw"], "Birds": ["Wren"]}',
    '{"version": 2, "categories": {"Birds": ["Owl", "Wren"], "Tools": ["Saw"]}}',
    '{"en": {"Birds": {"easy": ["Owl"], "hard": ["Wren"]}, "Tools": {"easy": ["Saw"]}}}',
    '{"easy": {"Birds": ["Owl", "Wren"]}, "hard": {"Tools": ["Saw"]}}',
    '{"Birds": [{"word": "Owl"}, {"name": "Wren"}], "Tools": [{"word": "Saw", "taboo": ["a"]}]}',
    '{"b": {"name": "Birds", "words": ["Owl", "Wren"]}, "t": {"title": "Tools", "items": ["Saw"]}}',
    '[{"categoría": "Birds", "palabras": "Owl, Wren"}, {"categoría": "Tools", "palabras": "Saw"}]',
    '[{"Birds": ["Owl", "Wren"]}, {"Tools": ["Saw"]}]',
    '{"Owl": {"category": "Birds"}, "Wren": {"category": "Birds"}, "Saw": {"category": "Tools"}}',
    as_sheets(Birds=[["Owl"], ["Wren"]], Tools=[["Saw"]]),
    as_sheets(Birds=[["Birds"], ["Owl"], ["Wren"]], Tools=[["Tools"], ["Saw"]]),
    as_sheets(Birds=[["Word", "Taboo"], ["Owl", "a"], ["Wren", "b"]], Tools=[["Word"], ["Saw"]]),
    as_xlsx([["Birds,Owl"], ["Birds,Wren"], ["Tools,Saw"]]),
]
HEADERS = [
    *("Kategorie;Begriff", "Catégorie,Mot", "Categoría,Palabra", "Tema,Palavra", "Kategori,Kelime"),
    *("Kategoria;Hasło", "Nápověda;Slovo", "Категорія,Слово", "Κατηγορία,Λέξη", "קטגוריה,מילה"),
    *("الفئة،الكلمة", "श्रेणी,शब्द", "类别，词语", "カテゴリー,単語", "카테고리,단어", "หมวดหมู่,คำศัพท์"),
    *("Chủ đề,Từ", "category_name,secret_word", "Group,Name", "Topic,Term"),
]


def read(source, kind="words", **options):
    data = source if isinstance(source, bytes) else source.encode()
    return read_deck(data, kind, ReadOptions(**options))


def pairs(reading):
    return [(card.hint, card.word) for card in reading.cards]


def name(source):
    return source if isinstance(source, str) else "workbook"


@pytest.mark.parametrize("source", LISTS, ids=name)
def test_a_plain_list_gets_the_given_hint_or_a_warning(source):
    words = ["Owl", "Wren", "Saw"]
    assert pairs(read(source, hint="Ours")) == [("Ours", word) for word in words]
    guessed = read(source)
    assert pairs(guessed) == [("Anything", word) for word in words]
    assert 'hint "Anything", word "Owl"' in guessed.warnings[0]
    assert not any(card.aliases for card in guessed.cards)


@pytest.mark.parametrize("source", GROUPS, ids=name)
def test_groups_are_hints(source):
    assert sorted(pairs(read(source))) == [("Birds", "Owl"), ("Birds", "Wren"), ("Tools", "Saw")]


@pytest.mark.parametrize("header", HEADERS)
def test_a_header_in_any_major_language_needs_no_warning(header):
    separator = next(mark for mark in ";,،，" if mark in header)
    names = header.split(separator)
    for rows in ([names, ["Bird", "Owl"]], [names[::-1], ["Owl", "Bird"]]):
        reading = read(as_csv(rows, separator))
        assert (pairs(reading), reading.warnings) == ([("Bird", "Owl")], [])


@pytest.mark.parametrize(
    "rows",
    [
        [["Item", "Sword"], ["Place", "Castle"]],
        [["Topic", "Climate"], ["Name", "Alice"]],
        [["Palabra", "Casa"], ["Palabra", "Sol"]],
        [["Karate", "Kata"], ["Judo", "Belt"]],
        [["Film: action", "Die Hard"], ["Film: comedy", "Elf"]],
        [["Year", "1984"], ["Spy", "007"]],
        [["鸟，会飞", "猫头鹰"], ["工具，硬", "锤子"]],
        [["Film", "Sex, Lies, and Videotape"], ["Film", "Elf"]],
    ],
    ids=lambda rows: rows[0][0],
)
def test_cards_that_resemble_another_layout_stay_cards(rows):
    assert pairs(read(as_csv(rows))) == [tuple(row) for row in rows]


@pytest.mark.parametrize(
    ("source", "hints"),
    [
        ("Birds\nowl\nwren\n\nTools\nsaw", ["Birds", "Birds", "Tools"]),
        ("BIRDS\nOwl\nWren\n\nTOOLS\nSaw", ["BIRDS", "BIRDS", "TOOLS"]),
        ("Ant\nApe\n\nBat\nBee", ["Anything"] * 4),
    ],
)
def test_capitals_make_the_first_line_of_a_block_its_hint(source, hints):
    assert [card.hint for card in read(source).cards] == hints


def test_with_a_hint_one_short_line_is_a_list():
    assert pairs(read("Owl,Wren", hint="A")) == [("A", "Owl"), ("A", "Wren")]


def test_a_hint_with_a_colon_may_have_aliases_too():
    found = pairs(read("Animal: big,Tiger,Tigers\nAnimal: small,Mouse,"))
    assert found == [("Animal: big", "Tiger"), ("Animal: small", "Mouse")]


def test_a_list_of_titles_keeps_its_commas_and_colons():
    titles = ["Jaws", "Alien: Covenant", "I, Robot", "1. FC Köln", "Up", "C#", "Heat"]
    assert [card.word for card in read("\n".join(titles)).cards] == titles


@pytest.mark.parametrize("separator", [",", ", ", "\t", " "])
def test_a_line_may_hold_thousands_of_words(separator):
    words = ["topic", "name", *(f"w{n}" for n in range(2_000))]
    assert [card.word for card in read(separator.join(words)).cards] == words


def test_words_with_their_forbidden_words_are_read_with_layout_rows_or_when_many():
    few = {"Owl": ["night", "hoot"], "Saw": ["cut"]}
    assert pairs(read(as_json(few), layout="rows", hint="A")) == [("A", "Owl"), ("A", "Saw")]
    many = {f"Word {n}": ["night", "hoot"] for n in range(300)}
    assert [card.word for card in read(as_json(many)).cards] == list(many)
    assert len(read(as_json(many), layout="columns").cards) == 600


def test_columns_may_have_a_title_numbers_and_different_lengths():
    rows = [["Our words"], ["#", "Birds", "", "Tools"], [1, "Owl", "", "Saw"], [2, "", "", "Axe"]]
    found = pairs(read(as_xlsx(rows), layout="columns"))
    assert found == [("Birds", "Owl"), ("Tools", "Saw"), ("Tools", "Axe")]


@pytest.mark.parametrize("source", ["Owl,Saw\nWren,Axe", "hint,word\nA,Owl\nB,Saw\nA,Wren\nB,Axe"])
def test_layout_list_puts_every_word_under_one_hint(source):
    reading = read(source, layout="list", hint="Ours")
    assert pairs(reading) == [("Ours", word) for word in ("Owl", "Saw", "Wren", "Axe")]
    assert reading.warnings == []


def test_a_hint_fills_gaps_and_is_reported_if_there_are_none():
    assert pairs(read("hint,word\nBird,Owl\n,Saw", hint="A")) == [("Bird", "Owl"), ("A", "Saw")]
    (warning,) = read("hint,word\nBird,Owl", hint="A").warnings
    assert 'The hint "A" is not used' in warning


def test_a_fault_in_one_of_several_sheets_names_it():
    rows = [["hint", "word"], ["Bird", "Owl"]]
    (warning,) = read(as_sheets(Old=rows, New=rows)).warnings
    assert warning == 'Row 2 of "New" is dropped: it is a duplicate of row 2 of "Old".'


@pytest.mark.parametrize(
    "template", ["{}\n{}", "{}, {}", "{} {}", "url\n{}\n{}", "- {}\n- {}", '["{}", "{}"]']
)
def test_bare_urls_are_described_by_their_names(template):
    urls = "https://example.org/w_1,h_2/old-pier.jpg", "https://example.org/caf%C3%A9_2.png?x=1"
    cards = read(template.format(*urls), "pictures").cards
    assert [(card.image, card.description) for card in cards] == [
        (urls[0], "old pier"),
        (urls[1], "café 2"),
    ]


@pytest.mark.parametrize(
    "source",
    [
        "id,url\n1,https://example.org/Owl.png",
        "name,url\nOwl,https://example.org/1.png",
        '[{"url": "https://example.org/Owl.png"}]',
        '[{"id": 7, "title": "Owl", "image": "https://example.org/1.png"}]',
    ],
)
def test_pictures_with_no_description_column_are_described_by_their_names(source):
    reading = read(source, "pictures")
    assert [card.description for card in reading.cards] == ["Owl"]
    assert "described by its name" in reading.warnings[0]


@pytest.mark.parametrize(
    ("encoding", "hint", "word"),
    [("cp932", "動物", "ねこ"), ("cp1254", "Kuş", "Ayı"), ("cp1252", "Dýr", "Þröstur í mó")],
)
def test_one_short_card_is_enough_to_find_a_code_page(encoding, hint, word):
    assert pairs(read(f"hint,word\n{hint},{word}".encode(encoding))) == [(hint, word)]


@pytest.mark.parametrize(
    ("url", "is_page"),
    [
        ("github.com/a/b/blob/main/c.png", True),
        ("commons.wikimedia.org/wiki/File:Owl.jpg", True),
        ("www.flickr.com/photos/a/1", True),
        ("example.org/owl.html", True),
        ("www.dropbox.com/s/a/owl.png?raw=1", False),
        ("i.imgur.com/abc.png", False),
        ("upload.wikimedia.org/wikipedia/commons/Owl.jpg", False),
    ],
)
def test_a_link_to_a_page_gets_a_warning(url, is_page):
    assert len(read(f"image,description\nhttps://{url},An owl", "pictures").warnings) == is_page
