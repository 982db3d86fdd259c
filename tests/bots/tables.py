"""The built-in cards, and tables at which a test plays some of the seats."""

import msgspec

from parlour_sdk import models
from parlour_sdk.bots import practice_player
from parlour_server.games.master_word import MasterWord
from parlour_server.games.muse import Muse

WORDS = MasterWord().built_in_decks()[0].cards
_PICTURES, INSPIRATIONS, *_ = (deck.cards for deck in Muse().built_in_decks())
PICTURES = [models.Picture(card.id, card.image, card.description) for card in _PICTURES]


def as_seen(inspiration):
    return msgspec.convert(msgspec.to_builtins(inspiration), models.Inspiration)


def bot(seed=0, **keywords):
    return practice_player(seed, **{"model": False, **keywords})


def master_word(client, hint="Animal", word="Tiger", seekers=2, **card):
    """The Guide, then the Seekers, in round 1."""
    guide = client.master_word.create("Al", side="guide", seconds=None)
    seats = [client.master_word.join(guide.code, f"Seeker {n}") for n in range(seekers)]
    guide.start()
    guide.act({"type": "master_word.write_card", "hint": hint, "word": word, **card})
    guide.begin()
    return guide, *seats


def place(seekers, *texts):
    """Fills the row. A text that ends in `!` is a Solution, and missing cards are blank."""
    texts = list(texts)
    for seat in seekers:
        while seat.view().offer("master_word.clue"):
            if not texts:
                seat.act({"type": "master_word.pass"})
            elif (text := texts.pop(0)).endswith("!"):
                seat.solution(text[:-1])
            else:
                seat.clue(text)


def moves(seat, player):
    """Lets the player move for as long as it is waited for and wants to."""
    made = []
    while (view := seat.view()).your_turn and (action := player(view)):
        seat.act(action)
        made.append(action)
        assert len(made) < 20, made
    return made
