"""Master Word: winning, losing, the comparison of words, and the Guide's last word."""

import pytest

from parlour_server.sessions.play.replay import replay
from tests.games.tables import BO, CY, DI, GUIDE, WordTable, refused

SOLVED = True, "solved", "master_fox"
WORD_ON_CLUE = False, "word_on_clue", None
OUT_OF_SOLUTIONS = False, "out_of_solutions", None


@pytest.fixture
def tiger():
    return WordTable()


def test_the_publishers_worked_example(tiger):
    tiger.play_round("Mammal", "Land", "Aquatic", tokens=2)
    tiger.play_round("Amphibian", "Reptile", "Lays eggs", tokens=0)
    _, can_swim, _ = tiger.play_round("Lives in water", "Can swim", "Smaller than dog", tokens=1)
    tiger.play_round("Polar bear", "Predator", "Europe", tokens=1)
    tiger.send(GUIDE, "joker", card=can_swim)
    tiger.play_round("Feline", "Spots/stripes", "Jungle", tokens=3)
    tiger.clue(BO, "Panther")
    tiger.solution(CY, "Tiger")
    assert tiger.result == (True, "solved", "bloodhound")
    assert [row.tokens for row in tiger.public.rows] == [2, 0, 1, 1, 3, None]
    *_, last = replay(tiger.record(), tiger.game)
    assert last.state.rows == tiger.public.rows


def test_a_solution_wins_the_moment_it_shows_the_word_even_in_an_unfinished_row(tiger):
    tiger.reach_round(2).solution(CY, "Tiger")
    assert (tiger.result, len(tiger.row), tiger.view(BO).deadline) == (SOLVED, 1, None)
    with refused(409, "wrong_phase"):
        tiger.clue(BO)


@pytest.mark.parametrize(
    ("number", "rank"),
    [(2, "master_fox"), (4, "master_fox"), (5, "bloodhound"), (6, "bloodhound"), (7, "eagle_eye")],
)
def test_the_rank_follows_the_round(tiger, number, rank):
    tiger.reach_round(number).solution(BO, "Tiger")
    assert tiger.result == (True, "solved", rank)


@pytest.mark.parametrize("number", [1, 7])
def test_the_word_on_a_clue_card_loses(tiger, number):
    tiger.reach_round(number).clue(BO, "Tiger")
    assert tiger.result == WORD_ON_CLUE


def test_there_are_three_solutions_for_the_whole_game_and_the_third_wrong_one_loses(tiger):
    for number, left in ((2, 3), (3, 2), (5, 1)):
        assert (tiger.reach_round(number).public.solutions_left, tiger.result) == (left, None)
        tiger.solution(BO, "Lion")
    assert (tiger.public.solutions_left, tiger.result) == (0, OUT_OF_SOLUTIONS)


def test_the_third_solution_can_still_win(tiger):
    tiger.reach_round(2)
    for seeker, text in ((BO, "Lion"), (CY, "Puma"), (DI, "Tiger")):
        tiger.solution(seeker, text)
    assert tiger.result == SOLVED


def test_clues_may_be_placed_in_round_7_which_ends_and_loses_when_its_tokens_are_placed(tiger):
    tiger.reach_round(7).fill_row()
    assert (tiger.public.phase, tiger.result) == ("guide", None)
    tiger.send(GUIDE, "tokens", count=3)
    assert (tiger.public.round, tiger.result) == (7, (False, "out_of_rounds", None))


SAME_WORDS = [
    ("Straße", "STRASSE"),
    ("Café", "Cafe\u0301"),
    ("Café", "cafe"),
    ("Ice cream", "ice-cream!"),
    ("Ice cream", "icecream"),
    ("Moon", "the moon"),
    ("The Moon", "moon"),
    ("🐯", "🐯"),
    ("Hund", "der Hund"),
    ("Ёлка", "елка"),
    ("ネコ", "ねこ"),
    ("Hide-and-seek", "hide & seek"),
]


@pytest.mark.parametrize(("word", "typed"), SAME_WORDS)
def test_words_are_compared_without_case_form_accents_punctuation_spacing_or_article(word, typed):
    solved, spoiled = WordTable.with_card(word), WordTable.with_card(word)
    solved.solution(BO, typed)
    spoiled.clue(BO, typed)
    assert (solved.result, spoiled.result) == (SOLVED, WORD_ON_CLUE)


def test_a_cards_other_forms_count_as_the_word(tiger):
    tiger.reach_round(2).solution(BO, "tigers")
    assert tiger.result == SOLVED


