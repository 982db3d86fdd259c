"""Master Word's Guide."""

from collections.abc import Sequence

from parlour_sdk._language.embedding import ModelSource
from parlour_sdk._language.english import slips, words
from parlour_sdk._models.actions import Action
from parlour_sdk.errors import CannotPlay
from parlour_sdk.games.master_word.models import MasterWordState, MasterWordView, RowCard
from parlour_sdk.games.master_word.practice.facts import (
    Thing,
    Topic,
    fits_any_word,
    things_named,
    topic_of,
)
from parlour_sdk.games.master_word.practice.judge import judge

_JOKER_ROUND = 3
_SURE = 0.9


def play(view: MasterWordView, state: MasterWordState, source: ModelSource) -> Action | None:
    """It asks no questions, as it could not tell how long to wait for an answer."""
    if state.word is None:
        return None
    forms = [state.word, *state.aliases]
    known = recognise(state.hint or "", forms)
    if known is None:
        if not view.your_turn:
            return None
        # The message may be logged, so it does not name the word.
        raise CannotPlay(
            "The practice Guide does not know this card's word, so it cannot score Clues. "
            "Use the built-in deck, or let a person or another player be the Guide."
        )
    topic, thing = known
    if view.offer("master_word.begin"):
        return {"type": "master_word.begin"}
    row = [card for each in state.rows[-1:] for card in each.cards if card.text]
    if offer := view.offer("master_word.accept"):
        forms += state.synonyms
        for card in row:
            if card.id in offer.choices("card") and is_typo(card.text or "", forms):
                return {"type": offer.type, "card": card.id}
    if offer := view.offer("master_word.reject"):
        return {"type": offer.type, "card": offer.choices("card")[-1]}
    if not view.offer("master_word.tokens"):
        return None

    def odds(card: RowCard) -> float | None:
        return judge(card.text, topic, source)[thing] if card.text else None

    if state.round >= _JOKER_ROUND and (offer := view.offer("master_word.joker")):
        mixed = [each for each in state.rows if each.tokens and each.tokens < len(each.cards)]
        for card in (card for each in reversed(mixed) for card in each.cards):
            if card.id in offer.choices("card") and (odds(card) or 0) > _SURE:
                return {"type": offer.type, "card": card.id}
    return {"type": "master_word.tokens", "count": sum(earns_token(odds(card)) for card in row)}


def earns_token(odds: float | None) -> bool:
    return odds is not None and odds > 0.5


def recognise(hint: str, forms: Sequence[str]) -> tuple[Topic, Thing] | None:
    """What is known of a word. The Hint tells the bird Turkey from the country."""
    senses = [sense for form in forms for sense in things_named(form)]
    named = topic_of(hint)
    if own := [sense for sense in senses if sense[0] is named]:
        return own[0]
    fits = {sense: judge(hint, sense[0], None)[sense[1]] for sense in senses}
    # A sense that does not fit the Hint is a different word, as the fruit is for Company / Apple.
    possible = [sense for sense in senses if fits_any_word(hint) or earns_token(fits[sense])]
    return max(possible, key=lambda sense: fits[sense] or 0, default=None)


def is_typo(solution: str, forms: Sequence[str]) -> bool:
    """One typo from the word, or two from a long one, and not itself another known word."""
    typed = "".join(words(solution))
    if any(thing.word != forms[0] for _, thing in things_named(solution)):
        return False
    near = set(slips(typed))
    for form in ("".join(words(each)) for each in forms):
        if len(form) >= 4 and form in near and (len(form) > 5 or form[0] == typed[0]):
            return True
        if len(form) >= 8 and form[:2] == typed[:2] and not near.isdisjoint(slips(form)):
            return True
    return False
