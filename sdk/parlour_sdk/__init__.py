"""A typed client for Parlour game servers. The other structs are in `parlour_sdk.models`."""

from parlour_sdk import _notebook
from parlour_sdk._client import AsyncClient, Client
from parlour_sdk._models.actions import Action
from parlour_sdk._seats.any_game import AsyncBaseSeat, AsyncSeat, BaseSeat, Seat
from parlour_sdk._seats.core import SavedSeat
from parlour_sdk.errors import (
    ApiError,
    BadRequest,
    BadResponse,
    CannotPlay,
    Conflict,
    ConnectionFailed,
    ContentFiltered,
    Forbidden,
    ModelError,
    NotFound,
    ParlourError,
    RateLimited,
    RuleViolation,
    SeatGone,
    StaleStep,
    TooLarge,
    Unauthorized,
    Unavailable,
    WaitTimeout,
    WrongGame,
)
from parlour_sdk.games.master_word.actions import MasterWordAction
from parlour_sdk.games.master_word.seat import AsyncMasterWordSeat, MasterWordSeat
from parlour_sdk.games.muse.actions import MuseAction
from parlour_sdk.games.muse.seat import AsyncMuseSeat, MuseSeat
from parlour_sdk.history import Entry
from parlour_sdk.models import MasterWordView, Message, MuseView, Record, View

__all__ = [
    "Action",
    "ApiError",
    "AsyncBaseSeat",
    "AsyncClient",
    "AsyncMasterWordSeat",
    "AsyncMuseSeat",
    "AsyncSeat",
    "BadRequest",
    "BadResponse",
    "BaseSeat",
    "CannotPlay",
    "Client",
    "Conflict",
    "ConnectionFailed",
    "ContentFiltered",
    "Entry",
    "Forbidden",
    "MasterWordAction",
    "MasterWordSeat",
    "MasterWordView",
    "Message",
    "ModelError",
    "MuseAction",
    "MuseSeat",
    "MuseView",
    "NotFound",
    "ParlourError",
    "RateLimited",
    "Record",
    "RuleViolation",
    "SavedSeat",
    "Seat",
    "SeatGone",
    "StaleStep",
    "TooLarge",
    "Unauthorized",
    "Unavailable",
    "View",
    "WaitTimeout",
    "WrongGame",
]

_notebook.enable()
