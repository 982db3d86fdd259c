"""Master Word's Guide."""

import pytest

from parlour_sdk.games.master_word.practice import guide
from parlour_sdk.games.master_word.practice.judge import judge
from tests.bots.tables import bot, master_word, moves, place


def earns_token(word, clue, source):
    topic, thing = guide.recognise("", [word])
    odds = judge(clue, topic, source)[thing]
    return None if guide.is_unclear(odds) else guide.earns_token(odds)


# A word, Clues that are true of it, and Clues that are false.
UNDERSTOOD = {
    "plain": ("Tiger", "Has fur; Feline; Lives in Asia; It has STRIPES!", "Lays eggs; Can fly"),
    "question": ("Tiger", "Is it a mammal?; does it eat meat", "Is it a pet?"),
    "negation": (
        "Tiger",
        "Not a pet; doesn't fly; Can’t fly; No wings; Never lays eggs; Hornless",
        "Not a mammal; isnt dangerous; Has no tail; Legless",
    ),
    "comparison": (
        "Tiger",
        "Smaller than an elephant; Bigger than a dog; Faster than a person; Over 100 kg",
        "Bigger than an elephant; Lighter than a cat; Fits in a pocket; More than four legs",
    ),
    "both": ("Tiger", "Not bigger than a bus", "No heavier than a rabbit"),
    "loosely": ("Tiger", "bigger then me; As big as a horse", "goes in a handbag"),
    "too": ("Piano", "Too heavy to carry", "Too soft to make a sound"),
    "without": ("Heart", "You'd die without it; Can't live without it", "Without muscles"),
    "look-alikes": ("Rabbit", "Hunted; Has a spine", "Hunts; Made of wood; Has spines"),
    "age": ("Telephone", "Invented before 1900", "Over 500 years old"),
    "and, or": ("Tiger", "Striped or spotted; Big, but not grey", "Striped and harmless"),
    "typo": ("Tiger", "Carnivoer; Has strpies; mamal", "Has fethers"),
    "property": (
        "Scissors",
        "is made of metal; used for cutting; is sharp",
        "has legs; is edible; made of wood",
    ),
}


@pytest.mark.parametrize("kind", UNDERSTOOD)
def test_a_clue_is_understood(kind, source):
    word, true, false = UNDERSTOOD[kind]
    expected = dict.fromkeys(true.split("; "), True) | dict.fromkeys(false.split("; "), False)
    assert {clue: earns_token(word, clue, source) for clue in expected} == expected


def test_the_model_understands_words_that_the_facts_lack(with_model):
    assert earns_token("Tiger", "Sumatran", with_model)


@pytest.mark.parametrize("clue", ["", "?!", "虎", "not", "not " * 50, "q," * 100, "9" * 200])
def test_nonsense_earns_no_token(clue, source):
    assert not earns_token("Tiger", clue, source)


def test_it_asks_about_what_it_cannot_judge_and_scores_without_waiting(client):
    al, *seekers = master_word(client)
    place(seekers, "Has fur", "Zxqv blorp", "Starts with T", "Has wings")
    *asked, scored = moves(al, bot())
    first = al.view().state.rows[0]
    assert [move["card"] for move in asked] == [card.id for card in first.cards[1:3]]
    assert "cannot judge" in first.cards[1].question and first.cards[1].answer is None
    assert scored == {"type": "master_word.tokens", "count": 1}


def test_its_question_never_holds_the_word(client):
    al, *seekers = master_word(client, "Job", "Magistrate", synonyms=["Judge"])
    place(seekers, "Zxqv")
    assert [move["type"] for move in moves(al, bot())] == ["master_word.ask", "master_word.tokens"]


@pytest.mark.parametrize(
    ("word", "typed", "wins"),
    [
        ("Tiger", "tigre", True),
        ("Elephant", "Elefant", True),
        ("Hairdresser", "Barbr", True),
        ("Tiger", "Liger", False),
        ("Bat", "Cat", False),
        ("Mouse", "Horse", False),
        ("Tiger", "🐯", False),
    ],
)
def test_it_accepts_a_typo_but_not_another_word(client, word, typed, wins):
    al, *seekers = master_word(client, word=word, synonyms=["Barber"])
    place(seekers)
    al.tokens(0)
    place(seekers, f"{typed}!")
    moves(al, bot())
    assert (al.view().status == "finished") == wins


def test_it_plays_the_joker_on_a_true_clue_of_a_mixed_row(client):
    al, *seekers = master_word(client)
    for _ in range(3):
        place(seekers, "Has wings", "Has stripes", "Lays eggs")
        moves(al, bot())
    cards = [card for row in al.view().state.rows for card in row.cards]
    assert [card.text for card in cards if card.joker] == ["Has stripes"]


@pytest.mark.parametrize(
    ("card", "kept"), [("Pet,Dog", True), ("Planet,Quaoar", False), ("Country,Onion", False)]
)
def test_it_swaps_a_card_only_if_it_does_not_know_the_word_in_that_sense(client, card, kept):
    deck = client.upload_deck(f"{card}\n".encode())
    al = client.master_word.create("Al", side="guide", deck=deck.id)
    for name in ("Bo", "Cy"):
        client.master_word.join(al.code, name)
    al.start()
    moves(al, bot())
    state = al.view().state
    assert state.phase == "seekers" and (state.word == card.split(",")[1]) == kept
