"""Master Word in words."""

from collections.abc import Iterator

from parlour_sdk._models.account import Account, quoted
from parlour_sdk.games.master_word.models import MasterWordState, MasterWordView, RowCard

_RULES = (
    "Everybody wins or loses together. The Guide knows a secret word, and the Seekers know only "
    "a Hint, such as its category. In each of 7 rounds the Seekers fill a row with cards. The "
    "Guide then gives the row a token for each card that fits the word, without saying which. "
    "A Solution that is the word wins. Three wrong Solutions lose, and so do a Clue that "
    "contains the word and the end of round 7."
)
_ROLES = {
    "guide": (
        "As the Guide, begin the game, then count honestly the cards of each row that fit the "
        "word. Once a game, the Joker shows one card that earned a token. You cannot chat."
    ),
    "seeker": (
        "As a Seeker, write Clues: one property each that the word may have, such as where it is "
        "found. Work out from the tokens which were true. Never write your guess as a Clue: "
        "play it as a Solution, from round 2 on."
    ),
}


def account(view: MasterWordView) -> Account:
    rules = f"{_RULES} {_ROLES.get(view.you.role or '', '')}".strip()
    return Account(rules, list(_position(view.state)) if view.state else [], [])


def _position(state: MasterWordState) -> Iterator[str]:
    if state.result:
        yield f"The game is {'won' if state.result.won else 'lost'}: {state.result.reason}."
    else:
        yield f"Round {state.round}, in phase {state.phase}."
        yield f"Solutions left: {state.solutions_left}."
    if state.hint is not None:
        yield f"Hint: {quoted(state.hint)}"
    if state.word is not None:
        yield f"The secret word: {quoted(state.word)}"
    if others := [*state.aliases, *state.synonyms]:
        yield f"These also win: {quoted(others)}"
    for row in state.rows:
        tokens = "not scored yet" if row.tokens is None else f"{row.tokens} of these fit"
        yield f"Row {row.round}, {tokens}:"
        yield from (f"- {card.id}: {_card(card)}" for card in row.cards)


def _card(card: RowCard) -> str:
    if card.text is None:
        return f"{card.player} left a blank."
    text = f"{card.player} wrote the {card.kind.title()} {quoted(card.text)}."
    if card.joker:
        text += " The Joker shows that it fits."
    if card.mark:
        text += f" The Seekers marked it {card.mark}."
    if card.question:
        text += f" The Guide asked {quoted(card.question)}."
    if card.answer:
        text += f" {card.player} answered {quoted(card.answer)}."
    return text
