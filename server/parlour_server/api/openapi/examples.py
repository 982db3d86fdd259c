"""The OpenAPI document's example requests.

A game may bring its own, in `<id>.examples.json` beside the module of its class:
`{"create": {...}, "actions": [{...}]}`.
"""

import inspect
from pathlib import Path
from typing import Any

import msgspec

from parlour_server.api.controllers.specs import JSON
from parlour_server.sessions.catalog import Catalog

_SESSION_ACTIONS: list[dict[str, Any]] = [
    {"type": "session.start"},
    {"type": "session.say", "text": "Is everybody here?"},
    {"type": "session.set_side", "side": "spectator"},
    {"type": "session.set_options", "options": {"seed": 7}},
    {"type": "session.seat", "player": "p4"},
    {"type": "session.add_bot"},
    {"type": "session.kick", "player": "p3"},
    {"type": "session.mute", "player": "p2", "muted": True},
    {"type": "session.lock", "locked": False},
    {"type": "session.rename", "name": "Alfie"},
    {"type": "session.pass_host", "player": "p2"},
    {"type": "session.claim_host"},
    {"type": "session.keep_host"},
    {"type": "session.abort"},
    {"type": "session.rematch"},
    {"type": "session.leave"},
]
_JOINS = {"player": {"name": "Bo"}, "shared_screen": {"name": "Television", "screen": True}}
_DECKS = {
    "text/csv": "hint,word,aliases\nBird,Owl,Owls\nFood,Doughnut,Donut|Donuts\n",
    "text/tab-separated-values": "hint\tword\nBird\tOwl\nFood\tDoughnut\n",
    JSON: '[{"hint": "Bird", "word": "Owl", "aliases": ["Owls"]}]',
}
PARAMETERS = {("uploadDeck", "kind"): "words"}


def bodies(catalog: Catalog) -> dict[tuple[str, str], dict[str, Any]]:
    """Named examples, by operation and media type."""
    creations = {}
    actions = [*_SESSION_ACTIONS, {"type": "session.set_game", "game": next(iter(catalog.games))}]
    for game in catalog.games.values():
        file = Path(inspect.getfile(type(game))).with_name(f"{game.id}.examples.json")
        own = msgspec.json.decode(file.read_bytes()) if file.is_file() else {}
        creations[game.id] = own.get("create", {"game": game.id, "name": "Al"})
        actions += own.get("actions", [])
    return {
        ("createSession", JSON): creations,
        ("joinSession", JSON): _JOINS,
        ("createTransfer", JSON): {"own": {}, "by_the_host": {"player": "p2"}},
        ("reclaimSeat", JSON): {"key": {"key": "7KQM-2XWD"}},
        ("act", JSON): {action["type"]: action for action in actions},
        **{("uploadDeck", media_type): {"words": file} for media_type, file in _DECKS.items()},
    }
