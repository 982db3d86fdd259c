"""What Muse's players do."""

from msgspec.structs import replace

from parlour_server.games.muse import actions, turns
from parlour_server.games.muse.state import TABLE_SIZE, Clue, Phase, Pointer, State
from parlour_server.rules import (
    Code,
    Context,
    Inspiration,
    Picture,
    PlayerId,
    Refusal,
    Wording,
    broken_rule,
    find_card,
    require,
    require_phase,
    require_role,
    require_visible,
)

_WAITING_FOR = {
    "choose_muse": "a Muse to be chosen",
    "pick": "the rival team to pick the cards",
    "choose_inspiration": "the Muse to choose an Inspiration",
    "clue": "the Muse's clue",
    "guess": "the guess",
    "over": "a rematch",
}


def act(state: State, player: PlayerId, action: actions.MuseAction, ctx: Context) -> State:
    role, play = state.role(player), state.play
    match action:
        case actions.MuseChooseMuse():
            detail = "Only the team whose turn it is can choose its Muse."
            require_role(role, "artist", "muse", detail=detail)
            require_phase(state.phase, "choose_muse", detail="This turn already has its Muse.")
            detail = "Too few players are left for this turn. The host can fill a seat, or abort."
            require(not turns.waits_for_players(state), Code.too_few_players, detail)
            detail = "Choose a player of your team who is present."
            require(state.role(action.player) == "artist", Code.no_such_member, detail, "player")
            return turns.appoint(state, action.player, ctx)
        case actions.MusePick():
            require_role(role, "rival", detail="Only the rival team picks cards for the Muse.")
            _require_phase(state, "pick", "Cards cannot be picked now.")
            wanted = "a Masterpiece of your hand"
            masterpiece = find_card(play.pictures, action.masterpiece, wanted, "masterpiece")
            return _inspire(state, masterpiece, action.inspiration)
        case actions.MuseChooseInspiration():
            require_role(role, "muse", detail="Only the Muse can choose the Inspiration.")
            coop = state.mode == "coop"
            detail = "You have already chosen." if coop else "The rival team picks the Inspiration."
            require_phase(state.phase, "choose_inspiration", detail=detail)
            return _inspire(state, play.pictures[0], action.inspiration)
        case actions.MuseClue():
            require_role(role, "muse", detail="Only the Muse can give the clue.")
            _require_phase(state, "clue", "A clue cannot be given now.")
            return _clue(state, action, ctx)
        case actions.MusePoint(card):
            return _point(state, player, card)
        case actions.MuseGuess(card):
            _refuse_second_guess(state, player)
            require_role(role, "artist", detail="Only the Muse's team-mates can guess.")
            _require_phase(state, "guess", "It is too early to guess.")
            return turns.score(state, find_card(play.table, card, "a card on the table"), ctx)


def _require_phase(state: State, phase: Phase, refusal: str) -> None:
    if state.phase != phase:
        detail = f"{refusal} The game is waiting for {_WAITING_FOR[state.phase]}."
        require_phase(state.phase, phase, detail=detail)


def _inspire(state: State, masterpiece: Picture, inspiration_id: str) -> State:
    wanted = "an Inspiration of your hand"
    inspiration = find_card(state.play.inspirations, inspiration_id, wanted, "inspiration")
    return turns.inspire(state, masterpiece, inspiration)


def _clue(state: State, action: actions.MuseClue, ctx: Context) -> State:
    play = state.play
    assert play.inspiration
    detail = 'Send either "text" or "performed": true, but not both.'
    require((action.text is None) == action.performed, Code.clue_breaks_rule, detail, "text")
    if action.text is None:
        detail = "This game takes typed clues only."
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
        rule, detail = inspiration.rule, Wording(fault, ' The Inspiration is "{inspiration}"')
        params = {"inspiration": inspiration.text, "rule": rule.kind, "count": rule.count}
        raise Refusal(Code.clue_breaks_rule, detail, field="text", retry_after=None, **params)


def _point(state: State, player: PlayerId, card_id: str) -> State:
    pointing = {"pick": ("rival",), "guess": ("artist",)}.get(state.phase, ("rival", "artist"))
    detail = "You can point at a card only while you are picking or guessing."
    require_role(state.role(player), *pointing, detail=detail)
    require_phase(state.phase, "pick", "guess", detail=detail)
    play = state.play
    cards: tuple[Picture | Inspiration, ...] = play.table or (*play.pictures, *play.inspirations)
    card = find_card(cards, card_id, "a card of your hand or on the table")
    of_its_kind = {each.id for each in cards if type(each) is type(card)}
    others = [p for p in state.pointers if p.player != player or p.card not in of_its_kind]
    return replace(state, pointers=(*others, Pointer(player, card.id)))


def _refuse_second_guess(state: State, player: PlayerId) -> None:
    """Tell an artist that a team-mate guessed first, which is clearer than `wrong_role`."""
    if not state.turns or state.phase in ("clue", "guess"):
        return
    last = state.turns[-1]
    team = next(team for team in state.teams if team.side == last.side)
    late = player in team.players and player != last.muse
    require(not late, Code.wrong_phase, "Your team has already guessed. Wait for its next turn.")
