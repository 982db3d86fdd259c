"""Parlour: a stateless server for hidden-information party games."""

from importlib.metadata import version

__version__ = version("parlour-server")
