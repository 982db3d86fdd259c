"""What a bot's player function is asked, and where the server finds one."""

from collections.abc import Awaitable, Callable
from importlib.metadata import entry_points

from msgspec import Raw, Struct

_LOADER_GROUP = "parlour.bot_loader"


class Question(Struct, frozen=True):
    """All that a player function gets: the bot's own view and chat, as JSON."""

    view: Raw
    chat: Raw
    # Why its last answer was refused.
    last_error: str | None


class PlayerFailed(Exception):
    """The message goes in the log, so it must quote nothing of the game."""


# Gives an action as JSON, or None for no move now.
Player = Callable[[bytes, bytes, str | None], bytes | None]
Ask = Callable[[Question], Awaitable[bytes | None]]


def is_sdk_installed() -> bool:
    return bool(entry_points(group=_LOADER_GROUP))


def find_player(name: str) -> Player:
    """Through an entry point, as the server does not import the SDK. Raises ValueError."""
    for entry in entry_points(group=_LOADER_GROUP):
        player: Player = entry.load()(name)
        return player
    raise ValueError("Bots need the Python SDK. Install it with: pip install './sdk[bots]'")
