"""Master Word's Seekers."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from parlour_sdk.bots import play, run
from tests.bots.tables import bot, master_word, moves, place


def play_out(guide, seekers, player, score=None):
    """Gives the Seekers' moves. `score` stands in for the practice Guide."""
    made = []
    while guide.view().status == "playing":
        for seat in seekers:
            made += moves(seat, player)
        if score is not None and guide.view().offer("master_word.tokens"):
            guide.tokens(score)
        elif score is not None and (offer := guide.view().offer("master_word.reject")):
            guide.act({"type": offer.type, "card": offer.choices("card")[-1]})
        else:
            moves(guide, bot())
    return made


def texts(made, kind):
    return [move["text"] for move in made if move["type"].endswith(kind)]


@pytest.mark.parametrize(
    ("hint", "word"),
    [
        ("Animal", "Wolf"),
        ("Animal", "Penguin"),
        ("Tool", "Saw"),
        ("Wild animal", "Gorilla"),
        ("European country", "France"),
        ("Anything", "Drill"),
    ],
)
def test_they_find_a_word_that_the_deck_does_not_have_under_that_hint(client, hint, word):
    al, *seekers = master_word(client, hint, word, seekers=3)
    play_out(al, seekers, bot())
    assert al.view().state.result.won


@pytest.mark.parametrize(("tokens", "word"), [((2, 0), "Camel"), ((0, 2), "Kangaroo")])
def test_they_use_peoples_clues_and_the_tokens(client, tokens, word):
    al, bo, cy = master_word(client, word="Axolotl")
    rows = [("Does it have a hump?", "Lives in the Sahara"), ("has a pouch", "It boxes")]
    for clues, count in zip(rows * 2, tokens * 2, strict=True):
        place([bo, cy], *clues)
        al.tokens(count)
    assert texts(moves(bo, bot()) + moves(cy, bot()), "solution") == [word]


def test_they_leave_the_solution_to_a_person_until_the_last_card(client):
    al, person, *bots = master_word(client, seekers=3)
    player, made = bot(bots={seat.id for seat in bots}), []
    for _ in range(6):
        made += [move for seat in bots for move in moves(seat, player)]
        place([person])
        moves(al, bot())
    assert len(texts(made, "clue")) == 12 and texts(made, "solution") == []
    assert [player(seat.view()) for seat in bots] == [None, None]
    place([person])
    assert moves(bots[0], player) == [{"type": "master_word.solution", "text": "Tiger"}]


def test_with_a_person_as_guide_they_solve_it_themselves(client):
    al, *bots = master_word(client, seekers=3)
    play_out(al, bots, bot(bots={seat.id for seat in bots}))
    state = al.view().state
    assert state.result.won and state.round < 7


def test_a_seeker_answers_the_guide_before_the_row_is_scored(remote):
    al, bo, cy = master_word(remote)
    with ThreadPoolExecutor(2) as pool:
        try:
            runs = [pool.submit(run, seat, bot(), out_of_turn=True) for seat in (bo, cy)]
            card = al.wait_until(lambda view: view.your_turn, timeout=30).state.rows[0].cards[0]
            al.act({"type": "master_word.ask", "card": card.id, "text": "Meaning what?"})
            view = al.wait_until(lambda view: view.state.rows[0].cards[0].answer, timeout=30)
        finally:
            al.abort()
    assert view.state.rows[0].cards[0].answer.startswith("I mean: ")
    assert [each.result().status for each in runs] == ["lobby", "lobby"]


def test_for_an_unknown_hint_they_say_so_once_and_place_different_clues(client):
    al, *bots = master_word(client, "Programming language", "Haskell", seekers=4)
    made = play_out(al, bots, bot(), score=1)
    assert len(texts(made, "say")) == 1 and "I know no words" in texts(made, "say")[0]
    assert len(set(texts(made, "clue"))) == 28


@pytest.mark.parametrize("score", [0, 1, 3])
def test_they_say_once_that_no_word_they_know_fits_the_tokens(client, score):
    al, *bots = master_word(client, word="Axolotl", seekers=3)
    made = play_out(al, bots, bot(), score=score)
    assert ["It may be new to me" in text for text in texts(made, "say")] == [True]


@pytest.mark.parametrize("size", [3, 6])
def test_bots_alone_win_and_the_same_seed_gives_the_same_game(size):
    def game(seed):
        outcome = play("master_word", [bot(n) for n in range(size)], seed=seed)
        assert outcome.result["won"] and not any(each.error for each in outcome.attempts)
        return [each.action for each in outcome.attempts]

    assert game(1) == game(1) != game(2)
