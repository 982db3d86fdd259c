"""All that a game needs, and all that it may import. Nothing here does I/O."""

from parlour_server.rules.chance import Chance
from parlour_server.rules.checks import find_card, require_phase, require_role, require_visible
from parlour_server.rules.errors import Code, Refusal, require
from parlour_server.rules.game import Context, Dealer, DeckSlot, Game, Seat, Status, Viewer
from parlour_server.rules.offers import Offer, offer, offer_form, one_of
from parlour_server.rules.schema import Action, Id, Options, PlayerId, doc

__all__ = [
    "Action",
    "Chance",
    "Code",
    "Context",
    "Dealer",
    "DeckSlot",
    "Game",
    "Id",
    "Offer",
    "Options",
    "PlayerId",
    "Refusal",
    "Seat",
    "Status",
    "Viewer",
    "doc",
    "find_card",
    "offer",
    "offer_form",
    "one_of",
    "require",
    "require_phase",
    "require_role",
    "require_visible",
]
