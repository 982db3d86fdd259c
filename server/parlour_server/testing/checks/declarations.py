"""A game declares its cards and error codes in a way that the server can serve."""

from collections.abc import Iterable

from parlour_server.rules import Code, Deck, Refusal
from parlour_server.rules.game import AnyGame
from parlour_server.sessions.catalog import BadGame
from parlour_server.testing.findings import ConformanceError
from parlour_server.testing.table import Shelf


def checked_shelf(game: AnyGame, decks: Iterable[Deck]) -> Shelf:
    try:
        shelf = Shelf(game, decks)
    except BadGame as error:
        raise ConformanceError("declaration", f"The server would not start. {error}") from error
    # The server allows this, so that a code which a later release adds cannot break a plugin.
    for code in game.error_codes:
        if code.name in Code.__members__:
            problem = f"The error code {code.name} is the server's. Use Code's, or rename yours."
            raise ConformanceError("declaration", problem)
    return shelf


def require_declared(game: AnyGame, refusal: Refusal) -> None:
    if not isinstance(refusal.code, Code) and type(refusal.code) is not game.error_codes:
        problem = f"The game refuses with {refusal.code}, which is not in its error_codes."
        raise ConformanceError("declaration", problem) from refusal
