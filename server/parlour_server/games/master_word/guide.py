"""What the Guide does."""

from typing import get_args

from msgspec.structs import replace

from parlour_server.games.master_word import actions, rounds
from parlour_server.games.master_word.state import ROUNDS, State, acceptable, joker_targets, written
from parlour_server.rules import (
    Code,
    Context,
    Drawn,
    WordCard,
    equals_any,
    find_card,
    mentions_any,
    require,
    require_phase,
    require_visible,
)


def act(state: State, action: actions.GuideAction, ctx: Context) -> State:
    match action:
        case actions.MasterWordChangeCard():
            detail = "The card can be changed only before round 1."
            require_phase(state.phase, "setup", detail=detail)
            drawn = draw_card(state.options, ctx)
            return replace(state, card=drawn.card, number=drawn.index + 1)
        case actions.MasterWordWriteCard():
            return _write_card(state, action)
        case actions.MasterWordBegin():
            require_phase(state.phase, "setup", detail="The Hint has already been announced.")
            return rounds.open_round(state, ctx)
        case actions.MasterWordTokens(count):
            return _tokens(state, count, ctx)
        case actions.MasterWordJoker(card):
            return _joker(state, card)
        case actions.MasterWordAccept(card):
            detail = "A Solution can be accepted only once the rounds have begun."
            require_phase(state.phase, "seekers", "guide", "verdict", detail=detail)
            find_card(acceptable(state.rows), card, "a Solution of the current row")
            return rounds.finish(state, "solved")
        case actions.MasterWordReject(card):
            detail = "No third Solution is waiting for your verdict."
            require_phase(state.phase, "verdict", detail=detail)
            find_card(acceptable(state.rows)[-1:], card, "the third Solution")
            return rounds.finish(state, "out_of_solutions")
        case actions.MasterWordFoul(card):
            detail = "A foul can be called only during a round."
            rounds.require_in(state, "seekers", "guide", detail=detail)
            find_card(written(state.rows[-1:], "clue"), card, "a Clue of the current row")
            return rounds.finish(state, "word_on_clue")
        case actions.MasterWordAsk():
            return _ask(state, action)


def draw_card(options: actions.MasterWordOptions, ctx: Context) -> Drawn[WordCard]:
    def among(size: int) -> range:
        if options.difficulty is None or options.first_card is not None:
            return range(size)
        third = get_args(actions.Difficulty).index(options.difficulty)
        first = size * third // 3
        return range(first, max(size * (third + 1) // 3, first + 1))

    start = None if options.first_card is None else options.first_card - 1
    return ctx.dealer.draw_unseen("deck", WordCard, among, start=start)


def _write_card(state: State, action: actions.MasterWordWriteCard) -> State:
    require_phase(state.phase, "setup", detail="You can write your own card only before round 1.")
    require_visible(action.hint, "hint")
    for field, which, forms in (
        ("word", "The word", [action.word]),
        ("aliases", "Each alias", action.aliases),
        ("synonyms", "Each synonym", action.synonyms),
    ):
        detail = f"{which} must contain a letter, a digit or an emoji."
        can_be_found = all(equals_any(form, [form]) for form in forms)
        require(can_be_found, Code.invalid_text, detail, field)
    card = WordCard(action.hint, action.word, action.aliases, action.synonyms)
    return replace(state, card=card, number=None)


def _tokens(state: State, count: int, ctx: Context) -> State:
    detail = "Tokens can be placed only once the Seekers have filled the row."
    rounds.require_in(state, "guide", detail=detail)
    most = len(written(state.rows[-1:]))
    detail = "Place from 0 to {most} tokens."
    require(count <= most, Code.too_many_tokens, detail, "count", most=most)
    state = replace(state, rows=(*state.rows[:-1], replace(state.rows[-1], tokens=count)))
    if len(state.rows) == ROUNDS:
        return rounds.finish(state, "out_of_rounds")
    return rounds.open_round(state, ctx)


def _joker(state: State, card_id: str) -> State:
    detail = "The Joker can be played only during a round."
    rounds.require_in(state, "seekers", "guide", detail=detail)
    is_used = any(card.joker for card in written(state.rows))
    require(not is_used, Code.nothing_left, "You have already played the Joker.")
    card = find_card(joker_targets(state.rows), card_id, "a written card in a row with a token")
    return rounds.with_card(state, replace(card, joker=True))


def _ask(state: State, action: actions.MasterWordAsk) -> State:
    detail = "You can ask about a card only once the Seekers have filled the row."
    rounds.require_in(state, "guide", detail=detail)
    card = find_card(written(state.rows[-1:]), action.card, "a written card of the current row")
    require_visible(action.text, "text")
    detail = "The question gives the Master Word away; ask it another way."
    require(not mentions_any(action.text, state.answers), Code.word_in_question, detail, "text")
    return rounds.with_card(state, replace(card, question=action.text, answer=None))
