"""What a game session knows of the decks that it plays with."""

from typing import Literal, NamedTuple

from msgspec import Struct

from parlour_server.rules import Code, Refusal
from parlour_server.rules.cards import Deck

# What views show in place of an uploaded deck's id.
CUSTOM = "custom"


class Pin(Struct, frozen=True, omit_defaults=True):
    """The exact cards that a game session plays with, whatever becomes of their deck."""

    id: str
    origin: Literal["built_in", "installed", "uploaded"]
    hash: str
    count: int
    # Only an uploaded deck's. The others are listed with theirs.
    title: str | None = None


class FoundDeck(NamedTuple):
    kind: str
    pin: Pin
    # None if the store has lost its cards.
    deck: Deck | None


class OpenDecks(dict[str, Deck]):
    """Decks by the option that names them. A lost deck fails only the moves that need it."""

    def __missing__(self, slot: str) -> Deck:
        detail = "The cards of the option {option} are gone. The host can choose another deck."
        raise Refusal(Code.deck_not_found, detail, option=slot)


def no_such_deck() -> Refusal:
    detail = "There is no such deck, or it has been deleted. Choose or upload another."
    return Refusal(Code.deck_not_found, detail)
