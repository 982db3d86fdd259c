"""Games that leak on purpose. The kit must catch each, and say what leaked."""

from datetime import timedelta

import pytest
from msgspec.structs import replace

from parlour_server.games.master_word import MasterWord
from parlour_server.games.master_word.actions import MasterWordBegin, MasterWordClue
from parlour_server.games.master_word.rounds import finish
from parlour_server.games.muse import Muse
from parlour_server.games.muse.actions import MuseClue, MuseGuess
from parlour_server.rules import Code, Refusal, require
from parlour_server.rules.text import contains_any
from tests.kit.example import cuckoo
from tests.kit.planted import caught


def test_a_word_that_is_shown_in_one_phase():
    class Leaky(MasterWord):
        def view(self, state, viewer):
            view = super().view(state, viewer)
            return replace(view, word=state.card.word) if state.phase == "guide" else view

    fault = caught(Leaky, "leak")
    assert ":\n  view.state.word: " in fault.problem
    assert "card.word: " in fault.problem
    assert 'sends {"type":"master_word.begin"}' in str(fault)


def test_a_card_number_that_only_spectators_are_shown():
    class Leaky(MasterWord):
        def view(self, state, viewer):
            view = super().view(state, viewer)
            return view if self.role(view, viewer.id) else replace(view, number=state.number)

    fault = caught(Leaky, "leak")
    assert "(spectator) can tell" in fault.problem
    assert "view.state.number: " in fault.problem


def test_a_table_that_is_not_shuffled():
    class Unshuffled(Muse):
        def apply(self, state, player, action, ctx):
            state = super().apply(state, player, action, ctx)
            if isinstance(action, MuseClue):
                return replace(state, play=replace(state.play, table=state.play.pictures))
            return state

    problem = caught(Unshuffled, "leak").problem
    assert problem.startswith("view.state.table[")
    assert "gives away the hidden play." in problem
    assert "in its place 0 times" in problem


def test_a_secret_that_slips_out_with_one_that_is_meant_to():
    class Leaky(MasterWord):
        max_players = 3

        def apply(self, state, player, action, ctx):
            if isinstance(action, MasterWordBegin):
                state = replace(state, card=replace(state.card, hint=state.card.word))
            after = super().apply(state, player, action, ctx)
            # The rest of the game would only take time.
            return finish(after, "out_of_rounds") if state.rows else after

    fault = caught(Leaky, "leak", games=40)
    assert fault.problem.startswith("view.state.hint gives away the hidden card.word")


def test_a_refusal_of_the_clue_that_holds_the_word():
    class Leaky(MasterWord):
        def apply(self, state, player, action, ctx):
            after = super().apply(state, player, action, ctx)
            if isinstance(action, MasterWordClue):
                safe = not contains_any(action.text, state.forms)
                require(safe, Code.invalid_text, "Write something else.", "text")
            return after

    problem = caught(Leaky, "leak").problem
    assert 'by the answer to {"type":"master_word.clue"' in problem
    assert '"accepted"' in problem
    assert "Write something else." in problem


def test_a_refusal_whose_wording_depends_on_the_hidden_hand():
    class Leaky(Muse):
        def apply(self, state, player, action, ctx):
            early = isinstance(action, MuseGuess) and state.phase != "guess"
            if early and action.card in (card.id for card in state.play.pictures):
                raise Refusal(Code.wrong_phase, "That card is not on the table yet.")
            return super().apply(state, player, action, ctx)

    problem = caught(Leaky, "leak").problem
    assert 'by the answer to {"type":"muse.guess"' in problem
    assert "That card is not on the table yet." in problem


def test_a_move_that_stores_something_of_the_secret_in_a_public_field():
    class Leaky(cuckoo.Cuckoo):
        def apply(self, state, player, action, ctx):
            if isinstance(action, cuckoo.Sing) and action.text.strip():
                action = cuckoo.Sing(action.text + "!" * len(state.nest))
            return super().apply(state, player, action, ctx)

    fault = caught(Leaky, "leak")
    assert "by what the last move shows them:\n  view.state.clues[" in fault.problem
    assert "say so with `reveals`" in fault.problem
    assert "cuckoo.sing" in fault.moves[-1]


def test_the_order_of_those_who_are_waited_for():
    class CuckooLast(cuckoo.Cuckoo):
        def view(self, state, viewer):
            view = super().view(state, viewer)
            last = state.perches[state.cuckoo].player
            return replace(view, waiting=sorted(view.waiting, key=last.__eq__))

    assert "view.waiting_for[" in caught(CuckooLast, "leak").problem


def test_a_role_that_everybody_is_shown():
    class Leaky(cuckoo.Cuckoo):
        def view(self, state, viewer):
            view = super().view(state, viewer)
            return replace(view, roles={state.perches[state.cuckoo].player: "cuckoo"} | view.roles)

    assert '].role: "cuckoo" against null' in caught(Leaky, "leak").problem


@pytest.mark.parametrize(
    ("field", "named"), [("deadline", "view.deadline: "), ("due", "  due: "), ("step", "  step: ")]
)
def test_a_status_that_depends_on_the_secret(field, named):
    class Leaky(cuckoo.Cuckoo):
        def status(self, state):
            status = super().status(state)
            tell = state.cuckoo if field == "step" else timedelta(seconds=state.cuckoo)
            return (
                status if status.over else replace(status, **{field: getattr(status, field) + tell})
            )

    assert named in caught(Leaky, "leak").problem


def test_a_resample_that_hides_nothing_proves_nothing():
    fault = caught(cuckoo.Cuckoo, "coverage", resample=lambda state, viewer, chance: state, games=6)
    assert "resample() never changed a state" in fault.problem
