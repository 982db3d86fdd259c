"""Master Word, told as a story."""

from collections.abc import Iterator, Mapping

from parlour_server.games.master_word.state import MasterWordResult, RowCard
from parlour_server.games.master_word.view import MasterWordState

_LOSSES = {
    "word_on_clue": "a Clue showed the word",
    "out_of_solutions": "the third Solution was wrong",
    "out_of_rounds": "seven rounds went by",
}


def narrate(
    before: MasterWordState | None, after: MasterWordState, names: Mapping[str, str]
) -> Iterator[str]:
    guide = names[after.guide]
    if before is None:
        yield f"{guide} is the Guide, and reads a card."
        return
    if before.phase == "setup" and after.phase != "setup":
        yield f'{guide} announces the Hint: "{after.hint}".'
    earlier = {card.id: card for row in before.rows for card in row.cards}
    for row in after.rows:
        if row.round > before.round:
            yield f"Round {row.round}."
        for card in row.cards:
            yield from _card(earlier.get(card.id), card, names[card.player], guide)
        if row.tokens is not None and before.rows[row.round - 1].tokens is None:
            yield f"  {guide} places {row.tokens} token{'' if row.tokens == 1 else 's'}."
    if after.result:
        yield f'The Master Word was "{after.word}". {ending(after.result)}'


def _card(before: RowCard | None, card: RowCard, writer: str, guide: str) -> Iterator[str]:
    if before is None:
        placed = "a blank" if card.kind == "blank" else f'the {card.kind.title()} "{card.text}"'
        yield f"  {writer} places {placed}."
    elif card.joker and not before.joker:
        yield f'  {guide} plays the Joker on "{card.text}".'
    elif card.question != before.question:
        yield f'  {guide} asks about "{card.text}": {card.question}'
    elif card.answer and card.answer != before.answer:
        yield f"  {writer} answers: {card.answer}"


def ending(result: MasterWordResult) -> str:
    if result.rank:
        return f"Won, with the rank of {result.rank.replace('_', ' ').title()}."
    return f"Lost: {_LOSSES[result.reason]}."
