"""What each viewer sees of Muse, and what that lets them do."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from parlour_server.games.muse import actions
from parlour_server.games.muse.actions import MuseOptions, Side
from parlour_server.games.muse.state import (
    Clue,
    Mode,
    MuseResult,
    Phase,
    Pointer,
    State,
    Team,
    Turn,
    can_finish_turn,
    role_of,
)
from parlour_server.rules import (
    MAX_CLUE_LENGTH,
    Inspiration,
    Offer,
    Picture,
    PlayerId,
    Viewer,
    doc,
    offer,
    offer_form,
    one_of,
)


class Hand(Struct, frozen=True):
    """The cards drawn for this turn: the left team's, or in co-op the Muse's."""

    masterpieces: Annotated[tuple[Picture, ...], doc("The six to pick from; in co-op, one.")]
    inspirations: Annotated[tuple[Inspiration, ...], doc("The two to choose from.")]


class MuseState(Struct, frozen=True):
    """A game of Muse, as one viewer may see it."""

    mode: Annotated[Mode, doc("Two or three players play `coop`.")]
    phase: Annotated[Phase, doc("What the game is waiting for.")]
    active_side: Annotated[Side, doc("The team whose turn it is.")]
    left_side: Annotated[Side | None, doc("The team that picks and plays next; null in co-op.")]
    muse: Annotated[PlayerId | None, doc("This turn's Muse, once there is one.")]
    hand: Annotated[Hand | None, doc("Null for all but those who drew it.")]
    masterpiece: Annotated[
        Picture | None, doc("The card to be found. Only the Muse and the left team see it.")
    ]
    inspiration: Annotated[Inspiration | None, doc("The chosen Inspiration.")]
    clue: Annotated[Clue | None, doc("This turn's clue, once it is given.")]
    table: Annotated[tuple[Picture, ...], doc("The six to guess from; empty before the clue.")]
    pointers: Annotated[
        tuple[Pointer, ...], doc("Who points at what. In `pick`, only the left team sees them.")
    ]
    teams: Annotated[tuple[Team, ...], doc("In clockwise order.")]
    vacant: Annotated[tuple[PlayerId, ...], doc("The teams' players who have left.")]
    set_aside: Annotated[tuple[Picture, ...], doc("The Masterpieces missed in co-op.")]
    turns: Annotated[tuple[Turn, ...], doc("The finished turns, oldest first.")]
    result: Annotated[MuseResult | None, doc("Null until the game is over.")]


def build_view(state: State, viewer: Viewer) -> MuseState:
    role, play, coop = state.role(viewer.id), state.play, state.mode == "coop"
    hand = None
    if play.pictures and role == ("muse" if coop else "rival"):
        hand = Hand(play.pictures[:1] if coop else play.pictures, play.inspirations)
    view = MuseState(
        mode=state.mode,
        phase=state.phase,
        active_side=state.teams[state.active].side,
        left_side=None if coop else state.teams[state.left].side,
        muse=play.muse,
        hand=hand,
        masterpiece=play.masterpiece if role in ("muse", "rival") else None,
        inspiration=play.inspiration,
        clue=play.clue,
        table=play.table,
        pointers=state.pointers if state.phase == "guess" or role == "rival" else (),
        teams=state.teams,
        vacant=state.vacant,
        set_aside=state.set_aside,
        turns=state.turns,
        result=state.result,
    )
    return _served_from(viewer.base_url, view) if viewer.base_url else view


def _served_from(url: str, view: MuseState) -> MuseState:
    def served(pictures: tuple[Picture, ...]) -> tuple[Picture, ...]:
        return tuple([picture.served_from(url) for picture in pictures])

    return replace(
        view,
        hand=view.hand and replace(view.hand, masterpieces=served(view.hand.masterpieces)),
        masterpiece=view.masterpiece and view.masterpiece.served_from(url),
        table=served(view.table),
        teams=tuple([replace(team, claimed=served(team.claimed)) for team in view.teams]),
        set_aside=served(view.set_aside),
        turns=tuple([replace(turn, table=served(turn.table)) for turn in view.turns]),
    )


def role(view: MuseState, player: PlayerId) -> str | None:
    return role_of(player, view.teams, view.active_side, view.muse)


def waiting_for(view: MuseState) -> list[PlayerId]:
    phase, vacant = view.phase, view.vacant
    if phase in ("choose_inspiration", "clue"):
        return [view.muse] if view.muse and view.muse not in vacant else []
    short_handed = vacant and not can_finish_turn(view.teams, view.active_side, vacant)
    if short_handed and phase == "choose_muse":
        return []
    side = view.left_side if phase == "pick" else view.active_side
    for team in view.teams:
        if team.side == side and phase != "over":
            return [each for each in team.players if each != view.muse and each not in vacant]
    return []


def offers(view: MuseState, viewer: Viewer, options: MuseOptions) -> list[Offer]:
    movers = waiting_for(view)
    match view.phase if viewer.id in movers else None:
        case "choose_muse":
            return [offer(actions.MuseChooseMuse, player=one_of(movers))]
        case "pick" if view.hand:
            pictures, prompts = view.hand.masterpieces, view.hand.inspirations
            pick = offer(actions.MusePick, masterpiece=_ids(pictures), inspiration=_ids(prompts))
            return [pick, offer(actions.MusePoint, card=_ids(pictures + prompts))]
        case "choose_inspiration" if view.hand:
            return [offer(actions.MuseChooseInspiration, inspiration=_ids(view.hand.inspirations))]
        case "clue" if view.inspiration:
            typed = offer_form(actions.MuseClue, text=_clue_schema(view.inspiration.example))
            performed = offer_form(actions.MuseClue, performed={"type": "boolean", "enum": [True]})
            return [typed] if options.typed_only else [typed, performed]
        case "guess":
            table = _ids(view.table)
            return [offer(actions.MuseGuess, card=table), offer(actions.MusePoint, card=table)]
    return []


def _ids(cards: Iterable[Picture | Inspiration]) -> dict[str, Any]:
    return one_of([card.id for card in cards])


def _clue_schema(example: str | None) -> dict[str, Any]:
    schema = {"type": "string", "minLength": 1, "maxLength": MAX_CLUE_LENGTH}
    return schema | {"examples": [example]} if example else schema
