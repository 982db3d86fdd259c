"""Parlour: a stateless server for hidden-information party games."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from parlour_server.settings import Settings
from parlour_server.version import VERSION as __version__

if TYPE_CHECKING:
    from parlour_server.api.plugin import ParlourPlugin, create_app

__all__ = ["ParlourPlugin", "Settings", "__version__", "create_app"]


def __getattr__(name: str) -> Any:
    """Import Litestar only when it is wanted: games and local clients do not need it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("parlour_server.api.plugin"), name)