@pytest.mark.parametrize(
    ("number", "clue", "solution"),
    [
        (200, "Works in a barber shop", "barber"),
        (90, "Has woods", "the woods"),
        (133, "Like a spade", "Spades"),
        (206, "Chemist", "chemist"),
        (57, "Can swim", "swim"),
    ],
)
def test_a_synonym_wins_as_a_solution_and_never_loses_a_clue(number, clue, solution):
    table = WordTable(first_card=number).reach_round(2)
    table.clue(BO, clue)
    assert table.result is None
    table.solution(CY, solution)
    assert table.result == SOLVED


def test_a_guides_own_synonyms_are_secret_safe_on_a_clue_and_refused_in_a_question():
    table = WordTable.with_card("Sofa", "Sofas", synonyms=["Couch"])
    assert (table.sees(GUIDE).synonyms, table.sees(BO).synonyms) == (("Couch",), ())
    card, *_ = table.fill_row("Couch")
    with refused(422, "word_in_question"):
        table.send(GUIDE, "ask", card=card, text="A leather couch?")
    table.send(GUIDE, "tokens", count=1)
    table.solution(BO, "couch")
    assert (table.result, table.public.synonyms) == (SOLVED, ("Couch",))


@pytest.mark.parametrize(
    ("hint", "word", "warned"),
    [("A kind of panda", "Panda", True), ("一种熊猫", "熊猫", True), ("Category", "Cat", False)],
)
def test_only_the_guide_is_warned_of_a_hint_that_holds_the_word(hint, word, warned):
    table = WordTable(begin=False)
    table.send(GUIDE, "write_card", hint=hint, word=word)
    assert (table.sees(GUIDE).hint_shows_word, table.sees(BO).hint_shows_word) == (warned, False)
    table.send(GUIDE, "begin")
    assert not table.public.hint_shows_word


@pytest.mark.parametrize(
    ("word", "clue"), [("Dé", "jeu de société"), ("Roundabout", "open round about 9")]
)
def test_a_clue_loses_only_with_the_words_own_accents_and_no_words_joined(word, clue):
    table = WordTable.with_card(word)
    table.clue(BO, clue)
    assert table.result is None
    table.clue(CY, f"like a {word}")
    assert table.result == WORD_ON_CLUE


@pytest.mark.parametrize(("word", "typed"), [("Dừa", "dứa"), ("かき", "かぎ"), ("🐯", "🦁")])
def test_another_letter_or_another_emoji_is_another_word(word, typed):
    table = WordTable.with_card(word)
    table.solution(BO, typed)
    table.clue(CY, typed)
    assert table.result is None


def test_a_solution_never_loses_by_containing_the_word(tiger):
    card = tiger.reach_round(2).solution(BO, "tiger or lion")
    assert (tiger.result, tiger.public.solutions_left) == (None, 2)
    with refused(422, "no_such_card"):
        tiger.send(GUIDE, "foul", card=card)


@pytest.mark.parametrize(
    ("card", "field"),
    [
        ({"word": "?!"}, "word"),
        ({"synonyms": ["&"]}, "synonyms"),
        ({"aliases": ["Oaks", "..."]}, "aliases"),
        ({"hint": " "}, "hint"),
    ],
)
def test_a_word_with_nothing_left_to_compare_is_refused_as_a_master_word(card, field):
    with refused(422, "invalid_text") as refusal:
        WordTable(begin=False).send(GUIDE, "write_card", **{"hint": "Tree", "word": "Oak"} | card)
    assert refusal.value.field == field


@pytest.mark.parametrize("text", ["bigger than a tiger", "hunted by TIGERS"])
def test_a_clue_that_contains_a_form_of_the_word_is_accepted_and_loses(tiger, text):
    tiger.clue(BO, text)
    assert (tiger.row[0].text, tiger.result) == (text, WORD_ON_CLUE)


def test_a_clue_is_safe_unless_the_word_is_in_it_as_whole_words():
    table = WordTable.with_card("Cat")
    table.clue(BO, "category")
    assert table.result is None


def test_in_scripts_without_spaces_only_an_equal_clue_loses():
    table = WordTable.with_card("猫")
    table.clue(BO, "熊猫")
    assert table.result is None
    table.clue(CY, "猫")
    assert table.result == WORD_ON_CLUE


@pytest.mark.parametrize("row_is_full", [False, True])
def test_accept_makes_a_solution_of_the_current_row_a_win(tiger, row_is_full):
    typo = tiger.reach_round(5).solution(BO, "Tigre")
    if row_is_full:
        tiger.fill_row()
    with refused(403, "wrong_role"):
        tiger.send(BO, "accept", card=typo)
    tiger.send(GUIDE, "accept", card=typo)
    assert tiger.result == (True, "solved", "bloodhound")


@pytest.mark.parametrize("row_is_full", [False, True])
def test_foul_makes_a_clue_of_the_current_row_a_loss(tiger, row_is_full):
    card = tiger.clue(BO, "Tigerish")
    if row_is_full:
        tiger.fill_row()
    tiger.send(GUIDE, "foul", card=card)
    assert tiger.result == WORD_ON_CLUE


