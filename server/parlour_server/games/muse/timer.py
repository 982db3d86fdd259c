"""The option `seconds`: when a decision's time runs, and what happens when it is up."""

from collections.abc import Sequence
from datetime import timedelta

from msgspec.structs import replace

from parlour_server.games.muse import turns, view
from parlour_server.games.muse.state import Card, State
from parlour_server.rules import Context, Viewer


def timed(state: State, ctx: Context) -> State:
    """Time a new decision. While it waits for an empty seat it has no timer, and then a new one."""
    if state.options.seconds is None:
        return state
    if not view.waiting_for(view.build_view(state, Viewer(""))):
        return replace(state, deadline=None)
    deadline = state.deadline or ctx.now + timedelta(seconds=state.options.seconds)
    return replace(state, deadline=deadline)


def expire(state: State, ctx: Context) -> State:
    play = state.play
    match state.phase:
        case "choose_muse":
            return turns.appoint_next(state, ctx)
        case "pick" | "choose_inspiration":
            masterpiece = _favourite(state, play.pictures, ctx)
            return turns.inspire(state, masterpiece, _favourite(state, play.inspirations, ctx))
        case "guess" if state.pointers:
            return turns.score(state, _favourite(state, play.table, ctx), ctx)
    return turns.score(state, None, ctx)


def _favourite(state: State, cards: Sequence[Card], ctx: Context) -> Card:
    """The card that most point at. Chance decides a tie, as it does if nobody points."""
    votes = [pointer.card for pointer in state.pointers]
    most = max(votes.count(card.id) for card in cards)
    return ctx.chance.choice([card for card in cards if votes.count(card.id) == most])
