"""What is added to Master Word's cards: questions, answers, marks and the Joker."""

import pytest

from tests.games.tables import BO, CY, DI, GUIDE, WordTable, refused


@pytest.fixture
def tiger():
    return WordTable()


def test_the_guide_may_ask_what_a_card_means_and_its_writer_answers(tiger):
    card = tiger.clue(BO)
    with refused(409, "wrong_phase"):
        tiger.send(GUIDE, "ask", card=card, text="How large?")
    tiger.fill_row()
    with refused(422, "no_such_card"):
        tiger.send(BO, "answer", card=card, text="Unasked")
    tiger.send(GUIDE, "ask", card=card, text="How large?")
    with refused(403, "wrong_role"):
        tiger.send(CY, "answer", card=card, text="Very")
    tiger.send(BO, "answer", card=card, text="Like a sofa")
    assert (tiger.row[0].question, tiger.row[0].answer) == ("How large?", "Like a sofa")


def test_a_new_question_replaces_the_last_and_the_guide_need_not_wait_for_the_answer(tiger):
    card, *_ = tiger.fill_row()
    tiger.send(GUIDE, "ask", card=card, text="How large?")
    tiger.send(BO, "answer", card=card, text="Very")
    tiger.send(GUIDE, "ask", card=card, text="In metres?")
    assert (tiger.row[0].question, tiger.row[0].answer) == ("In metres?", None)
    tiger.send(GUIDE, "tokens", count=1)
    tiger.send(BO, "answer", card=card, text="Three")
    assert tiger.public.rows[0].cards[0].answer == "Three"


def test_an_answer_is_taken_while_the_guide_weighs_the_third_solution():
    table = WordTable(confirm_defeat=True)
    card, *_ = table.fill_row()
    table.send(GUIDE, "ask", card=card, text="How large?")
    table.send(GUIDE, "tokens", count=1)
    table.three_wrong_solutions()
    assert (table.public.phase, "answer" in table.offered(BO)) == ("verdict", True)
    table.send(BO, "answer", card=card, text="Very")
    assert table.public.rows[0].cards[0].answer == "Very"


def test_seekers_share_yes_and_no_marks_which_bind_nobody(tiger):
    card, *_ = tiger.play_round(tokens=1)
    for seeker, mark in ((CY, "yes"), (BO, None), (DI, "no")):
        tiger.send(seeker, "mark", card=card, mark=mark)
        assert tiger.sees(BO).rows[0].cards[0].mark == mark
    with refused(403, "wrong_role"):
        tiger.send(GUIDE, "mark", card=card, mark="yes")
    tiger.send(GUIDE, "joker", card=card)
    assert tiger.public.joker_used


@pytest.mark.parametrize("phase", ["seekers", "guide"])
def test_the_joker_moves_a_token_of_any_scored_row_at_any_time(tiger, phase):
    _, card, _ = tiger.play_round(tokens=2)
    tiger.reach_round(4)
    if phase == "guide":
        tiger.fill_row()
    before = tiger.view(BO)
    with refused(403, "wrong_role"):
        tiger.send(BO, "joker", card=card)
    tiger.send(GUIDE, "joker", card=card)
    after = tiger.view(BO)
    assert [card.joker for card in after.state.rows[0].cards] == [False, True, False]
    assert (after.step, after.deadline, after.state.phase) == (before.step, before.deadline, phase)


def test_the_jokers_row_keeps_its_total(tiger):
    tiger.send(GUIDE, "joker", card=tiger.play_round(tokens=2)[0])
    assert tiger.public.rows[0].tokens == 2


def test_the_joker_is_played_once_a_game(tiger):
    first, second, _ = tiger.play_round(tokens=3)
    tiger.send(GUIDE, "joker", card=first)
    with refused(409, "nothing_left"):
        tiger.send(GUIDE, "joker", card=second)
    assert "joker" not in tiger.offered(GUIDE)


def test_the_joker_needs_a_row_with_a_token_and_a_card_that_is_not_blank(tiger):
    tokenless, *_ = tiger.play_round(tokens=0)
    tiger.send(BO, "pass")
    blank, *_ = tiger.play_round(tokens=1)
    unscored = tiger.clue(BO)
    for card in (tokenless, blank, unscored):
        with refused(422, "no_such_card"):
            tiger.send(GUIDE, "joker", card=card)
