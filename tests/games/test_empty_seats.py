"""Seats that are left in mid-game, in both games."""

import pytest

from tests.games.tables import BO, CY, DI, GUIDE, MuseTable, WordTable, refused


@pytest.mark.parametrize("kind", [MuseTable, WordTable])
def test_a_seat_that_is_left_stays_vacant_and_everybody_sees_each_change(kind):
    table = kind()

    def seats():
        views = [table.view(viewer) for viewer in ("p1", "p3", table.spectator)]
        (shown,) = {tuple((p.id, p.vacant) for p in view.players) for view in views}
        return dict(shown)

    table.leave("p2")
    table.host("kick", player="p4")
    assert seats() == {"p1": False, "p2": True, "p3": False, "p4": True}
    newcomer = table.replace("p4")
    assert seats() == {"p1": False, "p2": True, "p3": False, newcomer: False}


def test_a_vacant_seekers_cards_become_blanks_once_the_others_have_placed_theirs():
    table = WordTable()
    table.leave(CY)
    for _ in range(2):
        table.clue(BO)
        assert (len(table.row), table.waiting_for) == (1, [DI])
        table.clue(DI)
        assert [(card.player, card.kind) for card in table.row][2:] == [(CY, "blank")]
        table.send(GUIDE, "tokens", count=2)


def test_the_row_closes_when_the_last_seeker_who_owed_a_card_leaves():
    table = WordTable()
    table.clue(BO)
    table.clue(CY)
    table.leave(DI)
    assert (table.public.phase, table.row[-1].kind) == ("guide", "blank")


def test_a_vacant_seat_still_counts_for_how_many_cards_each_seeker_places():
    table = WordTable()
    table.leave(DI)
    assert [seeker.cards_left for seeker in table.reach_round(2).public.seekers] == [1, 1, 1]


def test_with_every_seeker_gone_the_game_waits_for_the_host_or_the_timer():
    table = WordTable(3)
    table.leave(BO)
    table.leave(CY)
    assert (table.public.phase, table.row, table.waiting_for) == ("seekers", (), [GUIDE])
    table.seconds_pass(95)
    assert [card.kind for card in table.row] == ["blank"] * 4


def test_a_new_seeker_has_what_the_seat_had_left_and_what_was_played_keeps_the_old_id():
    table = WordTable(3)
    table.clue(BO)
    table.leave(BO)
    newcomer = table.replace(BO)
    table.clue(newcomer)
    with refused(409, "nothing_left"):
        table.clue(newcomer)
    assert [card.player for card in table.row] == [BO, newcomer]
    assert table.sees(newcomer).word is None


def test_a_newcomer_does_not_answer_for_a_card_that_they_did_not_write():
    table = WordTable()
    card, *_ = table.fill_row()
    table.send(GUIDE, "ask", card=card, text="How large?")
    table.leave(BO)
    with refused(403, "wrong_role"):
        table.send(table.replace(BO), "answer", card=card, text="Very")


def test_without_its_guide_the_game_waits_until_the_host_fills_the_seat():
    table = WordTable()
    table.leave(GUIDE)
    table.fill_row()
    table.seconds_pass(1000)
    assert (table.public.phase, table.waiting_for, table.view(BO).you.host) == ("guide", [BO], True)
    newcomer = table.replace(GUIDE)
    assert (table.view(newcomer).you.role, table.waiting_for) == ("guide", [newcomer])


def test_a_new_guide_sees_the_word_keeps_silent_and_has_no_second_joker():
    table = WordTable()
    table.send(GUIDE, "joker", card=table.play_round()[0])
    table.leave(GUIDE)
    (old_guide,) = table.session.data.vacancies
    newcomer = table.replace(GUIDE)
    assert (table.sees(newcomer).word, table.last_seen_by(old_guide).word) == ("Tiger", None)
    assert "joker" not in table.offered(newcomer)
    with refused(403, "wrong_role"):
        table.say(newcomer)


