"""Games with wrong offers, no end, or states that do not last. The kit must name each fault."""

import itertools
from datetime import timedelta

import pytest
from msgspec.structs import replace

from parlour_server.games.master_word import MasterWord
from parlour_server.games.master_word.actions import MasterWordSolution
from parlour_server.games.muse import Muse
from parlour_server.rules import Action, Code, Refusal, offer, one_of
from tests.kit.example import cuckoo
from tests.kit.planted import caught


def test_an_action_that_is_offered_and_refused():
    class SolutionsInRoundOne(MasterWord):
        def offers(self, view, viewer, options):
            early = view.phase == "seekers" and view.round == 1 and viewer.id != view.guide
            return super().offers(view, viewer, options) + [offer(MasterWordSolution)] * early

    fault = caught(SolutionsInRoundOne, "offer")
    assert 'was offered {"type":"master_word.solution"' in fault.problem
    assert "yet it is refused" in fault.problem
    assert "master_word.begin" in str(fault)


def test_a_choice_that_is_offered_and_refused():
    class VoteForYourself(cuckoo.Cuckoo):
        def offers(self, view, viewer, options):
            offers = super().offers(view, viewer, options)
            everybody = one_of(clue.player for clue in view.clues)
            return (
                [offer(cuckoo.Vote, player=everybody)]
                if offers and view.phase == "vote"
                else offers
            )

    assert "yet it is refused: no_such_member" in caught(VoteForYourself, "offer").problem


def test_an_action_that_is_accepted_and_not_offered():
    class NoPointing(Muse):
        def offers(self, view, viewer, options):
            return [o for o in super().offers(view, viewer, options) if o.type != "muse.point"]

    problem = caught(NoPointing, "offer").problem
    assert 'was not offered {"type":"muse.point"' in problem
    assert "yet it is accepted" in problem


def test_a_count_that_is_accepted_just_beyond_the_offer():
    class OneTokenShort(MasterWord):
        def offers(self, view, viewer, options):
            offers = super().offers(view, viewer, options)
            for each in offers:
                if each.type == "master_word.tokens" and each.fields["count"]["maximum"]:
                    each.fields["count"]["maximum"] -= 1
            return offers

    problem = caught(OneTokenShort, "offer").problem
    assert 'was not offered {"type":"master_word.tokens"' in problem


def test_a_player_who_is_waited_for_and_can_do_nothing():
    class WaitsForAll(cuckoo.Cuckoo):
        def waiting_for(self, view):
            return [clue.player for clue in view.clues]

    assert "who has no offer" in caught(WaitsForAll, "offer").problem


class NotedState(cuckoo.State, frozen=True):
    notes: list[str]


class Noting(cuckoo.Cuckoo):
    """Its state has a list, which can be changed in place."""

    state_type = NotedState

    def setup(self, seats, options, ctx):
        state = super().setup(seats, options, ctx)
        return NotedState(*(getattr(state, name) for name in state.__struct_fields__), [])


def test_a_refusal_that_changes_the_state():
    class Grudging(Noting):
        def apply(self, state, player, action, ctx):
            try:
                return super().apply(state, player, action, ctx)
            except Refusal:
                state.notes.append(player)
                raise

    assert "changed in place:\n  notes: [] against [" in caught(Grudging, "purity").problem


@pytest.mark.parametrize("method", ["apply", "expire", "vacate", "fill", "status", "view"])
def test_a_method_that_changes_the_state(method):
    def meddle(self, state, *arguments):
        answer = getattr(Noting, method)(self, state, *arguments)
        state.notes.append(method)
        return answer

    meddling = type("Meddling", (Noting,), {method: meddle})
    assert "changed in place" in caught(meddling, "purity").problem


def test_a_result_that_changes_the_last_state():
    class Tallying(Noting):
        def result(self, state):
            if state.phase == "over":
                state.notes.append("counted")
            return super().result(state)

    assert "changed in place" in caught(Tallying, "purity").problem


