"""What the commands that are clients share."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import click

from parlour_server.decks.notes import printable

url_option = partial(
    click.option, "--url", envvar="PARLOUR_URL", default="http://127.0.0.1:8000", show_default=True
)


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
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Clean up as for Ctrl-C.
    try:
        yield
    except (ParlourError, ValueError) as error:
        raise click.ClickException(printable(str(error))) from None
