"""What any game can count on from the dealer and from `Status`."""

from datetime import UTC, datetime

from parlour_server.rules import Chance, Status
from parlour_server.rules.cards import Deck, WordCard
from parlour_server.rules.dealer import DeckDealer
from tests.games.tables import refused

DECK = Deck("ten", "words", [WordCard("Digit", str(n), ()) for n in range(10)])


def is_even(card):
    return int(card.word) % 2 == 0


def drawable(**arguments):
    dealer = DeckDealer({"deck": DECK}, Chance("seed", "dealer"), {}, dict)
    return {dealer.draw("deck", WordCard, **arguments).index for _ in range(200)}


def test_cards_that_are_out_need_not_pass_the_filter_and_may_be_named_twice():
    assert drawable(out=[1, 3, 4, 4, 99], discards=[5, 8], where=is_even) == {0, 2, 6}


def test_discards_are_drawn_only_when_no_other_card_is_left():
    assert drawable(out=[0, 2, 4], discards=[1, 6, 8], where=is_even) == {6, 8}


def test_a_draw_from_a_deck_with_every_card_out_is_refused():
    with refused(409, "deck_too_small"):
        drawable(out=range(10))


def test_a_deadline_falls_due_by_itself_unless_the_game_gives_a_grace():
    noon, later = (datetime(2030, 1, 1, hour, tzinfo=UTC) for hour in (12, 13))
    assert [Status(1, deadline=noon, due=due).due for due in (None, later)] == [noon, later]
