"""Where a bot could only guess, and so is not seated. Each reason says what would work instead."""

from parlour_server.decks.kinds.pictures import is_undescribed
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.model import Session

NOT_INSTALLED = (
    "This server has no bots. Its operator can install them with: pip install './sdk[bots]'"
)


def why_not(session: Session, catalog: Catalog, side: str | None) -> str | None:
    """Why a bot could not play this side with the session's decks, which must be open."""
    if catalog.bot_player != "practice":
        # The operator's own player may know any word, and may look at pictures.
        return None if catalog.bot_player else NOT_INSTALLED
    game = session.game.id
    if game == "master_word" and side == "guide" and _has_unknown_words(session, catalog):
        return (
            "A practice bot cannot be the Guide, as it does not know this deck's words. "
            "Let a person be the Guide, or play with the built-in deck."
        )
    if game == "muse" and session.decks["deck"].indices(is_undescribed):
        return (
            "Practice bots cannot see, and this deck has pictures with no description but their "
            "file's name. Describe every picture, choose another deck, or play without bots."
        )
    return None


def _has_unknown_words(session: Session, catalog: Catalog) -> bool:
    """The practice Guide knows the cards of the default deck."""
    deck, default = session.decks["deck"], session.game.deck_slots["deck"].default
    if deck.id == default:
        return False
    (built_in,) = (each for each in catalog.decks if each.id == default)
    known = {(card.hint.casefold(), card.word.casefold()) for card in built_in.cards}
    return any((card.hint.casefold(), card.word.casefold()) not in known for card in deck.cards)
