"""The guard of the commands that are clients, and so need the SDK."""

from collections.abc import Iterator
from contextlib import contextmanager

import click


@contextmanager
def using_sdk() -> Iterator[None]:
    """Say how to install the SDK if it is missing, and show its errors without a traceback."""
    try:
        from parlour_sdk import ParlourError
    except ModuleNotFoundError:
        raise click.ClickException(
            "This command needs the Python SDK, parlour-sdk. "
            "Install it from Parlour's repository with: pip install ./sdk"
        ) from None
    try:
        yield
    except (ParlourError, ValueError) as error:
        raise click.ClickException("".join(filter(str.isprintable, str(error)))) from None
