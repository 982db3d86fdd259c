"""All that a game needs, and all that it may import. Nothing here does I/O."""

from parlour_server.rules._language.spelling import spelling_key
from parlour_server.rules.cards import (
    MAX_ALIASES,
    MAX_CLUE_LENGTH,
    MAX_WORD_LENGTH,
    CardFilter,
    ClueRule,
    Deck,
    Inspiration,
    Picture,
    WordCard,
    picture_path,
)
from parlour_server.rules.chance import Chance
from parlour_server.rules.checks import find_card, require_phase, require_role, require_visible
from parlour_server.rules.clues import broken_rule
from parlour_server.rules.errors import Code, ErrorCode, Refusal, require
from parlour_server.rules.game import Context, Dealer, DeckSlot, Drawn, Game, Seat, Status, Viewer
from parlour_server.rules.history import Change, Entry
from parlour_server.rules.offers import Offer, offer, offer_form, one_of
from parlour_server.rules.plain_text import word_key
from parlour_server.rules.schema import Action, Id, Options, PlayerId, doc
from parlour_server.rules.text import contains_any, equals_any, mentions_any
from parlour_server.shapes.templates import Wording

__all__ = [
    "MAX_ALIASES",
    "MAX_CLUE_LENGTH",
    "MAX_WORD_LENGTH",
    "Action",
    "CardFilter",
    "Chance",
    "Change",
    "ClueRule",
    "Code",
    "Context",
    "Dealer",
    "Deck",
    "DeckSlot",
    "Drawn",
    "Entry",
    "ErrorCode",
    "Game",
    "Id",
    "Inspiration",
    "Offer",
    "Options",
    "Picture",
    "PlayerId",
    "Refusal",
    "Seat",
    "Status",
    "Viewer",
    "WordCard",
    "Wording",
    "broken_rule",
    "contains_any",
    "doc",
    "equals_any",
    "find_card",
    "mentions_any",
    "offer",
    "offer_form",
    "one_of",
    "picture_path",
    "require",
    "require_phase",
    "require_role",
    "require_visible",
    "spelling_key",
    "word_key",
]
