"""Who sees and says what in Master Word."""

import pytest

from tests.games.tables import BO, CY, DI, GUIDE, WordTable, refused


def chat_read_by(table, reader):
    return [message.text for message in table.messages(reader)]


def test_until_the_game_is_over_only_the_guide_sees_the_word_its_forms_and_the_number():
    table = WordTable(first_card=277, begin=False, confirm_defeat=True)
    card = table.sees(GUIDE)
    assert (card.number, bool(card.word)) == (277, True)

    def check(phase):
        assert (table.public.phase, table.sees(GUIDE).word) == (phase, card.word)
        for viewer in (BO, CY, DI, table.spectator):
            sent = table.text_sent_to(viewer)
            assert not [form for form in (card.word, *card.aliases, "277") if form in sent]

    check("setup")
    table.send(GUIDE, "begin")
    check("seekers")
    table.fill_row()
    check("guide")
    table.three_wrong_solutions()
    check("verdict")


def test_everybody_sees_the_card_once_the_game_is_over():
    table = WordTable()
    table.lose()
    for viewer in (BO, table.spectator):
        state = table.sees(viewer)
        assert (state.word, state.number, "Tigers" in state.aliases) == ("Tiger", 1, True)


def test_nobody_else_sees_the_hint_until_the_guide_begins():
    table = WordTable(begin=False)
    assert [v for v in (*table.players, table.spectator) if table.sees(v).hint] == [GUIDE]
    table.send(GUIDE, "begin")
    assert {table.sees(viewer).hint for viewer in (*table.players, table.spectator)} == {"Animal"}


def test_a_host_who_is_a_seeker_and_a_spectator_see_what_any_seeker_does():
    table = WordTable(sides=["seekers", "guide", None, None]).reach_round(2)
    assert table.sees("p1") == table.public == table.sees(CY) != table.sees("p2")


def test_everything_that_is_placed_in_a_row_is_public():
    table = WordTable().reach_round(2)
    table.solution(BO, "Lion")
    table.clue(CY, "Striped")
    (rows,) = {table.sees(viewer).rows for viewer in (*table.players, table.spectator)}
    assert [(card.player, card.text) for card in rows[1].cards] == [(BO, "Lion"), (CY, "Striped")]


def test_an_aborted_game_does_not_show_its_word():
    table = WordTable()
    table.host("abort")
    assert "Tiger" not in table.text_sent_to(BO)


def test_the_guide_cannot_chat_while_the_game_runs():
    table = WordTable(start=False)
    table.say(GUIDE, "Ready?")
    table.host("start")
    for next_phase in (lambda: table.send(GUIDE, "begin"), table.fill_row):
        with refused(403, "wrong_role"):
            table.say(GUIDE)
        next_phase()
    with refused(403, "wrong_role"):
        table.say(GUIDE, channel="side")
    table.send(GUIDE, "foul", card=table.row[0].id)
    table.say(GUIDE, "Sorry")
    assert chat_read_by(table, BO) == ["Ready?", "Sorry"]


def test_the_guide_reads_only_the_channel_all():
    table = WordTable()
    table.say(BO, "For all")
    table.say(CY, "Between us", channel="side")
    assert chat_read_by(table, GUIDE) == ["For all"]
    assert chat_read_by(table, DI) == ["For all", "Between us"]


@pytest.mark.parametrize(
    ("word", "question"),
    [("Tiger", "As large as a TIGER?"), ("Tiger", "Like big cats?"), ("猫", "比猫大吗")],
)
def test_a_guides_question_that_contains_the_word_is_refused(word, question):
    table = WordTable.with_card(word, "Big cats")
    card, *_ = table.fill_row()
    with refused(422, "word_in_question"):
        table.send(GUIDE, "ask", card=card, text=question)
    assert table.row[0].question is None


def test_seekers_chat_and_answers_are_never_compared_with_the_word():
    table = WordTable()
    card, *_ = table.fill_row()
    table.say(CY, "Tiger")
    table.send(GUIDE, "ask", card=card, text="How large?")
    table.send(BO, "answer", card=card, text="Tiger")
    assert (table.row[0].answer, chat_read_by(table, DI)) == ("Tiger", ["Tiger"])
    assert table.result is None
