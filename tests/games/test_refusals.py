"""A move at the wrong time, or by the wrong player, is refused in the game's own words."""

import pytest

from parlour_server.rules import Refusal, require_phase, require_role
from tests.games.tables import BO, GUIDE, MuseTable, WordTable


def detail(function, *arguments, **fields):
    with pytest.raises(Refusal) as raised:
        function(*arguments, **fields)
    return raised.value.detail


def test_master_word_says_what_to_wait_for():
    table = WordTable(begin=False, confirm_defeat=True)
    assert detail(table.clue, BO) == "Wait for the Guide to announce the Hint."
    assert detail(table.send, BO, "begin") == "Only the Guide can do this."
    table.send(GUIDE, "begin")
    too_late = detail(table.send, GUIDE, "change_card")
    assert too_late == "The card can be changed only before round 1."
    table.fill_row()
    assert detail(table.clue, BO) == "Wait for the Guide to score the row."
    table.three_wrong_solutions()
    verdict = "The Guide must first accept a Solution of this row, or reject the third."
    assert detail(table.clue, BO) == detail(table.send, GUIDE, "tokens", count=0) == verdict


def test_muse_says_what_to_wait_for():
    table = MuseTable().reach("pick")
    (artist,), (rival, _) = table.with_role("artist"), table.with_role("rival")
    assert detail(table.send, artist, "guess", card="m1") == (
        "It is too early to guess. The game is waiting for the rival team to pick the cards."
    )
    assert detail(table.send, rival, "clue", text="Dusk") == "Only the Muse can give the clue."


def test_a_game_that_gives_no_detail_gets_a_plain_one():
    assert detail(require_phase, "sing", "vote", "count") == (
        'This action needs the phase "vote" or "count", and the game is in "sing".'
    )
    wanted = 'This action needs the role "cuckoo", and '
    assert detail(require_role, "bird", "cuckoo") == f'{wanted}yours is "bird".'
    assert detail(require_role, None, "cuckoo") == f"{wanted}you have none."
