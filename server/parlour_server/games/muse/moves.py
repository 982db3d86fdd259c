"""What Muse's players do."""

from msgspec.structs import replace

from parlour_server.games.muse import actions, turns
from parlour_server.games.muse.state import TABLE_SIZE, Clue, Pointer, State
from parlour_server.rules import (
    Code,
    Context,
    PlayerId,
    Refusal,
    find_card,
    require,
    require_phase,
    require_role,
    require_visible,
)
from parlour_server.rules.cards import Inspiration, Picture
from parlour_server.rules.clues import broken_rule


def act(state: State, player: PlayerId, action: actions.MuseAction, ctx: Context) -> State:
    role, play = state.role(player), state.play
    match action:
        case actions.MuseChooseMuse():
            require_role(role, "artist", "muse")
            require_phase(state.phase, "choose_muse")
            detail = "Choose a player of your team who is present."
            require(state.role(action.player) == "artist", Code.no_such_member, detail, "player")
            return turns.appoint(state, action.player, ctx)
        case actions.MusePick():
            require_role(role, "rival")
            require_phase(state.phase, "pick")
            wanted = "a Masterpiece of your hand"
            masterpiece = find_card(play.pictures, action.masterpiece, wanted, "masterpiece")
            return _inspire(state, masterpiece, action.inspiration)
        case actions.MuseChooseInspiration():
            require_role(role, "muse")
            require_phase(state.phase, "choose_inspiration")
            return _inspire(state, play.pictures[0], action.inspiration)
        case actions.MuseClue():
            require_role(role, "muse")
            require_phase(state.phase, "clue")
            return _clue(state, action, ctx)
        case actions.MusePoint(card):
            return _point(state, player, card)
        case actions.MuseGuess(card):
            _refuse_second_guess(state, player)
            require_role(role, "artist")
            require_phase(state.phase, "guess")
            return turns.score(state, find_card(play.table, card, "a card on the table"), ctx)


def _inspire(state: State, masterpiece: Picture, inspiration_id: str) -> State:
    wanted = "an Inspiration of your hand"
    inspiration = find_card(state.play.inspirations, inspiration_id, wanted, "inspiration")
    play = replace(state.play, masterpiece=masterpiece, inspiration=inspiration)
    return turns.enter(state, "clue", play)


def _clue(state: State, action: actions.MuseClue, ctx: Context) -> State:
    play = state.play
    assert play.inspiration
    detail = "Send either text or performed: true, and not both."
    require((action.text is None) == action.performed, Code.clue_breaks_rule, detail, "text")
    if action.text is None:
        detail = "This game takes typed clues only; send text."
        require(not state.options.typed_only, Code.clue_breaks_rule, detail, "performed")
    else:
        _require_obedience(action.text, play.inspiration)
    state, others = turns.draw_pictures(state, TABLE_SIZE - len(play.pictures), ctx)
    pictures = (*play.pictures, *others)
    play = replace(
        play,
        pictures=pictures,
        table=ctx.chance.shuffled(pictures),
        clue=Clue(action.text, action.performed),
        clue_giver=play.muse,
    )
    return turns.enter(state, "guess", play)


def _require_obedience(text: str, inspiration: Inspiration) -> None:
    require_visible(text, "text")
    if inspiration.rule and (fault := broken_rule(inspiration.rule, text)):
        detail = f'{fault} The Inspiration is "{inspiration.text}"'
        raise Refusal(Code.clue_breaks_rule, detail, field="text")


def _point(state: State, player: PlayerId, card_id: str) -> State:
    pointing = {"pick": ("rival",), "guess": ("artist",)}.get(state.phase, ("rival", "artist"))
    require_role(state.role(player), *pointing)
    require_phase(state.phase, "pick", "guess")
    play = state.play
    cards: tuple[Picture | Inspiration, ...] = play.table or (*play.pictures, *play.inspirations)
    card = find_card(cards, card_id, "a card that lies before you")
    others = (pointer for pointer in state.pointers if pointer.player != player)
    return replace(state, pointers=(*others, Pointer(player, card.id)))


def _refuse_second_guess(state: State, player: PlayerId) -> None:
    """An artist who lost the race to guess has a new role by now, but was only late."""
    if not state.turns or state.phase in ("clue", "guess"):
        return
    last = state.turns[-1]
    team = next(team for team in state.teams if team.side == last.side)
    late = player in team.players and player != last.muse
    require(not late, Code.wrong_phase, "Your team's guess is made; wait for its next turn.")