def test_accept_and_foul_reach_no_earlier_row_and_no_other_kind_of_card(tiger):
    tiger.reach_round(2).solution(BO, "Lion")
    old_solution, old_clue, _ = tiger.play_round()
    tiger.send(BO, "pass")
    blank, clue = tiger.row[0].id, tiger.clue(CY)
    for verb, cards in (("accept", (old_solution, clue, blank)), ("foul", (old_clue, blank))):
        for card in cards:
            with refused(422, "no_such_card"):
                tiger.send(GUIDE, verb, card=card)


@pytest.mark.parametrize(
    ("word", "typed", "is_slip"),
    [
        *(("Tiger", text, True) for text in ("Tigre", "Tigger", "Tger", "Tiher", "itger")),
        ("Tiger", "The tigre!", True),
        ("Polar bear", "Polarbaer", True),
        ("Kaleidoscope", "Caleidascope", True),
        ("Dừa", "dứa", True),
        ("Тигр", "Тигор", True),
        ("Tiger", "Tuber", False),
        ("Tiger", "tiger or lion", False),
        ("Kaleidoscope", "Telescope", False),
        ("虎", "猫", False),
    ],
)
def test_a_third_solution_within_a_typing_slip_goes_to_the_guide(word, typed, is_slip):
    table = WordTable.with_card(word)
    *_, third = (table.solution(*each) for each in ((BO, "Lion"), (CY, "Puma"), (DI, typed)))
    assert table.result == (None if is_slip else OUT_OF_SOLUTIONS)
    if is_slip:
        assert (table.public.phase, table.view(BO).deadline) == ("verdict", None)
        table.send(GUIDE, "accept", card=third)
        assert table.result == SOLVED


def test_a_slip_counts_anywhere_in_the_last_row_and_in_no_earlier_one():
    for same_row in (True, False):
        table = WordTable.with_card("Sofa", synonyms=["Couch"])
        table.solution(BO, "Cuoch")
        if not same_row:
            table.play_round()
        table.solution(CY, "Bed")
        table.solution(DI, "Chair")
        assert table.public.phase == ("verdict" if same_row else "over")


def test_confirm_defeat_is_off_by_default(tiger):
    *_, third = tiger.three_wrong_solutions()
    assert tiger.result == OUT_OF_SOLUTIONS
    with refused(409, "wrong_phase"):
        tiger.send(GUIDE, "accept", card=third)


def test_with_confirm_defeat_a_third_wrong_solution_opens_a_verdict_with_no_timer():
    table = WordTable(5, confirm_defeat=True)
    table.three_wrong_solutions()
    table.seconds_pass(1000)
    assert (table.public.phase, table.view(BO).deadline) == ("verdict", None)
    assert (table.public.word, table.waiting_for) == (None, [GUIDE])
    with refused(409, "wrong_phase"):
        table.solution("p5", "Tiger")


@pytest.mark.parametrize(("verb", "result"), [("accept", SOLVED), ("reject", OUT_OF_SOLUTIONS)])
def test_in_a_verdict_the_guides_only_moves_are_to_accept_or_reject(verb, result):
    table = WordTable(confirm_defeat=True)
    *_, third = table.three_wrong_solutions()
    assert table.offered(GUIDE) == {"accept", "reject"}
    with refused(409, "wrong_phase"):
        table.send(GUIDE, "joker", card=table.public.rows[0].cards[0].id)
    with refused(409, "wrong_phase"):
        table.send(GUIDE, "tokens", count=0)
    table.send(GUIDE, verb, card=third)
    assert table.result == result


def test_in_a_verdict_the_guide_may_accept_any_solution_of_that_row():
    table = WordTable(confirm_defeat=True).reach_round(2)
    earlier = table.solution(BO, "Lion")
    table.play_round()
    clue, typo, third = table.clue(BO), table.solution(CY, "Tigger"), table.solution(DI, "Leopard")
    offers = {
        o.type: o.fields["card"]["enum"] for o in table.view(GUIDE).actions if "card" in o.fields
    }
    assert offers == {"master_word.accept": [typo, third], "master_word.reject": [third]}
    for verb, card in (("accept", earlier), ("accept", clue), ("reject", typo)):
        with refused(422, "no_such_card"):
            table.send(GUIDE, verb, card=card)
    table.send(GUIDE, "accept", card=typo)
    assert table.result == SOLVED


def test_there_is_nothing_to_reject_outside_a_verdict(tiger):
    card = tiger.reach_round(2).solution(BO, "Lion")
    with refused(409, "wrong_phase"):
        tiger.send(GUIDE, "reject", card=card)
