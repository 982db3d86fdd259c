"""Master Word: set-up, and the two phases of a round."""

from datetime import timedelta

import pytest

from tests.games.tables import BO, CY, DI, GUIDE, WordTable, refused


@pytest.fixture
def tiger():
    return WordTable()


def test_master_word_is_for_three_to_six():
    with refused(409, "too_few_players"):
        WordTable(2)
    with refused(409, "full"):
        WordTable(7)


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_there_is_one_guide_and_the_rest_are_seekers(players):
    table = WordTable(players)
    assert (table.with_role("guide"), table.with_role("seeker")) == ([GUIDE], table.players[1:])


def test_the_guide_is_whoever_chose_it_or_else_the_first_without_a_side():
    assert WordTable(sides=[None, None, "guide"]).public.guide == CY
    assert WordTable(sides=["seekers", None, None]).public.guide == BO


@pytest.mark.parametrize("sides", [["guide", "guide", None], ["seekers"] * 3])
def test_a_table_with_two_guides_or_none_cannot_start(sides):
    with refused(409, "illegal_sides"):
        WordTable(sides=sides)


def test_set_up_is_round_0_with_no_timer_and_waits_for_the_guide():
    table = WordTable(begin=False)
    assert (table.public.phase, table.public.round, table.public.rows) == ("setup", 0, ())
    assert (table.view(BO).deadline, table.waiting_for) == (None, [GUIDE])
    with refused(409, "wrong_phase"):
        table.clue(BO)


def test_the_guide_may_change_the_card_until_the_hint_is_announced():
    table = WordTable(begin=False)
    with refused(403, "wrong_role"):
        table.send(BO, "change_card")
    table.send(GUIDE, "change_card")
    table.send(GUIDE, "begin")
    assert (table.sees(GUIDE).word, table.public.hint) == ("Pizza", "Food")
    with refused(409, "wrong_phase"):
        table.send(GUIDE, "change_card")
    with refused(409, "wrong_phase"):
        table.send(GUIDE, "write_card", hint="Tree", word="Oak")


def test_the_guide_may_write_a_card_which_has_no_number():
    card = WordTable.with_card("Oak", "Oaks").sees(GUIDE)
    assert (card.hint, card.word, card.aliases, card.number) == ("Thing", "Oak", ("Oaks",), None)


@pytest.mark.parametrize("players", [4, 5, 6])
def test_each_seeker_places_one_card_in_the_row(players):
    table = WordTable(players)
    table.clue(CY)
    with refused(409, "nothing_left"):
        table.clue(CY)
    with refused(403, "wrong_role"):
        table.clue(GUIDE)
    table.fill_row()
    assert sorted(card.player for card in table.row) == table.players[1:]
    assert (table.public.phase, table.waiting_for) == ("guide", [GUIDE])


def test_with_only_two_seekers_each_places_two():
    table = WordTable(3)
    for seeker in (BO, CY, BO):
        table.clue(seeker)
    with refused(409, "nothing_left"):
        table.clue(BO)
    assert table.waiting_for == [CY]
    table.clue(CY)
    table.send(GUIDE, "tokens", count=4)
    assert [seeker.cards_left for seeker in table.public.seekers] == [2, 2]


def test_clues_may_be_repeated_even_within_a_row(tiger):
    tiger.play_round("Furry", "Furry", "Furry")
    tiger.clue(BO, "Furry")
    assert [card.text for row in tiger.public.rows for card in row.cards] == ["Furry"] * 4


def test_that_a_clue_is_one_idea_about_meaning_is_on_trust(tiger):
    tiger.clue(BO, "Begins with T, and rhymes with Eiger")
    assert (len(tiger.row), tiger.result) == (1, None)


@pytest.mark.parametrize("kind", ["clue", "solution"])
def test_a_card_with_nothing_visible_is_refused(tiger, kind):
    with refused(422, "invalid_text"):
        tiger.reach_round(2).send(BO, kind, text="\u2800 ")


def test_solutions_open_in_round_2(tiger):
    with refused(409, "wrong_phase"):
        tiger.solution(BO, "Tiger")
    assert tiger.offered(BO) == {"clue", "pass"}
    assert "solution" in tiger.reach_round(2).offered(BO)


