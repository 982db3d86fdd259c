"""A game declares its cards and error codes in a way that the server can serve."""

from collections.abc import Iterable

from parlour_server.rules import Code, Deck, Refusal
from parlour_server.rules.game import AnyGame
from parlour_server.sessions.catalog import BadGame, Catalog
from parlour_server.testing.findings import ConformanceError
from parlour_server.testing.shelf import Shelf


def checked_shelf(game: AnyGame, decks: Iterable[Deck]) -> Shelf:
    try:
        shelf = Shelf(game, {d.id: d for d in (*_other_games_decks(game), *decks)}.values())
    except BadGame as error:
        raise ConformanceError("declaration", f"The server would not start. {error}") from error
    # The server allows this, so that a code which a later release adds cannot break a plugin.
    for code in game.error_codes:
        if code.name in Code.__members__:
            problem = f"The error code {code.name} is the server's. Use Code's, or rename yours."
            raise ConformanceError("declaration", problem)
    return shelf


def _other_games_decks(game: AnyGame) -> list[Deck]:
    """On a server, a slot may take any installed game's deck, such as `parlour-words`."""
    kinds = {slot.kind for slot in game.deck_slots.values()}
    own = {deck.id for deck in game.built_in_decks()}
    return [deck for deck in Catalog.installed().decks if deck.kind in kinds and deck.id not in own]


def require_declared(game: AnyGame, refusal: Refusal) -> None:
    if not isinstance(refusal.code, Code) and type(refusal.code) is not game.error_codes:
        problem = f"The game refuses with {refusal.code}, which is not in its error_codes."
        raise ConformanceError("declaration", problem) from refusal
