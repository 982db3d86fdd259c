"""The ways that people lay out their words and pictures."""

import pytest

from parlour_server.decks.errors import AmbiguousLayout, DeckError
from parlour_server.decks.options import ReadOptions
from parlour_server.rules.cards import ClueRule, Inspiration, WordCard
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
    "Owl,1\nWren,2\nSaw,1",
    "101,Owl,7\n205,Wren,90\n300,Saw,12",
    "<li>Owl</li>\n&nbsp;\n<li>Wren&nbsp;</li>\n<li>Saw</li>",
    '[{"id": 1, "vocab": "Owl"}, {"id": 2, "vocab": "Wren"}, {"id": 3, "vocab": "Saw"}]',
    '{"meta": {"version": 1, "by": "us"}, "words": ["Owl", "Wren", "Saw"]}',
    "Owl,31\nWren,20\nSaw,2.5",
    '[{"word": "Owl", "hints": ["night"]}, {"word": "Wren", "hints": []}, {"word": "Saw"}]',
    "Palabras\nOwl\nWren\nSaw",
    "word,frequency\nOwl,1.5\nWren,2\nSaw,3",
    ",word\n0,Owl\n1,Wren\n2,Saw",
    "Begriff;Tabu 1;Tabu 2\nOwl;night;hoot\nWren;small;bird\nSaw;cut;wood",
    "Our list\nid,Answer,Forbidden\n7,Owl,night\n8,Wren,small\n9,Saw,cut",
    "word,forbidden\nOwl,night,hoot\nWren,small\nSaw,cut,wood,teeth",
    '[{"word": "Owl", "words": ["night"]}, {"word": "Wren", "words": []}, {"word": "Saw"}]',
    '["Owl", "?", "Wren", "Saw"]',
    "['Owl', 'Wren', 'Saw',]",
    "[Owl, Wren, Saw]",
    '{"words": ["Owl", "Wren", "Saw"]}',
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
    "# Our words\n\n## Birds\n\n- Owl\n- Wren\n\n## Tools\n\n* Saw",
    "- Birds\n  - Owl\n  - Wren\n- Tools\n  - Saw",
    "## Birds\n| word |\n|--|\n| Owl |\n| **Wren** |\n\n## Tools\n| word |\n|--|\n| Saw |",
    "# A comment\nBirds,Owl\nBirds,Wren\nTools,Saw",
    "| Birds | Owl |\n| Birds | Wren |\n| Tools | Saw |",
    "Owl,Birds\nWren,Birds\nSaw,Tools",
    "Owl,easy,Birds\nWren,easy,Birds\nSaw,easy,Tools",
    "Birds,Owl,Owls\nBirds,Wren,\nTools,Saw,Saws",
    "#html:true\n<b>Owl</b>\thibou&nbsp;\tBirds\nWren\troitelet\tBirds\nSaw\tscie\tTools",
    "Front,Back,Tags\nBirds,Owl,a\nBirds,Wren,a\nTools,Saw,a",
    "Answer,Question\nOwl,Birds\nWren,Birds\nSaw,Tools",
    "English;Français\nBirds;Owl\nBirds;Wren\nTools;Saw",
    as_json(
        [
            {"front": h, "back": w}
            for h, w in [("Birds", "Owl"), ("Birds", "Wren"), ("Tools", "Saw")]
        ]
    ),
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
    '{"meta": {"version": 1}, "Birds": ["Owl", "Wren"], "Tools": ["Saw"]}',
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
    cards = sorted(read(source).cards, key=lambda card: (card.hint, card.word))
    right = [("Birds", "Owl"), ("Birds", "Wren"), ("Tools", "Saw")]
    assert cards == [WordCard(hint, word, ()) for hint, word in right]


MANY = [2 * letter for letter in "ABCDEFGHIJKLMNOPQRST"]
WORD_FIRST = {"layout": "rows", "hint": "Anything"}
TABOO = {
    "Owl": ["night", "hoot", "wise"],
    "Glasses": ["see", "lens"],
    "Ice cream": ["cold", "cone"],
}


def lines(groups, template, separator=", "):
    return "\n".join(template.format(name, separator.join(words)) for name, words in groups.items())


