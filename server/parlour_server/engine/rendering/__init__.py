"""Views as JSON, and the patches from one to the next."""

from parlour_server.engine.rendering.renderer import Renderer

__all__ = ["Renderer"]
