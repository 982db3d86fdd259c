"""The Muse, the artists and their rivals."""

from random import Random

import pytest

from parlour_sdk import CannotPlay, Client, models
from parlour_sdk._language.embedding import choose_model
from parlour_sdk.bots import play
from parlour_sdk.games.muse.practice import pictures, player
from parlour_sdk.games.muse.practice.clues import clues_for
from parlour_server.rules.cards import MAX_CLUE_LENGTH
from parlour_server.rules.clues import broken_rule
from tests.bots.tables import INSPIRATIONS, PICTURES, as_seen, bot, moves

NO_MODEL = choose_model(False)
BY_NAME = {picture.image.rpartition("/")[2].removesuffix(".svg"): picture for picture in PICTURES}


def described(description):
    return models.Picture(description, "https://example.invalid/a.png", description)


def obeys(clue, card):
    return 0 < len(clue) <= MAX_CLUE_LENGTH and not (card.rule and broken_rule(card.rule, clue))


@pytest.mark.parametrize("card", INSPIRATIONS, ids=lambda card: card.text)
def test_every_picture_has_a_choice_of_written_clues_that_obey_the_inspiration(card):
    for picture in PICTURES:
        clues = clues_for(picture.description, as_seen(card), NO_MODEL)
        written = str(pictures.notes(picture.description).clues)
        assert len(set(clues)) >= 2, picture.id
        for clue in clues:
            assert obeys(clue, card) and clue != card.example, (picture.id, clue)
            if card.form == "typed" and not (card.rule and card.rule.kind == "emoji"):
                assert repr(clue) in written


def test_a_clue_for_anybodys_picture_obeys_the_inspiration():
    odd = ["", "?!", "鯨が空を泳ぐ", "A 7", "a " + "x" * 500, "The ox", "An İİİİ ﬁsh"]
    for description in odd:
        for card in INSPIRATIONS:
            for clue in clues_for(description, as_seen(card), NO_MODEL):
                assert obeys(clue, card), (description, card.text, clue)


@pytest.mark.parametrize(
    ("description", "subject"),
    [
        ("A big red bus waits in the rain.", "big red bus"),
        ("A fox sleeps under an oak", "fox"),
        ("Two children fly a kite", "two children"),
        ("Big cats drinking at a pool", "big cats"),
    ],
)
def test_a_clue_for_anybodys_picture_names_its_subject(description, subject):
    warning = as_seen(next(card for card in INSPIRATIONS if "warning" in card.text))
    assert clues_for(description, warning, NO_MODEL)[0] == f"Beware: {subject}"


def test_the_muses_clue_varies_with_the_seed_and_with_nothing_else(client):
    al = client.muse.create("Al", age=10, seed=1)
    client.muse.join(al.code, "Bo", age=40)
    view = al.choose_inspiration(al.start().state.hand.inspirations[0].id)
    clues = [bot(seed)(view)["text"] for seed in range(9)]
    again = bot(0)
    assert len(set(clues)) > 1 and {again(view)["text"] for _ in range(9)} == {clues[0]}


@pytest.mark.parametrize(
    ("clue", "place"),
    [("Shere Khan", 2), ("Margot Fonteyn", 1), ("Tempus fugit", 4), ("🦁", 5), ("🐯!", 2)],
)
def test_an_artist_finds_the_picture_from_an_allusion(clue, place, source):
    assert player.likeliest(clue, PICTURES[:6], Random(0), source) == PICTURES[place]


def test_with_the_model_an_artist_finds_anybodys_picture_by_meaning(with_model):
    table = [described(f"{thing} on a hill.") for thing in ("A whale", "A violin", "A tractor")]
    for clue, picture in zip(("Moby Dick", "Mozart", "Farming"), table, strict=True):
        assert player.likeliest(clue, table, Random(0), with_model) == picture