# The file, the settings that read it rightly, and its first card.
AMBIGUOUS = [
    ("Birds,Tools,Drinks\nOwl,Saw,Tea\nWren,Axe,Milk", {"layout": "columns"}, "Birds: Owl"),
    ("Birds,Tools,Drinks\nOwl,Saw,Tea\n,Axe,Milk\n,Pin,Ale", {"layout": "columns"}, "Birds: Owl"),
    ("Birds,Tools,Drinks\nOwl,Saw,Tea\nWren,,\nJay,,\nEmu,,", {"layout": "columns"}, "Birds: Owl"),
    ("Easy,Hard\ncat,crypt\ndog,fjord", {"layout": "columns"}, "Easy: cat"),
    ("Bird,Owl,Owls\nTool,Saw,Saws", {"layout": "rows"}, "Bird: Owl"),
    ("Owl,Wren,Saw\nAxe,Tea,Milk", {"layout": "list"}, "Anything: Owl"),
    ("Owl,night,bird,hoot;\nSaw,cut,wood,teeth;", WORD_FIRST, "Anything: Owl"),
    (
        "Owl,A bird of the night\nSaw,A tool for wood\nTea,A drink from leaves",
        WORD_FIRST,
        "Anything: Owl",
    ),
    (
        "Owl - A bird of prey\nSaw - A tool for wood\nTea - A drink from leaves",
        {"layout": "rows"},
        "Anything: Owl",
    ),
    ("\n".join(f"{w}: a, b, c" for w in MANY), {"layout": "rows"}, "Anything: AA"),
    ("\n".join(f"{w}: a, b, c" for w in MANY), {"layout": "columns"}, "AA: a"),
    (as_json({w: ["a", "b"] for w in MANY}), {"layout": "rows"}, "Anything: AA"),
    (as_json([{"name": w, "near": ["a"]} for w in MANY]), {"layout": "rows"}, "Anything: AA"),
    ("\n".join(f"{w}: a, b" for w in MANY[:6]), {"layout": "rows"}, "Anything: AA"),
    (as_json({w: ["a", "b", "c"] for w in MANY[:6]}), {"layout": "rows"}, "Anything: AA"),
    (as_json({w: ["a", "b", "c"] for w in MANY[:6]}), {"layout": "columns"}, "AA: a"),
    (as_json({f"W{n}": ["a"] * (n % 12) for n in range(300)}), {"layout": "rows"}, "Anything: W0"),
    ('{"Owl": "a bird", "Saw": "a tool"}', {"layout": "rows"}, "Anything: Owl"),
    *(
        (source, {"layout": layout}, first)
        for layout, first in [("rows", "Anything: Owl"), ("columns", "Owl: night")]
        for source in [
            as_json(TABOO),
            as_json([{word: others} for word, others in TABOO.items()]),
            as_json([{"name": word, "near": others} for word, others in TABOO.items()]),
            lines(TABOO, "{}: {}"),
            lines(TABOO, "## {}\n- {}", "\n- "),
            lines(TABOO, "{}\n\t{}", "\n\t"),
        ]
    ),
    (as_json({"Things": TABOO}), {"layout": "rows"}, "Things: Owl"),
    (lines(TABOO, '{},"{}"'), WORD_FIRST, "Anything: Owl"),
    (lines(TABOO, '{},"{}"'), {"layout": "columns"}, "Owl: night"),
    ("Birds,Tools\nOwl,Saw\nWren,Axe", {"layout": "columns"}, "Birds: Owl"),
    ("Birds,Tools\nOwl,Saw\n,Axe\n,Pin", {"layout": "columns"}, "Birds: Owl"),
    ("Birds,Tools\nOwl,Saw\nWren,\nJay,\nEmu,\nKite,", {"layout": "columns"}, "Birds: Owl"),
    ("Animaux;Cuisine\nLoup;Four\nOurs;Poêle", {"layout": "columns"}, "Animaux: Loup"),
    ("Ocean,Circus\nwhale,clown\nreef,tent", {"layout": "columns"}, "Ocean: whale"),
    ("OCEAN,CIRCUS\nWhale,Clown\nReef,Tent", {"layout": "columns"}, "OCEAN: Whale"),
    ('{"Owl": 3, "Wren": 2, "Saw": 1}', {"layout": "rows"}, "Anything: Owl"),
    ("Owl: night, hoot\nSaw: cut, wood", {"layout": "rows"}, "Anything: Owl"),
    ("Owl,night\nSaw,cut,wood,teeth\nTea\nHat,head,brim", WORD_FIRST, "Anything: Owl"),
    ('Owl,night\nSaw,"cut, wood"\nTea,"hot, leaf, cup"', WORD_FIRST, "Anything: Owl"),
    ('Birds,"Owl, Wren, Jay"\nTools,"Saw, Axe"', {"layout": "columns"}, "Birds: Owl"),
    # A word and then its Hint, which repeats too seldom to be sure of.
    ("Owl,Bird\nSaw,Tool\nTea,Drink", WORD_FIRST, "Anything: Owl"),
    ("Owl,Sky\nJay,Sky\nSaw,Shed\nTea,Cafe\nCod,Sea\nHat,Head", WORD_FIRST, "Anything: Owl"),
    ("Owl,Sky\nJay,Sky\nSaw,\nCod,Sea", WORD_FIRST, "Anything: Owl"),
    ("Owl - Sky\nJay - Sky\nCod - Sea\nEel - Sea", {"layout": "rows"}, "Anything: Owl"),
    ("Sky: Owl\nShed: Saw\nSea: Cod", {"layout": "columns"}, "Sky: Owl"),
]


