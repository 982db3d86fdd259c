"""What the rulebooks hide from whom. Nothing here calls a view, or the games' own role logic."""

from msgspec.structs import replace

from parlour_server.games.master_word import MasterWord
from parlour_server.games.muse import Muse
from parlour_server.games.muse.state import Pointer

PICTURES, INSPIRATIONS, *_ = (deck.cards for deck in Muse().built_in_decks())
WORDS = MasterWord().built_in_decks()[0].cards


def resample_master_word(state, viewer, chance):
    options = replace(state.options, seed=chance.below(2**32), first_card=1 + chance.below(300))
    state = replace(state, options=options)
    if viewer == state.guide:
        return state
    index = chance.below(len(WORDS))
    card = WORDS[index] if state.phase == "setup" else replace(WORDS[index], hint=state.card.hint)
    return replace(state, card=card, number=index + 1)


def master_word_reveals(before, after, viewer):
    """The Guide reads each new card, and the Hint is announced."""
    if before.phase != "setup":
        return False
    return viewer == before.guide or after.phase != "setup"


def resample_muse(state, viewer, chance):
    play, teams = state.play, state.mode == "teams"
    left = teams and viewer in state.teams[(state.active + 1) % len(state.teams)].players
    muse = viewer == play.muse
    holds_hand = left if teams else muse
    if not holds_hand and play.pictures:
        play = _other_pictures(state, chance, keep=play.masterpiece if muse else None)
        play = replace(play, inspirations=_others(INSPIRATIONS, 2, play.inspiration, chance))
    pointers = state.pointers
    if state.phase == "pick" and not left:
        rivals = state.teams[(state.active + 1) % len(state.teams)].players
        pointers = tuple(
            Pointer(rival, chance.choice(play.pictures).id) for rival in rivals if chance.below(2)
        )
    return replace(
        state,
        options=replace(state.options, seed=chance.below(2**32)),
        play=play,
        pointers=pointers,
        picture_pile=_other_pile(state.picture_pile, PICTURES, play.pictures, chance),
        inspiration_pile=_other_pile(
            state.inspiration_pile, INSPIRATIONS, play.inspirations, chance
        ),
    )


def muse_reveals(before, after, viewer):
    """Cards are drawn, handed over or turned up only when a new decision opens."""
    if before.step == after.step:
        return False
    if before.phase in ("clue", "guess"):
        return True
    left = after.teams[(after.active + 1) % len(after.teams)].players
    if before.phase == "choose_muse":
        return viewer in left if after.mode == "teams" else viewer == after.play.muse
    # A timeout turns up an Inspiration, and hands over a Masterpiece, that no action named.
    return before.deadline is not None


def _other_pictures(state, chance, keep):
    play = state.play
    if play.table:
        pictures = chance.shuffled(play.table)
    else:
        won = [card for team in state.teams for card in team.claimed] + list(state.set_aside)
        deck = [card for card in PICTURES if card not in won]
        pictures = _others(deck, len(play.pictures), keep, chance)
    if play.masterpiece is None:
        return replace(play, pictures=pictures)
    # In co-op the Muse's card is the first that was drawn.
    masterpiece = keep or (chance.choice(pictures) if state.mode == "teams" else pictures[0])
    return replace(play, pictures=pictures, masterpiece=masterpiece)


def _others(deck, count, keep, chance):
    cards = {keep.id: keep} if keep else {}
    while len(cards) < count:
        card = chance.choice(deck)
        cards[card.id] = card
    return chance.shuffled(cards.values())


def _other_pile(pile, deck, held, chance):
    held = tuple(int(card.id[1:]) - 1 for card in held)
    # The discards move along the deck by a random distance.
    shift = chance.below(len(deck))
    moved = ((index + shift) % len(deck) for index in pile.discards)
    discards = tuple(index for index in moved if index not in held + pile.gone)
    return replace(pile, held=held, discards=discards)
