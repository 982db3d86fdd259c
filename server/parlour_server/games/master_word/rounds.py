"""How rounds open, fill and close, and how the game ends."""

from datetime import timedelta

from msgspec.structs import replace

from parlour_server.games.master_word.state import (
    CardKind,
    MasterWordResult,
    Phase,
    Rank,
    Reason,
    Row,
    RowCard,
    Seeker,
    State,
)
from parlour_server.rules import Context, PlayerId, require_phase


def require_in(state: State, *allowed: Phase, detail: str) -> None:
    """`require_phase`, which explains a wait for the verdict in place of `detail`."""
    if state.phase == "verdict":
        detail = "The Guide must first accept a Solution of this row, or reject the third."
    require_phase(state.phase, *allowed, detail=detail)


def enter(state: State, phase: Phase) -> State:
    return replace(state, phase=phase, step=state.step + 1, deadline=None)


def open_round(state: State, ctx: Context) -> State:
    cards_each = 2 if len(state.seekers) == 2 else 1
    seconds = state.options.seconds
    return replace(
        enter(state, "seekers"),
        rows=(*state.rows, Row(len(state.rows) + 1, None, ())),
        seekers=tuple([Seeker(each.player, cards_each, each.vacant) for each in state.seekers]),
        deadline=None if seconds is None else ctx.now + timedelta(seconds=seconds),
    )


def place(state: State, player: PlayerId, kind: CardKind, text: str | None) -> State:
    row = state.rows[-1]
    card_id = f"r{row.round}c{len(row.cards) + 1}"
    card = RowCard(card_id, player, kind, text, joker=False, mark=None, question=None, answer=None)
    rows = *state.rows[:-1], Row(row.round, row.tokens, (*row.cards, card))
    seekers = [
        Seeker(player, each.cards_left - 1, each.vacant) if each.player == player else each
        for each in state.seekers
    ]
    return replace(state, rows=rows, seekers=tuple(seekers))


def close_row(state: State) -> State:
    for seeker in state.seekers:
        for _ in range(seeker.cards_left):
            state = place(state, seeker.player, "blank", None)
    return enter(state, "guide")


def close_row_if_complete(state: State) -> State:
    cards_left = [seeker.cards_left for seeker in state.seekers if not seeker.vacant]
    is_complete = state.phase == "seekers" and cards_left and not any(cards_left)
    return close_row(state) if is_complete else state


def with_card(state: State, changed: RowCard) -> State:
    rows = [
        replace(row, cards=tuple([changed if c.id == changed.id else c for c in row.cards]))
        for row in state.rows
    ]
    return replace(state, rows=tuple(rows))


def finish(state: State, reason: Reason) -> State:
    won = reason == "solved"
    own_card = state.number is None
    result = MasterWordResult(won, reason, _rank(len(state.rows)) if won else None, own_card)
    return replace(enter(state, "over"), result=result)


def _rank(round_number: int) -> Rank:
    if round_number <= 4:
        return "master_fox"
    return "bloodhound" if round_number <= 6 else "eagle_eye"