@pytest.mark.parametrize(("source", "settings", "first"), AMBIGUOUS)
def test_an_ambiguous_file_is_refused_with_what_each_layout_gives(source, settings, first):
    with pytest.raises(AmbiguousLayout, match=r'"rows".*"columns".*"list"') as refusal:
        read(source)
    assert "{}: {}".format(*pairs(read(source, **settings))[0]) == first
    choices = refusal.value.choices
    assert ReadOptions(**settings) in [ReadOptions(each.hint, each.layout) for each in choices]
    for choice in choices:
        found = pairs(read(source, hint=choice.hint, layout=choice.layout))
        shown = [(card["hint"], card["word"]) for card in choice.first_cards]
        assert (choice.count, shown) == (len(found), found[:5])


def test_a_few_duplicates_do_not_make_a_long_column_the_hints():
    rows = [[f"Clue {n}x", f"Word {n % 80}x"] for n in range(100)]
    assert pairs(read(as_csv(rows))) == [tuple(row) for row in rows]


@pytest.mark.parametrize(
    "source",
    [
        '{"Save": "A", "States": [{"Name": "Deck", "Tint": {"r": 1}, "In": [{"Name": "Card"}]}]}',
        '{"name": "app", "version": "1.0.0", "scripts": {"test": "run"}, "files": ["src"]}',
        '{"name": "app", "version": "1.0.0"}',
        '{"features": [{"type": "Place", "geometry": {"coordinates": [1, 2]}}]}',
        '{"debug": true, "host": "here"}',
        '{"compilerOptions": {"target": "es2022", "strict": true}, "include": ["src"]}',
        '{"compilerOptions": {"target": "es2022", "lib": ["dom"]}, "include": ["src"]}',
        '{"compilerOptions": {"target": "es2022", "module": "node16"}}',
        '{"extends": "./base", "compilerOptions": {"outDir": "dist"}}',
        "Date,Category,Amount\n2024-01-05,Food,45.20\n2024-01-06,Rent,800.00",
        "05.01.2024;Bäcker;-4,20\n06.01.2024;Miete;-800,00",
        "services:\n  web:\n    image: nginx\n    ports:\n      - http",
        "[main]\nhost = here\nport = 1",
        "import os\nname = os.getcwd()\nprint(name.upper())",
        'const words = [\n  "Owl",\n  "Saw",\n  "Cup",\n  "Hat",\n  "Pen",\n  "Map",\n];',
        "1\n00:00:01,000 --> 00:00:02,000\nHello there.",
        "1.5,2.5\n3.5,4.5",
        "It was late in the year when we came home\nand there was nobody at all to let us in",
    ],
)
def test_a_file_that_is_plainly_no_deck_is_refused(source):
    with pytest.raises(DeckError, match="does not look like a deck"):
        read(source)


@pytest.mark.parametrize(
    ("cell", "word"),
    [
        ("<b>Owl</b>", "Owl"),
        ('<div class="a">Barn</div><div>owl&nbsp;</div>', "Barn owl"),
        ("Fish &amp;amp; chips", "Fish & chips"),
        ("<ruby>猫<rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>", "猫"),
        ("<!--StartFragment--><o:p>Owl</o:p>", "Owl"),
        ("Caf&eacute; &#x2615;", "Café ☕"),
        *((text, text) for text in ("R&D", "List<T>", "<div>", "a <b and c> d", "Q&A;")),
    ],
)
def test_html_is_taken_out_and_other_text_stays(cell, word):
    rows = [["hint", "word", "aliases"], ["A", cell, "B &amp; C<br>D"]]
    for data in (as_csv(rows), as_json([dict(zip(*rows, strict=True))])):
        assert read(data).cards == [WordCard("A", word, ("B & C", "D"))]


@pytest.mark.parametrize(
    ("word", "cell", "count"),
    [
        ("The Good, the Bad and the Ugly", "Il buono, il brutto, il cattivo", 1),
        ("GBU", "The Good, the Bad and the Ugly", 1),
        ("EWF", "Earth, Wind & Fire", 1),
        ("RnB", "R&B, Rhythm and Blues", 2),
        ("Monsters Inc", "Monsters, Inc.", 1),
        ("Paris", "Paris, France", 1),
        ("I, Robot", "I, Robots|Robot", 2),
        ("Tiger", "Tiger, Tigers", 2),
        ("Polar bear", "Polar bears, Ice bear", 2),
    ],
)
def test_a_comma_does_not_make_part_of_a_title_an_alias(word, cell, count):
    (card,) = read(as_csv([["hint", "word", "aliases"], ["A", word, cell]])).cards
    assert len(card.aliases) == count