def test_the_host_may_abort_instead_which_drops_the_vacant_seats():
    table = WordTable()
    table.leave(GUIDE)
    table.host("abort")
    table.host("start")
    assert (table.public.guide, table.with_role("seeker")) == (BO, [CY, DI])


def test_a_vacant_player_is_never_picked_as_the_muse():
    table = MuseTable(6)
    table.leave("p3")
    assert table.view("p1").actions[0].fields["player"]["enum"] == ["p1", "p5"]
    with refused(422, "no_such_member"):
        table.send("p1", "choose_muse", player="p3")


def test_a_vacant_player_is_passed_over_when_the_muse_rotates():
    coop = MuseTable(ages=[9, 30, 30])
    coop.leave("p2")
    assert [coop.turn(right=True).muse for _ in range(3)] == ["p1", "p3", "p1"]
    teams = MuseTable(6, rotate_muse=True)
    teams.leave("p2")
    assert [teams.turn(right=True).muse for _ in range(4)] == ["p1", "p4", "p3", "p6"]


@pytest.mark.parametrize("leavers", [["p4"], ["p1", "p3"]], ids=["to guess", "to pick"])
def test_a_team_never_gets_a_turn_that_it_cannot_finish(leavers):
    table = MuseTable()
    table.turn(right=True)
    for leaver in leavers:
        table.leave(leaver)
    assert (table.offered("p2"), table.waiting_for) == (set(), [table.session.data.host])
    with refused(409, "too_few_players"):
        table.send("p2", "choose_muse", player="p2")
    table.replace(leavers[0])
    assert table.turn(right=True).side == "green"


def test_a_player_left_alone_in_co_op_is_dealt_no_card():
    table = MuseTable(ages=[9, 30]).reach("guess")
    answer = table.answer
    table.leave("p1")
    table.send("p2", "guess", card=answer)
    assert (table.public.muse, table.sees("p2").hand, table.offered("p2")) == (None, None, set())
    table.replace("p1")
    assert table.turn(right=True).muse == "p2"


def test_a_team_that_is_wholly_vacant_gets_its_muse_when_two_seats_are_filled():
    table = MuseTable(rotate_muse=True).reach("guess")
    table.leave("p2")
    table.leave("p4")
    table.turn(right=True)
    assert (table.public.phase, table.waiting_for) == ("choose_muse", ["p1"])
    table.replace("p4")
    assert (table.public.phase, table.waiting_for) == ("choose_muse", ["p1"])
    newcomer = table.replace("p2")
    assert (table.public.phase, table.public.muse) == ("pick", newcomer)


@pytest.mark.parametrize(
    ("phase", "leavers"), [("pick", ["p2", "p4"]), ("clue", ["p3"]), ("guess", ["p1"])]
)
def test_muse_waits_for_the_host_where_it_cannot_go_on_without_the_seat(phase, leavers):
    table = MuseTable()
    table.send("p1", "choose_muse", player="p3")
    before = table.reach(phase).sees(leavers[0])
    for leaver in leavers:
        table.leave(leaver)
    assert table.waiting_for == [table.session.data.host]
    assert (table.sees(leavers[0]).hand, table.sees(leavers[0]).masterpiece) == (None, None)
    newcomer = table.replace(leavers[0])
    after = table.sees(newcomer)
    assert table.waiting_for == [newcomer]
    assert (after.phase, after.hand, after.masterpiece) == (phase, before.hand, before.masterpiece)


def test_a_clue_keeps_the_id_of_the_muse_who_gave_it():
    table = MuseTable().reach("guess")
    table.leave("p1")
    newcomer = table.replace("p1")
    assert table.offered(newcomer) == set()
    assert table.turn(right=True).muse == "p1"


def test_a_leavers_pointer_goes_with_them():
    table = MuseTable(6).reach("guess")
    table.send("p3", "point", card=table.answer)
    table.leave("p3")
    assert table.public.pointers == ()