def test_neither_muse_nor_artist_plays_pictures_without_descriptions(client):
    pictures = "".join(f"https://example.invalid/{number}.png\n" for number in range(90))
    deck = client.upload_deck(pictures.encode(), kind="pictures")
    al = client.muse.create("Al", age=10, deck=deck.id, typed_only=True)
    bo = client.muse.join(al.code, "Bo", age=40)
    view = al.choose_inspiration(al.start().state.hand.inspirations[0].id)
    with pytest.raises(CannotPlay, match="Give every picture of the deck a description"):
        bot()(view)
    al.clue(view.state.inspiration.example)
    with pytest.raises(CannotPlay, match="Give every picture of the deck a description"):
        bot()(bo.view())


def test_an_artist_does_not_guess_after_a_clue_that_it_could_not_see(client):
    al = client.muse.create("Al", age=10, seed=2)
    bo, _ = (client.muse.join(al.code, name, age=40) for name in ("Bo", "Cy"))
    al.choose_inspiration(al.start().state.hand.inspirations[0].id)
    al.act({"type": "muse.clue", "performed": True})
    assert bot(bots={bo.id})(bo.view()) is None
    with pytest.raises(CannotPlay, match="typed_only"):
        bot()(bo.view())


def teams(client, seed):
    """Red's two players, then green's, when green is to pick."""
    host = client.muse.create("Al", side="red", first_side="red", rotate_muse=True, seed=seed)
    sides = {"Bo": "red", "Cy": "green", "Di": "green"}
    seats = [host, *(client.muse.join(host.code, name, side=side) for name, side in sides.items())]
    host.start()
    return seats


def test_rivals_pick_a_picture_that_is_like_another_and_the_harder_inspiration():
    cellos = [picture for picture in PICTURES if "cello" in picture.description]
    cards = [
        as_seen(next(card for card in INSPIRATIONS if asked in card.text))
        for asked in ("story", "number")
    ]
    for inspirations in (cards, cards[::-1]):
        hand = models.Hand([*PICTURES[9:11], *cellos, *PICTURES[43:45]], inspirations)
        picture, inspiration = player._hardest(hand)
        assert picture in {each.id for each in cellos} and inspiration == cards[1].id


def test_a_rival_points_at_its_pick_and_leaves_it_to_a_person(client):
    *_, cy, di = teams(client, 1)
    pick = bot(bots={cy.id, di.id})(cy.view())
    pointed = moves(cy, bot(bots={cy.id}))
    assert {move["type"] for move in pointed} == {"muse.point"}
    assert [move["card"] for move in pointed] == [pick["masterpiece"], pick["inspiration"]]


def test_an_artist_points_at_its_guess_and_leaves_it_to_a_person(client):
    al = client.muse.create("Al", age=10, seed=2)
    bo, cy = (client.muse.join(al.code, name, age=40) for name in ("Bo", "Cy"))
    al.start()
    moves(al, bot())
    guess = bot()(bo.view())
    assert moves(bo, bot(bots={bo.id})) == [{"type": "muse.point", "card": guess["card"]}]
    cy.leave()
    assert moves(bo, bot(bots={bo.id}))[0] == guess


@pytest.mark.parametrize("size", [2, 4, 7])
def test_bots_alone_finish_and_the_same_seed_gives_the_same_game(size):
    def game(seed):
        outcome = play("muse", [bot(n) for n in range(size)], seed=seed)
        assert outcome.record and not any(each.error for each in outcome.attempts)
        return [each.action.get("text") for each in outcome.attempts]

    assert game(1) == game(1) != game(2)


def test_a_bot_that_the_server_seated_knows_who_the_people_are():
    client = Client.local(bot_player=bot())
    al = client.muse.create("Al", side="red", first_side="green", rotate_muse=True)
    for side in ("red", "green", "green"):
        al.add_bot(side=side, pause=0)
    al.start()
    view = al.view()
    assert view.offer("muse.pick") and len(view.state.pointers) == 2