@pytest.mark.parametrize(
    ("words", "pictures", "inspirations"),
    [
        ("catégorie;mot;pluriel;synonymes", "photo;légende", "texte;forme;exemple;règle;quantité"),
        ("pista;palabra;plurales;sinónimos", "imagen;leyenda", "texto;tipo;ejemplo;regla;cantidad"),
        ("Thema;Wort;Mehrzahl;Synonyme", "Datei;Beschreibung", "Text;Typ;Beispiel;Regel;Anzahl"),
        ("тема;слово;варианты;синонимы", "фото;подпись", "текст;форма;пример;правило;количество"),
        ("类别;词语;别名;同义词", "照片;描述", "文本;形式;例子;规则;数量"),
    ],
)
def test_every_field_may_be_named_in_another_language(words, pictures, inspirations):
    assert read(f"{words}\nA;B;C;D").cards == [WordCard("A", "B", ("C",), ("D",))]
    assert read(f"{pictures}\nhttps://example.org/a;Owl", "pictures").cards[0].description == "Owl"
    found = read(f"{inspirations}\nSay;typed;Owl;words;1", "inspirations")
    assert found.cards == [Inspiration("i1", "Say", "typed", "Owl", ClueRule("words", 1))]
    assert found.warnings == []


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
        [["Animals", "Octopus"], ["Food", "Pizza"], ["Sport", "Tennis"]],
        [["Clothes", "Jeans"], ["Tools", "Pliers"], ["Fruits", "Fig"]],
        [["City", "Paris"], ["Food", "pizza"], ["Tool", "saw"]],
        [["鸟，会飞", "猫头鹰"], ["工具，硬", "锤子"]],
        [["Film", "Sex, Lies, and Videotape"], ["Film", "Elf"]],
    ],
    ids=lambda rows: rows[0][0],
)
def test_cards_that_resemble_another_layout_stay_cards(rows):
    assert pairs(read(as_csv(rows))) == [tuple(row) for row in rows]


def test_with_a_hint_one_short_line_is_a_list():
    assert pairs(read("Owl,Wren", hint="A")) == [("A", "Owl"), ("A", "Wren")]


def test_a_list_of_titles_keeps_its_commas_and_colons():
    titles = ["Jaws", "Alien: Covenant", "I, Robot", "1. FC Köln", "Up", "C#", "Heat"]
    assert [card.word for card in read("\n".join(titles)).cards] == titles


@pytest.mark.parametrize("separator", [",", ", ", "\t", " "])
def test_a_line_may_hold_thousands_of_words(separator):
    words = ["topic", "name", *(f"w{n}" for n in range(2_000))]
    assert [card.word for card in read(separator.join(words)).cards] == words


def test_words_with_their_forbidden_words_are_read_with_layout_rows():
    few = {"Owl": ["night", "hoot"], "Saw": ["cut"]}
    assert pairs(read(as_json(few), layout="rows", hint="A")) == [("A", "Owl"), ("A", "Saw")]


@pytest.mark.parametrize(
    ("names", "length"),
    [
        ("Birds Tools Drinks Cities Circus Weather", 4),
        ("Animal Food Sport", 3),
        ("Tiere Berufe Essen", 3),
        ("Животные Еда Цирк", 3),
        ("Ocean Circus Winter", 8),
        ("Ocean Tools", 2),
    ],
)
def test_names_are_hints_if_they_read_like_topics_or_their_lists_are_long(names, length):
    groups = {name: [name + end for end in MANY[:length]] for name in names.split()}
    for data in (as_json(groups), lines(groups, "{}: {}")):
        assert {card.hint for card in read(data).cards} == {*groups}


@pytest.mark.parametrize(
    ("header", "rows"),
    [
        ("Sort,Beast", "Bird,Owl Bird,Jay Bird,Emu Fish,Cod Fish,Eel Fish,Ray"),
        ("Beast,Sort", "Owl,Bird Jay,Bird Emu,Bird Cod,Fish Eel,Fish Ray,Fish"),
        ("Beast,Score", "Owl,3 Jay,1 Emu,2"),
        ("Sort,Beast,Rating", "Bird,Owl,easy Bird,Jay,hard Fish,Cod,easy"),
    ],
)
def test_an_unknown_header_is_left_out_if_it_is_unlike_the_cards(header, rows):
    body = rows.replace(" ", "\n")
    reading = read(f"{header}\n{body}")
    assert reading.cards == read(body).cards
    assert any("Row 1 is left out: it looks like a header" in each for each in reading.warnings)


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
        "name,url\nOwl,https://example.org/1.png",
        '[{"id": 7, "title": "Owl", "image": "https://example.org/1.png"}]',
    ],
)
def test_pictures_with_no_description_column_are_described_by_their_names(source):
    reading = read(source, "pictures")
    assert [card.description for card in reading.cards] == ["Owl"]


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
