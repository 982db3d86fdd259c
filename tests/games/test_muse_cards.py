"""Muse's clues and decks."""

import pytest

from tests.games.tables import MuseTable, refused


def ids(cards):
    return {card.id for card in cards}


def test_a_clue_is_typed_text_kept_exactly():
    table = MuseTable().reach("clue")
    table.send("p1", "clue", text=" 月の <b>夜</b> ")
    assert (table.public.clue.text, table.public.clue.performed) == (" 月の <b>夜</b> ", False)


@pytest.mark.parametrize("deck", ["mime", "one word"])
def test_any_inspiration_may_be_answered_with_a_performed_clue(deck):
    table = MuseTable(inspiration_deck=deck).reach("clue")
    table.send("p1", "clue", performed=True)
    assert (table.public.clue.text, table.public.clue.performed) == (None, True)


def test_a_performed_inspiration_takes_a_typed_clue_too():
    table = MuseTable(inspiration_deck="mime").reach("guess")
    assert (table.public.inspiration.form, table.public.clue.text) == ("performed", "Dusk")


@pytest.mark.parametrize("fields", [{}, {"text": "Dusk", "performed": True}])
def test_a_clue_is_either_typed_or_performed(fields):
    with refused(422, "clue_breaks_rule"):
        MuseTable().reach("clue").send("p1", "clue", **fields)


def test_a_clue_with_nothing_visible_is_refused():
    with refused(422, "invalid_text"):
        MuseTable().reach("clue").send("p1", "clue", text=" \u200b")


@pytest.mark.parametrize(
    ("deck", "breaks", "obeys", "rule"),
    [
        ("one word", "late dusk", "dusk", "exactly 1 word"),
        ("a number", "many", "42", "one number"),
        ("four letters", "night", "dusk", "exactly 4 letters"),
        ("emoji only", "🌙 moon", "🌙🌊", "emoji and nothing else"),
    ],
)
def test_a_typed_clue_that_breaks_a_checkable_inspiration_is_refused_with_the_rule(
    deck, breaks, obeys, rule
):
    table = MuseTable(inspiration_deck=deck).reach("clue")
    with refused(422, "clue_breaks_rule") as refusal:
        table.send("p1", "clue", text=breaks)
    assert rule in refusal.value.detail
    assert table.public.inspiration.text in refusal.value.detail
    table.send("p1", "clue", text=obeys)
    assert table.public.phase == "guess"


def test_other_inspirations_are_on_trust():
    table = MuseTable().reach("clue")
    table.send("p1", "clue", text="It is the third one that you will see, honestly")
    assert table.public.phase == "guess"


def test_with_typed_only_the_performed_inspirations_leave_the_deck():
    table, drawn = MuseTable(inspiration_deck="mixed", typed_only=True), set()
    for _ in range(8):
        drawn |= ids(table.reach("pick").sees(table.waiting_for[0]).hand.inspirations)
        table.turn(right=True)
    assert drawn == {"i2", "i4", "i5"}


def test_with_typed_only_every_clue_is_typed():
    table = MuseTable(typed_only=True).reach("clue")
    forms = [offer.required for offer in table.view("p1").actions if offer.type == "muse.clue"]
    assert forms == [["text"]]
    with refused(422, "clue_breaks_rule"):
        table.send("p1", "clue", performed=True)


def test_the_two_decks_are_shuffled_separately():
    hands = [MuseTable(seed=n, deck="pictures-14").reach("pick").sees("p2").hand for n in range(60)]
    pairs = {(hand.masterpieces[0].id, hand.inspirations[0].id) for hand in hands}
    assert len({inspiration for _, inspiration in pairs}) == 5
    assert len(pairs) > 2 * 14


def test_a_turns_other_masterpieces_are_discarded():
    table = MuseTable()
    laid_out = [card.id for _ in range(9) for card in table.turn(right=True).table]
    assert len(set(laid_out)) == 54


def test_both_inspirations_are_discarded_until_the_deck_is_refilled():
    for seed in range(10):
        table, hands = MuseTable(seed=seed), []
        for _ in range(3):
            hands.append(table.reach("pick").sees(table.waiting_for[0]).hand.inspirations)
            table.turn(right=True)
        assert len(ids([*hands[0], *hands[1], hands[2][0]])) == 5
        assert hands[2][1] in (*hands[0], *hands[1])


def test_a_deck_that_runs_out_is_refilled_with_its_shuffled_discards():
    refills = set()
    for seed in range(10):
        table = MuseTable(deck="pictures-14", seed=seed)
        first, second, third = (table.turn(right=True) for _ in range(3))
        discards = ids(first.table + second.table) - {first.answer, second.answer}
        # The last two of the deck, and four of the ten discards.
        assert (len(discards), len(ids(third.table) - discards)) == (10, 2)
        assert ids(table.turn(right=True).table) == discards - ids(third.table)
        refills.add(tuple(card.id in ids(third.table) for card in first.table + second.table))
    assert len(refills) > 5


@pytest.mark.parametrize(
    ("players", "options", "needed", "longest"),
    [
        (4, {}, 14, "+++++++++"),
        (6, {"teams": 3}, 18, "-------------"),
        (2, {}, 12, "++--+++"),
        (4, {"target": 1}, 6, "+"),
    ],
)
class TestSmallestDeck:
    def test_a_deck_too_small_to_finish_is_refused_with_the_size_it_needs(
        self, players, options, needed, longest
    ):
        table = MuseTable(players, deck=f"pictures-{needed - 1}", start=False, **options)
        with refused(409, "deck_too_small") as refusal:
            table.host("start")
        assert f"at least {needed} Masterpieces" in refusal.value.detail

    def test_claimed_and_set_aside_cards_never_return_in_the_longest_game(
        self, players, options, needed, longest
    ):
        table, gone = MuseTable(players, deck=f"pictures-{needed}", **options), set()
        for outcome in longest:
            turn = table.turn(right=outcome == "+")
            assert len(ids(turn.table) - gone) == 6
            gone.add(turn.answer)
        assert table.public.result


@pytest.mark.parametrize(("deck", "typed_only"), [("lonely", False), ("mime", True)])
def test_a_game_needs_two_inspirations_that_it_can_use(deck, typed_only):
    with refused(409, "deck_too_small"):
        MuseTable(inspiration_deck=deck, typed_only=typed_only)


def test_each_game_starts_with_the_whole_deck():
    table = MuseTable(deck="pictures-6", target=1)
    first = table.turn(right=True)
    table.rematch()
    assert table.scores == {"red": 0, "green": 0}
    assert ids(table.turn(right=True).table) == ids(first.table)


def test_a_seed_repeats_a_game_and_its_rematch_is_another():
    one, other = MuseTable(target=1, seed=7), MuseTable(target=1, seed=7)
    first = one.turn(right=True)
    assert other.turn(right=True) == first
    one.rematch()
    assert one.turn(right=True).table != first.table
