"""Master Word, played as twenty questions over a table of everyday facts."""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from random import Random

from parlour_sdk._seat import Action
from parlour_sdk.bots._facts import Topic, topic, topics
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
        return _seek(view, view.state, chance)
    if view.you.role == "guide" and view.state.word:
        return _guide(view, view.state, view.state.word, chance)
    return None


def _seek(view: MasterWordView, state: MasterWordState, chance: Random) -> Action:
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
    # The last Solution loses the game if it is wrong, and the word may be one that it never met.
    sure = len(likely) == 1 and least == 0 and state.solutions_left > 1
    if view.offer("master_word.solution") and (sure or state.round == _LAST_ROUND):
        return {"type": "master_word.solution", "text": chance.choice(likely)}
    return {"type": "master_word.clue", "text": _best_clue(known, likely, state.rows, chance)}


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


def _best_clue(known: Topic, likely: Sequence[str], rows: Sequence[Row], chance: Random) -> str:
    """The clue after which the open row's score leaves the fewest words."""
    placed = [card.text for card in rows[-1].cards if card.text]
    used = Counter(card.text for row in rows for card in row.cards)

    def cost(clue: str) -> tuple[int, int, float]:
        scores = Counter(
            sum(bool(known.holds(text, word)) for text in [*placed, clue]) for word in likely
        )
        return sum(size * size for size in scores.values()), used[clue], chance.random()

    return min((fact.clue for fact in known.facts), key=cost)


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
        for card in row:
            if card.id in offer.choices("card") and _is_typo(card, [word, *state.aliases]):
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
