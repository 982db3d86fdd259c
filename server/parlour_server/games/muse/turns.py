"""How a turn of Muse opens, draws its cards, and is scored."""

from msgspec.structs import replace

from parlour_server.games.muse.state import (
    INSPIRATIONS_DRAWN,
    TABLE_SIZE,
    Card,
    Clue,
    MuseResult,
    Phase,
    Pile,
    Play,
    State,
    Turn,
    can_finish_turn,
    is_typed,
)
from parlour_server.rules import CardFilter, Context, Inspiration, Picture, PlayerId, old_rulings


def enter(state: State, phase: Phase, play: Play) -> State:
    return replace(state, phase=phase, play=play, step=state.step + 1, pointers=(), deadline=None)


def open_turn(state: State, ctx: Context) -> State:
    return appoint_in_rotation(enter(state, "choose_muse", Play()), ctx)


def appoint_in_rotation(state: State, ctx: Context) -> State:
    """In co-op or with `rotate_muse`, the team's next player who is present is the Muse."""
    if state.phase != "choose_muse" or not (state.mode == "coop" or state.options.rotate_muse):
        return state
    return state if waits_for_players(state) else appoint_next(state, ctx)


def appoint_next(state: State, ctx: Context) -> State:
    players, start = state.teams[state.active].players, state.next_muse[state.active]
    for player in (*players[start:], *players[:start]):
        if player not in state.vacant:
            return appoint(state, player, ctx)
    return state


def waits_for_players(state: State) -> bool:
    """A turn that could not be finished does not begin until the host fills a seat."""
    if not state.vacant or old_rulings.before(2):
        return False
    return not can_finish_turn(state.teams, state.teams[state.active].side, state.vacant)


def appoint(state: State, muse: PlayerId, ctx: Context) -> State:
    next_muse = list(state.next_muse)
    next_muse[state.active] = state.teams[state.active].players.index(muse) + 1
    coop = state.mode == "coop"
    state, pictures = draw_pictures(state, 1 if coop else TABLE_SIZE, ctx)
    where = is_typed if state.options.typed_only else None
    pile, inspirations = _draw(
        state.inspiration_pile, "inspiration_deck", Inspiration, INSPIRATIONS_DRAWN, ctx, where
    )
    state = replace(state, inspiration_pile=pile, next_muse=tuple(next_muse))
    play = Play(muse, pictures, inspirations, masterpiece=pictures[0] if coop else None)
    return enter(state, "choose_inspiration" if coop else "pick", play)


def inspire(state: State, masterpiece: Picture, inspiration: Inspiration) -> State:
    play = replace(state.play, masterpiece=masterpiece, inspiration=inspiration)
    return enter(state, "clue", play)


def draw_pictures(state: State, count: int, ctx: Context) -> tuple[State, tuple[Picture, ...]]:
    pile, pictures = _draw(state.picture_pile, "deck", Picture, count, ctx, None)
    return replace(state, picture_pile=pile), pictures


def score(state: State, guess: Picture | None, ctx: Context) -> State:
    """End the turn. No guess counts as a wrong one."""
    play, answer = state.play, state.play.masterpiece
    assert answer and play.muse and play.inspiration
    claimer: int | None = state.active
    if guess is None or guess.id != answer.id:
        claimer = None if state.mode == "coop" else state.left
    turn = Turn(
        side=state.teams[state.active].side,
        muse=play.clue_giver or play.muse,
        inspiration=play.inspiration,
        clue=play.clue or Clue(None, performed=False),
        table=play.table or (answer,),
        answer=answer.id,
        guess=guess.id if guess else "",
        claimed_by=None if claimer is None else state.teams[claimer].side,
    )
    state = replace(
        state,
        turns=(*state.turns, turn),
        teams=tuple(
            replace(team, claimed=(*team.claimed, answer)) if place == claimer else team
            for place, team in enumerate(state.teams)
        ),
        set_aside=(*state.set_aside, answer) if claimer is None else state.set_aside,
        picture_pile=_discard(state.picture_pile, kept=play.pictures.index(answer)),
        inspiration_pile=_discard(state.inspiration_pile),
    )
    if result := _result(state):
        return replace(enter(state, "over", Play()), result=result)
    return open_turn(replace(state, active=state.left), ctx)


def _result(state: State) -> MuseResult | None:
    for team in state.teams:
        if len(team.claimed) >= state.options.target:
            return MuseResult(team.side)
    return MuseResult(None) if len(state.set_aside) >= state.options.misses else None


def _draw(
    pile: Pile, slot: str, kind: type[Card], count: int, ctx: Context, where: CardFilter | None
) -> tuple[Pile, tuple[Card, ...]]:
    held, discards, cards = pile.held, pile.discards, []
    for _ in range(count):
        drawn = ctx.dealer.draw(slot, kind, out=pile.gone + held, discards=discards, where=where)
        if drawn.index in discards:
            discards = ()  # They have become the draw pile.
        held += (drawn.index,)
        cards.append(drawn.card)
    return Pile(held, discards, pile.gone), tuple(cards)


def _discard(pile: Pile, kept: int | None = None) -> Pile:
    gone = () if kept is None else (pile.held[kept],)
    discarded = [index for index in pile.held if index not in gone]
    return Pile((), (*pile.discards, *discarded), (*pile.gone, *gone))
