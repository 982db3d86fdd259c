"""Master Word's Guide."""

from collections.abc import Sequence
from random import Random

from parlour_sdk._language.embedding import ModelSource
from parlour_sdk._language.english import slips, words
from parlour_sdk._models.actions import Action
from parlour_sdk.games.master_word.models import MasterWordState, MasterWordView, RowCard
from parlour_sdk.games.master_word.practice.facts import (
    Thing,
    Topic,
    things_named,
    topic_of,
    topics,
)
from parlour_sdk.games.master_word.practice.judge import judge

_JOKER_ROUND = 3
_SURE = 0.9
# Between this and a half, the Guide gives no token but admits that it may be wrong.
_DOUBTFUL = 0.4
# The server refuses a question that contains the word, so these two share none.
_CANNOT_JUDGE = (
    "I cannot judge this one, so it gets no token. Could you put it another way?",
    "Too hard for me: scored as wrong. Try different wording.",
)


def play(
    view: MasterWordView, state: MasterWordState, chance: Random, source: ModelSource
) -> Action | None:
    if state.word is None:
        return None
    forms = [state.word, *state.aliases]
    known = recognise(state.hint or "", forms)
    forms += state.synonyms
    if view.offer("master_word.begin"):
        return {"type": "master_word.begin"} if known else _own_card(state.hint or "", chance)
    row = [card for each in state.rows[-1:] for card in each.cards if card.text]
    if offer := view.offer("master_word.accept"):
        for card in row:
            if card.id in offer.choices("card") and is_typo(card.text or "", forms):
                return {"type": offer.type, "card": card.id}
    if offer := view.offer("master_word.reject"):
        return {"type": offer.type, "card": offer.choices("card")[-1]}
    if not view.offer("master_word.tokens"):
        return None

    def odds(card: RowCard) -> float | None:
        return judge(card.text, known[0], source)[known[1]] if known and card.text else None

    for card in row:
        if card.kind == "clue" and card.question is None and is_unclear(odds(card)):
            taboo = set(words(" ".join(forms)))
            if text := next((t for t in _CANNOT_JUDGE if taboo.isdisjoint(words(t))), None):
                return {"type": "master_word.ask", "card": card.id, "text": text}
    if state.round >= _JOKER_ROUND and (offer := view.offer("master_word.joker")):
        mixed = [each for each in state.rows if each.tokens and each.tokens < len(each.cards)]
        for card in (card for each in reversed(mixed) for card in each.cards):
            if card.id in offer.choices("card") and (odds(card) or 0) > _SURE:
                return {"type": offer.type, "card": card.id}
    return {"type": "master_word.tokens", "count": sum(earns_token(odds(card)) for card in row)}


def earns_token(odds: float | None) -> bool:
    return odds is not None and odds > 0.5


def is_unclear(odds: float | None) -> bool:
    return odds is None or _DOUBTFUL < odds <= 0.5


def recognise(hint: str, forms: Sequence[str]) -> tuple[Topic, Thing] | None:
    """What is known of a word. The Hint tells the bird Turkey from the country."""
    senses = [sense for form in forms for sense in things_named(form)]
    named = topic_of(hint)
    if own := [sense for sense in senses if sense[0] is named]:
        return own[0]
    fits = {sense: judge(hint, sense[0], None)[sense[1]] for sense in senses}
    # Under a Hint that the Guide knows, a sense that does not fit is a different word.
    possible = [sense for sense in senses if named is None or earns_token(fits[sense])]
    return max(possible, key=lambda sense: fits[sense] or 0, default=None)


def _own_card(hint: str, chance: Random) -> Action:
    """Tokens for a word that the Guide knows nothing about would only mislead."""
    topic = topic_of(hint) or chance.choice(topics())
    word, *aliases = chance.choice(topic.things).names
    card = {"hint": topic.hints[0], "word": word, "aliases": aliases}
    return {"type": "master_word.write_card", **card}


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
