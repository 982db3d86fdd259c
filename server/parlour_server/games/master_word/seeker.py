"""What a Seeker does."""

from msgspec.structs import replace

from parlour_server.games.master_word import actions, rounds
from parlour_server.games.master_word.state import SOLUTIONS, State, acceptable, unanswered, written
from parlour_server.rules import (
    Code,
    PlayerId,
    contains_any,
    equals_any,
    find_card,
    old_rulings,
    require,
    require_phase,
    require_visible,
)
from parlour_server.rules.text import nearly_equals_any


def act(state: State, player: PlayerId, action: actions.SeekerAction) -> State:
    match action:
        case actions.MasterWordClue(text):
            return _clue(state, player, text)
        case actions.MasterWordSolution(text):
            return _solution(state, player, text)
        case actions.MasterWordPass():
            _require_card_left(state, player)
            return rounds.close_row_if_complete(rounds.place(state, player, "blank", None))
        case actions.MasterWordAnswer():
            return _answer(state, player, action)
        case actions.MasterWordMark():
            detail = "Cards can be marked only once the rounds have begun."
            require_phase(state.phase, "seekers", "guide", "verdict", detail=detail)
            card = find_card(written(state.rows), action.card, "a card that is not blank")
            return rounds.with_card(state, replace(card, mark=action.mark))


def _clue(state: State, player: PlayerId, text: str) -> State:
    _require_card_left(state, player)
    require_visible(text, "text")
    state = rounds.place(state, player, "clue", text)
    if contains_any(text, state.forms):
        return rounds.finish(state, "word_on_clue")
    return rounds.close_row_if_complete(state)


def _solution(state: State, player: PlayerId, text: str) -> State:
    _require_card_left(state, player)
    require(len(state.rows) > 1, Code.wrong_phase, "A Solution cannot be played in round 1.")
    require_visible(text, "text")
    state = rounds.place(state, player, "solution", text)
    if equals_any(text, state.answers):
        return rounds.finish(state, "solved")
    if len(written(state.rows, "solution")) < SOLUTIONS:
        return rounds.close_row_if_complete(state)
    if state.options.confirm_defeat or _row_has_a_slip(state):
        return rounds.enter(state, "verdict")
    return rounds.finish(state, "out_of_solutions")


def _row_has_a_slip(state: State) -> bool:
    if old_rulings.before(4):
        return False
    return any(nearly_equals_any(card.text or "", state.answers) for card in acceptable(state.rows))


def _answer(state: State, player: PlayerId, action: actions.MasterWordAnswer) -> State:
    for card in written(state.rows):
        if card.id == action.card:
            require(card.player == player, Code.wrong_role, "Only the card's writer can answer.")
    detail = "The Guide has not asked anything yet."
    require_phase(state.phase, "seekers", "guide", "verdict", detail=detail)
    card = find_card(unanswered(written(state.rows)), action.card, "a card with an open question")
    require_visible(action.text, "text")
    return rounds.with_card(state, replace(card, answer=action.text))


def _require_card_left(state: State, player: PlayerId) -> None:
    if state.phase != "seekers":
        awaited = "announce the Hint" if state.phase == "setup" else "score the row"
        rounds.require_in(state, "seekers", detail=f"Wait for the Guide to {awaited}.")
    owed = [seeker for seeker in state.seekers if seeker.player == player and seeker.cards_left]
    require(owed, Code.nothing_left, "You have placed your cards; wait for the next round.")
