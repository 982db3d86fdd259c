"""A game and its decks, from which the kit makes its tables."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

import msgspec

from parlour_server.clock import ManualClock
from parlour_server.decks.library.library import Library
from parlour_server.local.table import LocalTable
from parlour_server.rules.cards import Deck
from parlour_server.rules.game import AnyGame
from parlour_server.sessions.catalog import Catalog
from parlour_server.store.memory import MemoryStore

START = datetime(2030, 1, 1, 20, tzinfo=UTC)


class Shelf:
    """A game, and the decks that it may be played with besides its own."""

    def __init__(self, game: AnyGame, decks: Iterable[Deck] = ()) -> None:
        self.game, self.catalog, self.decks = game, Catalog([game]), list(decks)
        no_uploads, catalog = MemoryStore(ManualClock(START)), self.catalog
        self.library = Library(no_uploads, catalog.kinds, catalog.decks, self.decks, timedelta(1))
        self.by_id = {deck.id: deck for deck in (*catalog.decks, *self.decks)}

    def missing_decks(self) -> str:
        """A line for each slot whose default deck is nowhere to be found."""
        return "".join(
            f'\nNo installed game has "{default}", the default of "{name}". Pass it in `decks`.'
            for name, (_, default) in self.game.deck_slots.items()
            if default not in self.by_id
        )

    def table(self, chosen: Mapping[str, Any]) -> LocalTable:
        """An empty one, with these options."""
        options = msgspec.convert(chosen, self.game.options_type)
        return LocalTable(self.catalog, self.library, self.game, options, START, as_if_stored=True)
