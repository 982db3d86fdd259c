"""What each viewer sees of Muse, and what that lets them do."""

from collections.abc import Iterator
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

_MOVERS = {
    "choose_muse": "artist",
    "pick": "rival",
    "choose_inspiration": "muse",
    "clue": "muse",
    "guess": "artist",
}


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
    role, url = state.role(viewer.id), viewer.base_url

    def served(pictures: tuple[Picture, ...]) -> tuple[Picture, ...]:
        return tuple([picture.served_from(url) for picture in pictures]) if url else pictures

    play, coop = state.play, state.mode == "coop"
    hand = None
    if play.pictures and role == ("muse" if coop else "rival"):
        hand = Hand(served(play.pictures[:1] if coop else play.pictures), play.inspirations)
    teams, turns = state.teams, state.turns
    if url:
        teams = tuple([Team(team.side, team.players, served(team.claimed)) for team in teams])
        turns = tuple([replace(turn, table=served(turn.table)) for turn in turns])
    masterpiece = play.masterpiece if role in ("muse", "rival") else None
    return MuseState(
        mode=state.mode,
        phase=state.phase,
        active_side=state.teams[state.active].side,
        left_side=None if coop else state.teams[state.left].side,
        muse=play.muse,
        hand=hand,
        masterpiece=masterpiece.served_from(url) if masterpiece else None,
        inspiration=play.inspiration,
        clue=play.clue,
        table=served(play.table),
        pointers=state.pointers if state.phase == "guess" or role == "rival" else (),
        teams=teams,
        vacant=state.vacant,
        set_aside=served(state.set_aside),
        turns=turns,
        result=state.result,
    )


def role(view: MuseState, player: PlayerId) -> str | None:
    return role_of(player, view.teams, view.active_side, view.muse)


def waiting_for(view: MuseState) -> list[PlayerId]:
    short_handed = view.vacant and not can_finish_turn(view.teams, view.active_side, view.vacant)
    if short_handed and view.phase == "choose_muse":
        return []
    mover = _MOVERS.get(view.phase)
    side = view.left_side if mover == "rival" else view.active_side
    return [
        player
        for team in view.teams
        if mover and team.side == side
        for player in team.players
        if player not in view.vacant and (player == view.muse) == (mover == "muse")
    ]


def offers(view: MuseState, player: PlayerId, options: MuseOptions) -> Iterator[Offer]:
    movers = waiting_for(view)
    if player not in movers:
        return
    hand = view.hand or Hand((), ())
    masterpieces = [card.id for card in hand.masterpieces]
    inspirations = [card.id for card in hand.inspirations]
    match view.phase:
        case "choose_muse":
            yield offer(actions.MuseChooseMuse, player=one_of(movers))
        case "pick":
            yield offer(
                actions.MusePick, masterpiece=one_of(masterpieces), inspiration=one_of(inspirations)
            )
            yield offer(actions.MusePoint, card=one_of(masterpieces + inspirations))
        case "choose_inspiration":
            yield offer(actions.MuseChooseInspiration, inspiration=one_of(inspirations))
        case "clue":
            yield offer_form(actions.MuseClue, text=_clue_schema(view.inspiration))
            if not options.typed_only:
                yield offer_form(actions.MuseClue, performed={"type": "boolean", "enum": [True]})
        case "guess":
            table = one_of(card.id for card in view.table)
            yield offer(actions.MuseGuess, card=table)
            yield offer(actions.MusePoint, card=table)


def _clue_schema(inspiration: Inspiration | None) -> dict[str, Any]:
    schema: dict[str, Any] = {"type": "string", "minLength": 1, "maxLength": MAX_CLUE_LENGTH}
    if inspiration and inspiration.example:
        schema["examples"] = [inspiration.example]
    return schema
