"""What each viewer sees of Master Word, and what that lets them do."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Annotated

from msgspec import Struct

from parlour_server.games.master_word import actions
from parlour_server.games.master_word.state import (
    SOLUTIONS,
    MasterWordResult,
    Phase,
    Row,
    RowCard,
    Seeker,
    State,
    acceptable,
    joker_targets,
    unanswered,
    written,
)
from parlour_server.rules import Action, Offer, PlayerId, Viewer, doc, mentions_any, offer, one_of

# The Guide's every view asks this of the same card, until the game begins.
_gives_away = lru_cache(maxsize=1024)(mentions_any)


class MasterWordState(Struct, frozen=True):
    """A game of Master Word, as one viewer may see it."""

    phase: Annotated[Phase, doc("What the game is waiting for.")]
    round: Annotated[int, doc("From 1 to 7; 0 in set-up.")]
    hint: Annotated[str | None, doc("Null in set-up, for all but the Guide.")]
    word: Annotated[str | None, doc("The Master Word. Only the Guide sees it before the end.")]
    aliases: Annotated[tuple[str, ...], doc("The word's other forms; as secret as the word.")]
    synonyms: Annotated[tuple[str, ...], doc("Other words that win; as secret as the word.")]
    hint_shows_word: Annotated[
        bool, doc("Warns the Guide, in set-up, that the Hint gives the word away. Else false.")
    ]
    number: Annotated[
        int | None, doc("The card's number; as secret as the word. Null for the Guide's own card.")
    ]
    rows: Annotated[tuple[Row, ...], doc("Every round so far, the open one included.")]
    solutions_left: Annotated[int, doc("How many of the three Solutions are unused.")]
    joker_used: Annotated[bool, doc("Whether the Guide has played the Joker.")]
    guide: Annotated[PlayerId, doc("Who holds the Guide's seat, or last held it.")]
    guide_vacant: Annotated[bool, doc("Whether the Guide has left.")]
    seekers: Annotated[tuple[Seeker, ...], doc("The Seekers' seats.")]
    result: Annotated[MasterWordResult | None, doc("Null until the game is over.")]


def build_view(state: State, viewer: Viewer) -> MasterWordState:
    knows = state.phase == "over" or (viewer.id == state.guide and not state.guide_vacant)
    solutions_left, joker_used = SOLUTIONS, False
    for row in state.rows:
        for card in row.cards:
            solutions_left -= card.kind == "solution"
            joker_used |= card.joker
    return MasterWordState(
        phase=state.phase,
        round=len(state.rows),
        hint=state.card.hint if knows or state.phase != "setup" else None,
        word=state.card.word if knows else None,
        aliases=state.card.aliases if knows else (),
        synonyms=state.card.synonyms if knows else (),
        hint_shows_word=(
            knows and state.phase == "setup" and _gives_away(state.card.hint, state.answers)
        ),
        number=state.number if knows else None,
        rows=state.rows,
        solutions_left=solutions_left,
        joker_used=joker_used,
        guide=state.guide,
        guide_vacant=state.guide_vacant,
        seekers=state.seekers,
        result=state.result,
    )


def role(view: State | MasterWordState, player: PlayerId) -> str | None:
    if player == view.guide:
        return "guide"
    for seeker in view.seekers:
        if seeker.player == player:
            return "seeker"
    return None


def waiting_for(view: MasterWordState) -> list[PlayerId]:
    if view.phase == "seekers":
        return [s.player for s in view.seekers if s.cards_left and not s.vacant]
    return [] if view.phase == "over" or view.guide_vacant else [view.guide]


def offers(view: MasterWordState, viewer: Viewer, options: object) -> list[Offer]:
    if view.phase == "over" or not (own := role(view, viewer.id)):
        return []
    return list(_guide_offers(view) if own == "guide" else _seeker_offers(view, viewer.id))


def _guide_offers(view: MasterWordState) -> Iterator[Offer]:
    if view.phase == "setup":
        yield offer(actions.MasterWordBegin)
        yield offer(actions.MasterWordChangeCard)
        yield offer(actions.MasterWordWriteCard)
        return
    cards, solutions = written(view.rows[-1:]), acceptable(view.rows)
    if view.phase == "guide":
        count = {"type": "integer", "minimum": 0, "maximum": len(cards)}
        yield offer(actions.MasterWordTokens, count=count)
        if cards:
            yield _on_cards(actions.MasterWordAsk, cards)
    if view.phase != "verdict":
        if not view.joker_used and (targets := joker_targets(view.rows)):
            yield _on_cards(actions.MasterWordJoker, targets)
        if clues := written(view.rows[-1:], "clue"):
            yield _on_cards(actions.MasterWordFoul, clues)
    if solutions:
        yield _on_cards(actions.MasterWordAccept, solutions)
    if view.phase == "verdict":
        yield _on_cards(actions.MasterWordReject, solutions[-1:])


def _seeker_offers(view: MasterWordState, player: PlayerId) -> Iterator[Offer]:
    if view.phase == "seekers" and player in waiting_for(view):
        yield offer(actions.MasterWordClue)
        if view.round > 1:
            yield offer(actions.MasterWordSolution)
        yield offer(actions.MasterWordPass)
    if cards := written(view.rows):
        if asked := [card for card in unanswered(cards) if card.player == player]:
            yield _on_cards(actions.MasterWordAnswer, asked)
        mark = {"type": ["string", "null"], "enum": ["yes", "no", None]}
        yield offer(actions.MasterWordMark, card=one_of([card.id for card in cards]), mark=mark)


def _on_cards(action: type[Action], cards: Sequence[RowCard]) -> Offer:
    return offer(action, card=one_of([card.id for card in cards]))
