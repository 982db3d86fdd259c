"""Games with their own kind of card and their own error codes, and decks that run out."""

from typing import ClassVar

import pytest

from parlour_server.games.master_word import MasterWord
from parlour_server.games.muse import Muse
from parlour_server.games.muse.actions import MuseChooseInspiration, MuseClue, MuseGuess, MusePoint
from parlour_server.rules import Code, Deck, DeckSlot, ErrorCode, Refusal, Seat, require
from parlour_server.sessions.catalog import BadGame, Catalog
from parlour_server.testing import check_game
from tests.kit import hidden
from tests.kit.planted import caught
from tests.kit.quiz import quiz, resample, reveals


def test_the_guides_quiz_conforms_down_to_its_smallest_deck():
    report = check_game(quiz.Quiz(), resample=resample, reveals=reveals, games=15)
    assert report.smallest_decks == {"deck": 3}


@pytest.mark.parametrize("fewest", [1, 2])
def test_a_timer_that_draws_from_a_deck_that_has_run_out(fewest):
    class Trusting(quiz.Quiz):
        def check_options(self, options, decks):
            require(len(decks["deck"].cards) >= fewest, Code.deck_too_small, "Too few.")

        def apply(self, state, player, action, ctx):
            wrong = quiz.Answer(f"{player} is wrong")
            return super().apply(state, player, wrong, ctx)

    fault = caught(Trusting, "deck", games=5)
    assert f"The game accepts {fewest} card" in fault.problem
    assert 'refuses the last move below: The deck in option "deck" has run out.' in fault.problem
    assert fault.moves[-1].endswith("the time is up")


def test_an_action_that_draws_from_a_deck_that_has_run_out():
    class NoCount(Muse):
        max_players = 2
        action_types = (MuseChooseInspiration, MuseClue, MuseGuess, MusePoint)

        def arrange(self, seats, options, decks):
            return [Seat(seat.player, "red") for seat in seats]

    problem = caught(NoCount, "deck", games=3, options=[{"target": 1}]).problem
    assert 'accepts 1 card in "deck" and 2 cards in "inspiration_deck"' in problem
    assert "deck_too_small" in problem


def test_a_small_deck_that_crashes_the_start():
    class Peeking(quiz.Quiz):
        def check_options(self, options, decks):
            assert decks["deck"].cards[2]

    assert "raises IndexError" in caught(Peeking, "deck", games=5).problem


def test_a_code_that_is_not_declared():
    class Undeclared(quiz.Quiz):
        error_codes = ErrorCode

    assert "QuizCode.already_tried, which is not in" in caught(Undeclared, "declaration").problem


def test_a_code_that_is_not_declared_and_stops_the_start():
    class Fussy(quiz.Quiz):
        error_codes = ErrorCode

        def arrange(self, seats, options, decks):
            raise Refusal(quiz.QuizCode.already_tried, "No.")

    assert "not in its error_codes" in caught(Fussy, "declaration").problem


def test_a_code_with_one_of_the_servers_names_fails_the_kit_but_is_served():
    class Clashing(quiz.Quiz):
        error_codes = ErrorCode("Own", {"full": (422, "No room.")})

    assert "full is the server's" in caught(Clashing, "declaration").problem
    assert [code.name for code in Catalog([Clashing()]).game_codes] == ["full"]


def codes(status):
    return {"error_codes": ErrorCode("Own", {"odd": (status, "Odd.")})}


def decks(*cards):
    return {"built_in_decks": lambda self: [Deck("quiz-questions", "questions", cards)]}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        *((codes(status), f"has the status {status}") for status in (200, 401, 429, 499, 500)),
        ({"error_codes": ["odd"]}, "must be a subclass of ErrorCode"),
        ({"built_in_decks": lambda self: []}, "no built-in deck has cards of that kind"),
        (decks(), "no built-in deck has cards of that kind"),
        (decks("Why?"), "a card must be an object"),
        (decks(quiz.QUESTIONS[0], quiz.Scores({})), "must be of one type"),
        ({"deck_slots": {"pack": DeckSlot("questions", "x")}}, "needs an option of the same name"),
        ({"deck_slots": {"deck": DeckSlot("words", "quiz-questions")}}, "its default deck is of"),
    ],
)
def test_what_the_server_cannot_serve_is_refused_by_it_and_by_the_kit(changes, message):
    game = type("Broken", (quiz.Quiz,), changes)
    with pytest.raises(BadGame, match=message):
        Catalog([game()])
    assert message in caught(game, "declaration").problem


def test_two_games_cannot_give_one_kind_two_types():
    class Other(quiz.Quiz):
        id, action_types = "other", ()
        deck_slots: ClassVar = {}

        def built_in_decks(self):
            return [Deck("other", "questions", [quiz.Scores({})])]

    with pytest.raises(BadGame, match=r'"quiz-questions" holds Question.*"other" has Scores'):
        Catalog([quiz.Quiz(), Other()])


class Borrower(MasterWord):
    """It has no deck of its own."""

    def built_in_decks(self):
        return ()


def test_a_slot_may_take_another_installed_games_deck():
    secrets = {"resample": hidden.resample_master_word, "reveals": hidden.master_word_reveals}
    options = [{"seconds": None, "confirm_defeat": True}]
    report = check_game(Borrower(), **secrets, options=options, games=4)
    assert report.games and report.smallest_decks == {"deck": 1}


def test_a_game_that_never_starts_is_told_why():
    class Mistyped(Borrower):
        deck_slots: ClassVar = {"deck": DeckSlot("words", "parlour-wrods")}

    class Fussy(quiz.Quiz):
        def arrange(self, seats, options, decks):
            raise Refusal(Code.illegal_sides, "Nobody may sit there.")

    assert '"parlour-wrods", the default of "deck"' in caught(Mistyped, "coverage", games=1).problem
    assert "illegal_sides: Nobody may sit there." in caught(Fussy, "coverage", games=1).problem
