"""What a change to a game of Master Word adds to the history."""

from collections.abc import Iterator

from parlour_server.games.master_word import actions, entries
from parlour_server.games.master_word.state import MasterWordResult, RowCard
from parlour_server.games.master_word.view import MasterWordState
from parlour_server.rules import Change, Entry

_Change = Change[MasterWordState]
_Ruling = actions.MasterWordAccept | actions.MasterWordReject | actions.MasterWordFoul
_RULINGS = {
    actions.MasterWordAccept: 'accepted the Solution "{}"',
    actions.MasterWordReject: 'rejected the Solution "{}"',
    actions.MasterWordFoul: 'called a foul on the Clue "{}"',
}
_LOSSES = {
    "word_on_clue": "a Clue showed the word",
    "out_of_solutions": "the third Solution was wrong",
    "out_of_rounds": "seven rounds went by",
}


def entries_of(change: _Change) -> Iterator[Entry]:
    before, after = change.before, change.after
    if before is None:
        return
    if change.player and (entry := _move(change, before, change.names[change.player])):
        yield entry
    if before.phase == "seekers":
        yield from _new_cards(change, after.rows[-1].cards[len(before.rows[-1].cards) :])
    if after.result:
        yield _ending(change, after.result)
    elif after.round > before.round:
        yield entries.MasterWordRoundOpened(None, f"Round {after.round} began.", after.round)
    elif after.phase == "guide" != before.phase:
        text = f"Row {after.round} is ready for the Guide to score."
        yield entries.MasterWordRowClosed(None, text, after.round)
    elif after.phase == "verdict" != before.phase:
        text = "The Guide must rule on the third Solution."
        yield entries.MasterWordVerdictAwaited(None, text, after.rows[-1].cards[-1].id)


def _move(change: _Change, before: MasterWordState, name: str) -> Entry | None:
    """Any move but placing a card or ending the game."""
    player, after = change.player, change.after
    match change.action:
        case actions.MasterWordTokens(count):
            text = f"{name} gave {count} token{'' if count == 1 else 's'} to row {before.round}."
            return entries.MasterWordTokensPlaced(player, text, before.round, count)
        case actions.MasterWordChangeCard() | actions.MasterWordWriteCard():
            return entries.MasterWordCardChanged(player, f"{name} changed the card.")
        case actions.MasterWordBegin():
            text = f'{name} announced the Hint: "{after.hint}".'
            return entries.MasterWordHintAnnounced(player, text, after.hint or "")
        case actions.MasterWordJoker(card):
            number, written = _find(after, card)
            text = f'{name} played the Joker on "{written}".'
            return entries.MasterWordJokerPlayed(player, text, number, card, written)
        case actions.MasterWordAsk(card, question) if after != before:
            text = f'{name} asked about "{_find(after, card)[1]}": {question}'
            return entries.MasterWordAsked(player, text, card, question)
        case actions.MasterWordAnswer(card, answer):
            text = f'{name} explained "{_find(after, card)[1]}": {answer}'
            return entries.MasterWordAnswered(player, text, card, answer)
        case actions.MasterWordMark(card, mark) if after != before:
            written = _find(after, card)[1]
            did = f'marked "{written}" with a {mark}' if mark else f'unmarked "{written}"'
            return entries.MasterWordMarked(player, f"{name} {did}.", card, mark)
    return None


def _new_cards(change: _Change, cards: tuple[RowCard, ...]) -> Iterator[Entry]:
    number = change.after.round
    for card in cards:
        player, name = card.player, change.names[card.player]
        if card.kind != "blank":
            written = card.text or ""
            text = f'{name} placed the {card.kind.title()} "{written}".'
            yield entries.MasterWordCardPlaced(player, text, number, card.id, card.kind, written)
        elif change.action and card is cards[0]:
            yield entries.MasterWordPassed(player, f"{name} passed.", number, card.id)
        elif any(each.vacant and each.player == player for each in change.after.seekers):
            text = f"{name}'s empty seat got a blank."
            yield entries.MasterWordCardMissed(None, text, number, card.id, player, name, "vacant")
        else:
            text = f"{name} ran out of time, and got a blank."
            yield entries.MasterWordCardMissed(None, text, number, card.id, player, name, "timeout")


def _ending(change: _Change, result: MasterWordResult) -> Entry:
    after, action, word = change.after, change.action, change.after.word or ""
    if result.rank:
        outcome = f"Won, with the rank of {result.rank.replace('_', ' ').title()}."
    else:
        outcome = f"Lost: {_LOSSES[result.reason]}."
    source = ", on a card that the Guide wrote" if result.own_card else ""
    text = f'The Master Word was "{word}"{source}. {outcome}'
    facts = result.won, result.reason, result.rank, word
    if isinstance(action, _Ruling):
        ruling = _RULINGS[type(action)].format(_find(after, action.card)[1])
        text = f"{change.names[after.guide]} {ruling}. {text}"
        return entries.MasterWordEnded(after.guide, text, *facts, action.card, ruled=True)
    card = None if result.reason == "out_of_rounds" else after.rows[-1].cards[-1].id
    return entries.MasterWordEnded(None, text, *facts, card, ruled=False)


def _find(view: MasterWordState, card_id: str) -> tuple[int, str]:
    """A card's round, and what is written on it."""
    return next((r.round, c.text or "") for r in view.rows for c in r.cards if c.id == card_id)
