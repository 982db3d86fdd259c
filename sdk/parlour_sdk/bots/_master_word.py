"""Master Word, played as twenty questions over a table of everyday facts."""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from random import Random

from parlour_sdk._seat import Action
from parlour_sdk.bots._facts import Fact, Topic, topic, topics
from parlour_sdk.bots._text import words
from parlour_sdk.models import MasterWordState, MasterWordView, Row, RowCard

_LAST_ROUND = 7
_JOKER_ROUND = 3
# How alike a Solution and the word must be to count as a slip of the finger.
_TYPO = 0.88


def play(view: MasterWordView, chance: Random) -> Action | None:
    if view.state is None:
        return None
    if view.offer("master_word.clue"):
        return _seek(view, view.state)
    if view.you.role == "guide" and view.state.word:
        return _guide(view, view.state, view.state.word, chance)
    return None


def _seek(view: MasterWordView, state: MasterWordState) -> Action:
    known = topic(state.hint or "")
    if known is None:
        return {"type": "master_word.pass"}
    solutions = [card for row in state.rows for card in row.cards if card.kind == "solution"]
    tried = [words(card.text or "") for card in solutions]
    doubts = {
        word: sum(_doubt(known, word, row) for row in state.rows)
        for word in known.words
        if words(word) not in tried
    }
    least = min(doubts.values())
    likely = [word for word, doubt in doubts.items() if doubt == least]
    # Seekers move at once, so each bot works out the whole row and plays its own part of it.
    owed = [seeker.player for seeker in state.seekers for _ in range(seeker.cards_left)]
    place = owed.index(view.you.id)
    if view.offer("master_word.solution"):
        # The last Solution loses if it is wrong, and the word may be one that it has never met.
        sure = len(likely) == 1 and least == 0 and state.solutions_left > 1
        if sure and view.you.id in view.waiting_for[-1:]:
            return {"type": "master_word.solution", "text": likely[0]}
        if state.round == _LAST_ROUND and place < state.solutions_left:
            ranked = sorted(doubts, key=doubts.__getitem__)
            return {"type": "master_word.solution", "text": ranked[place]}
    planned = [card.text for card in state.rows[-1].cards if card.text]
    earlier = [card.text or "" for row in state.rows[:-1] for card in row.cards]
    for _ in range(place + 1):
        planned.append(_best_clue(known, likely, planned, earlier))
    return {"type": "master_word.clue", "text": planned[-1]}


def _doubt(known: Topic, word: str, row: Row) -> int:
    """By how many tokens the row's score is off, if this is the word."""
    if row.tokens is None:
        return 0
    cards = [card for card in row.cards if card.text]
    verdicts = [known.holds(card.text or "", word) for card in cards]
    fewest = verdicts.count(True)
    most = fewest + verdicts.count(None)
    jokers = [verdict for card, verdict in zip(cards, verdicts, strict=True) if card.joker]
    return max(fewest - row.tokens, row.tokens - most, 0) + jokers.count(False)


def _best_clue(known: Topic, likely: list[str], row: list[str], earlier: list[str]) -> str:
    """The clue after which the row's score leaves the fewest words. A new one wins a tie."""
    so_far = {word: sum(bool(known.holds(text, word)) for text in row) for word in likely}

    def cost(fact: Fact) -> tuple[int, int]:
        scores = Counter(score + (word in fact.true_of) for word, score in so_far.items())
        return sum(size * size for size in scores.values()), [*earlier, *row].count(fact.clue)

    return min(known.facts, key=cost).clue


def _guide(
    view: MasterWordView, state: MasterWordState, word: str, chance: Random
) -> Action | None:
    known = topic(state.hint or "")
    if view.offer("master_word.begin"):
        if known and word in known.words:
            return {"type": "master_word.begin"}
        # Tokens for a word that it knows nothing about would only mislead.
        own = chance.choice(topics())
        return {
            "type": "master_word.write_card",
            "hint": own.hint,
            "word": chance.choice(own.words),
        }
    row = state.rows[-1].cards if state.rows else []
    if offer := view.offer("master_word.accept"):
        answers = [word, *state.aliases, *state.synonyms]
        for card in row:
            if card.id in offer.choices("card") and _is_typo(card, answers):
                return {"type": offer.type, "card": card.id}
    if offer := view.offer("master_word.reject"):
        return {"type": offer.type, "card": offer.choices("card")[0]}
    if not view.offer("master_word.tokens"):
        return None

    def is_right(card: RowCard) -> bool:
        return bool(known and card.text and known.holds(card.text, word))

    if state.round >= _JOKER_ROUND and (offer := view.offer("master_word.joker")):
        unclear = [row for row in state.rows if row.tokens and row.tokens < len(row.cards)]
        for card in (card for row in unclear for card in row.cards):
            if card.id in offer.choices("card") and is_right(card):
                return {"type": offer.type, "card": card.id}
    return {"type": "master_word.tokens", "count": sum(map(is_right, row))}


def _is_typo(card: RowCard, forms: Sequence[str]) -> bool:
    text = (card.text or "").casefold()
    return any(SequenceMatcher(None, text, form.casefold()).ratio() >= _TYPO for form in forms)