def test_a_game_that_goes_round_for_ever():
    class Endless(cuckoo.Cuckoo):
        def expire(self, state, ctx):
            silent = tuple(replace(perch, song=None) for perch in state.perches)
            return replace(state, perches=silent, deadline=ctx.now + timedelta(minutes=1))

    fault = caught(Endless, "end", max_moves=50)
    assert "not over after 50 moves" in fault.problem
    assert fault.moves[-1].startswith("  50. ")


def test_a_game_that_gets_stuck_after_the_last_vote():
    class NoTimer(cuckoo.Cuckoo):
        def status(self, state):
            return replace(super().status(state), deadline=None, due=None)

        def expire(self, state, ctx):
            return replace(state, phase="vote")

    fault = caught(NoTimer, "end")
    assert "The game is stuck" in fault.problem
    assert str(fault).count("cuckoo.vote") == 3


def test_a_state_that_changes_in_storage():
    class ListForTuple(cuckoo.Cuckoo):
        def fill(self, state, seat, player, ctx):
            state = super().fill(state, seat, player, ctx)
            return replace(state, perches=list(state.perches))

    fault = caught(ListForTuple, "storage")
    assert "perches: [Perch(" in fault.problem
    assert "comes back as (Perch(" in fault.problem
    assert "takes the seat" in fault.moves[-1]


def test_a_state_that_cannot_be_read_back():
    class NoNest(cuckoo.Cuckoo):
        def setup(self, seats, options, ctx):
            return replace(super().setup(seats, options, ctx), nest=None)

    assert '"nest" must be text, not null.' in caught(NoNest, "storage").problem


def test_a_view_that_is_not_of_its_type():
    class Misshapen(cuckoo.Cuckoo):
        def view(self, state, viewer):
            return replace(super().view(state, viewer), result="none yet")

    assert '"state.result" must be an object or null' in caught(Misshapen, "storage").problem


def test_a_game_that_takes_its_chance_from_elsewhere():
    nests = itertools.cycle(cuckoo.NESTS)

    class OwnDice(cuckoo.Cuckoo):
        def setup(self, seats, options, ctx):
            return replace(super().setup(seats, options, ctx), nest=next(nests))

    problem = caught(OwnDice, "replay").problem
    assert "After the set-up it differs" in problem
    assert ".nest: " in problem


def test_a_decisive_action_that_is_left_out_of_the_record():
    class Forgetful(cuckoo.Cuckoo):
        unrecorded = (cuckoo.Vote,)

    assert "does not replay" in caught(Forgetful, "replay").problem


def test_rules_that_crash_on_an_action_that_they_should_refuse():
    class Trusting(cuckoo.Cuckoo):
        def apply(self, state, player, action, ctx):
            if isinstance(action, cuckoo.Vote):
                [perch.player for perch in state.perches].index(action.player)
            return super().apply(state, player, action, ctx)

    fault = caught(Trusting, "crash")
    assert "apply() raises ValueError" in fault.problem
    assert isinstance(fault.__cause__, ValueError)


def test_an_action_that_nobody_can_ever_play():
    class Fly(Action, frozen=True, tag="cuckoo.fly"):
        pass

    class Flightless(cuckoo.Cuckoo):
        max_players = 3
        action_types = (*cuckoo.Cuckoo.action_types, Fly)

        def apply(self, state, player, action, ctx):
            if isinstance(action, Fly):
                raise Refusal(Code.wrong_phase, "Not now.")
            return super().apply(state, player, action, ctx)

    assert "nobody could play cuckoo.fly" in caught(Flightless, "coverage", games=1).problem


def test_a_game_that_never_starts():
    class Fussy(cuckoo.Cuckoo):
        def arrange(self, seats, options, decks):
            raise Refusal(Code.illegal_sides, "Not these.")

    assert "No table could start" in caught(Fussy, "coverage", games=1).problem
