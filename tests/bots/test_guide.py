"""Master Word's Guide."""

from statistics import mean

import pytest

from benchmarks.understanding import CLUES, WORDS, odds, read
from parlour_sdk import CannotPlay
from parlour_sdk.bots import play, run
from parlour_sdk.games.master_word.practice import guide
from parlour_sdk.games.master_word.practice.facts import things_named
from parlour_sdk.games.master_word.practice.judge import judge
from tests.bots.tables import bot, master_word, moves, place


def earns_token(word, clue, source):
    topic, thing = things_named(word)[0]
    return guide.earns_token(judge(clue, topic, source)[thing])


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


@pytest.mark.parametrize(
    ("word", "true", "false"),
    [
        ("Hairdresser", "makes you look great", "makes bread"),
        ("Hairdresser", "chops your hair off", "chops up meat"),
        ("Kaleidoscope", "goes round to show patterns", "goes round your waist"),
        ("Hairdresser", "on their feet, standing all day", "drives around all day"),
    ],
)
def test_a_clue_that_only_starts_like_a_fact_earns_no_token(word, true, false, source):
    assert earns_token(word, true, source) and not earns_token(word, false, source)


def test_few_clues_about_unknown_things_earn_a_token_and_most_true_ones_do(source):
    hints = ("Animal", "Job", "Toy or game", "In the kitchen", "Vehicle")

    def share(folder, label):
        rows = read(CLUES / "development" / folder / "guide.tsv")
        # Each Hint takes the model a second.
        some = [row for row in rows if WORDS[row[0]].hint in hints and row[2] == label]
        return mean(guide.earns_token(odds(word, clue, source)) for word, clue, _ in some)

    assert share("unknown", "no") < 1 / 6 and share("everyday", "yes") > 3 / 4


def test_what_it_cannot_judge_gets_no_token_and_no_question(client):
    al, *seekers = master_word(client)
    place(seekers, "Has fur", "Zxqv blorp", "Starts with T", "Has wings")
    assert moves(al, bot()) == [{"type": "master_word.tokens", "count": 1}]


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
    hint = "Job" if word == "Hairdresser" else "Animal"
    al, *seekers = master_word(client, hint, word, synonyms=["Barber"])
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


@pytest.mark.parametrize("card", ["Planet,Quaoar", "Country,Onion", "Company,Apple"])
def test_play_stops_at_a_word_that_it_does_not_know_in_that_sense(client, card):
    options = {"deck": client.upload_deck(f"{card}\n".encode()).id}
    with pytest.raises(CannotPlay, match="Use the built-in deck") as raised:
        play("master_word", [bot(), bot(), bot()], options=options, client=client)
    assert card.split(",")[1] not in str(raised.value)


def test_it_plays_anybodys_card_with_a_word_that_it_knows(client):
    options = {"deck": client.upload_deck(b"Pet,Dog\n").id}
    assert play("master_word", [bot(), bot(), bot()], options=options, client=client).record


def test_run_scores_no_row_for_an_unknown_word_that_it_takes_over(client):
    al, *seekers = master_word(client, "Planet", "Quaoar")
    place(seekers, "Round")
    with pytest.raises(CannotPlay):
        run(al, bot())
    assert al.view().state.rows[0].tokens is None