def test_a_seeker_may_pass_which_places_a_blank(tiger):
    tiger.send(BO, "pass")
    assert [(card.player, card.kind, card.text) for card in tiger.row] == [(BO, "blank", None)]
    assert tiger.waiting_for == [CY, DI]


def test_the_seekers_have_90_seconds(tiger):
    view = tiger.view(BO)
    assert view.deadline - view.now == timedelta(seconds=90)


def test_a_card_is_still_taken_during_the_grace(tiger):
    tiger.seconds_pass(94.9)
    tiger.clue(BO)
    assert [card.kind for card in tiger.row] == ["clue"]


def test_after_the_time_and_the_grace_every_missing_card_is_a_blank():
    table = WordTable(3)
    table.clue(CY)
    table.seconds_pass(95)
    cards = [(card.player, card.kind) for card in table.row]
    assert cards == [(CY, "clue"), (BO, "blank"), (BO, "blank"), (CY, "blank")]
    with refused(409, "wrong_phase"):
        table.clue(BO)


def test_blanks_are_dated_when_they_fell_due_and_the_guide_has_no_timer():
    table = WordTable(seconds=10, grace_seconds=2)
    began = table.view(BO).now
    table.seconds_pass(3600)
    assert (table.public.round, table.public.phase, table.view(BO).deadline) == (1, "guide", None)
    table.send(GUIDE, "tokens", count=0)
    table.lose()
    timeouts = [event.at for event in table.record().actions if event.kind == "timeout"]
    assert timeouts == [began + timedelta(seconds=12)]


def test_with_seconds_null_there_is_no_timer():
    table = WordTable(seconds=None)
    table.seconds_pass(10**6)
    assert (table.public.phase, table.view(BO).deadline) == ("seekers", None)


def test_the_guide_places_the_tokens_all_at_once_when_the_row_is_full(tiger):
    tiger.clue(BO)
    with refused(409, "wrong_phase"):
        tiger.send(GUIDE, "tokens", count=1)
    tiger.fill_row()
    assert tiger.public.rows[0].tokens is None
    with refused(403, "wrong_role"):
        tiger.send(BO, "tokens", count=1)
    tiger.send(GUIDE, "tokens", count=2)
    assert [row.tokens for row in tiger.public.rows] == [2, None]


def test_tokens_are_the_guides_judgement_and_do_not_say_which_cards(tiger):
    tiger.fill_row("Fish", "Green", "Tiny")
    cards = tiger.row
    tiger.send(GUIDE, "tokens", count=2)
    assert tiger.public.rows[0].cards == cards


@pytest.mark.parametrize("blanks", [0, 1, 3])
def test_tokens_number_from_0_to_the_cards_that_are_not_blank(tiger, blanks):
    for seeker in (BO, CY, DI)[:blanks]:
        tiger.send(seeker, "pass")
    tiger.fill_row()
    with refused(422, "too_many_tokens"):
        tiger.send(GUIDE, "tokens", count=4 - blanks)
    tiger.send(GUIDE, "tokens", count=3 - blanks)
    assert tiger.public.round == 2


def test_the_next_round_and_its_timer_begin_at_once(tiger):
    tiger.fill_row()
    tiger.seconds_pass(500)
    tiger.send(GUIDE, "tokens", count=0)
    view = tiger.view(BO)
    assert (view.state.round, view.waiting_for) == (2, [BO, CY, DI])
    assert view.deadline - view.now == timedelta(seconds=90)


def test_a_wrong_solution_counts_as_a_clue(tiger):
    tiger.reach_round(2)
    lion = tiger.solution(BO, "Lion")
    assert (tiger.sees(CY).solutions_left, tiger.waiting_for) == (2, [CY, DI])
    tiger.play_round(tokens=3)
    tiger.send(GUIDE, "joker", card=lion)
    assert (tiger.public.rows[1].tokens, tiger.public.rows[1].cards[0].joker) == (3, True)


def test_step_rises_with_a_phase_and_not_with_a_fellow_seekers_card(tiger):
    step = tiger.view(BO).step
    tiger.clue(BO)
    tiger.clue(CY)
    assert tiger.view(BO).step == step
    tiger.play_round()
    assert tiger.view(BO).step == step + 2
