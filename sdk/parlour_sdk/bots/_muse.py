"""Muse, played by the words in the cards' descriptions."""

import unicodedata
from collections.abc import Sequence
from random import Random

from parlour_sdk._seat import Action
from parlour_sdk.bots._muse_clues import clue_for, subjects
from parlour_sdk.bots._text import content_words, stem
from parlour_sdk.models import MuseView, Picture


def play(view: MuseView, chance: Random, *, defer: bool) -> Action | None:
    state = view.state
    if state is None:
        return None
    if view.offer("muse.guess") and state.clue:
        card = likeliest(state.clue.text or "", state.table, chance).id
        if not defer:
            return {"type": "muse.guess", "card": card}
        pointing = any(pointer.player == view.you.id for pointer in state.pointers)
        return None if pointing else {"type": "muse.point", "card": card}
    if defer:
        return None
    if offer := view.offer("muse.choose_muse"):
        earlier = [turn.muse for turn in state.turns]
        return {"type": offer.type, "player": min(offer.choices("player"), key=earlier.count)}
    if view.offer("muse.pick") and state.hand:
        return {
            "type": "muse.pick",
            "masterpiece": chance.choice(state.hand.masterpieces).id,
            "inspiration": chance.choice(state.hand.inspirations).id,
        }
    if view.offer("muse.choose_inspiration") and state.hand:
        picture = state.hand.masterpieces[0]
        best = max(state.hand.inspirations, key=lambda card: bool(clue_for(picture, card)))
        return {"type": "muse.choose_inspiration", "inspiration": best.id}
    if view.offer("muse.clue") and state.masterpiece and state.inspiration:
        text = clue_for(state.masterpiece, state.inspiration) or state.inspiration.example
        return {"type": "muse.clue", "text": text or "I am lost for words"}
    return None


def likeliest(clue: str, table: Sequence[Picture], chance: Random) -> Picture:
    """The picture whose description shares most with the clue. Chance decides a tie."""
    spelt = "".join(
        f" {unicodedata.name(sign, '')} " if unicodedata.category(sign) == "So" else sign
        for sign in clue
    )
    scores = [0.0] * len(table)
    for word in content_words(spelt):
        fits = [_fit(word, picture) for picture in table]
        # A word that suits several pictures says less about each.
        shared_by = max(1, sum(fit > 0 for fit in fits))
        scores = [score + fit / shared_by for score, fit in zip(scores, fits, strict=True)]
    best = max(scores)
    return chance.choice([card for card, score in zip(table, scores, strict=True) if score == best])


def _fit(word: str, picture: Picture) -> float:
    main = subjects(picture.description)[:2]
    if stem(word) in map(stem, main):
        return 2
    if stem(word) in map(stem, content_words(picture.description)):
        return 1
    return 0.8 if any(subject.startswith(word) or subject in word for subject in main) else 0
