"""Fixtures for testing your own code. pytest finds them once the SDK is installed."""

from collections.abc import Callable, Iterator
from functools import partial

import pytest

from parlour_sdk import Client
from parlour_sdk.testing import Table, table_in, temporary_server


@pytest.fixture
def parlour_client() -> Iterator[Client]:
    """A local client, with game sessions and a clock of its own."""
    with Client.local() as client:
        yield client


@pytest.fixture(scope="session")
def parlour_url() -> Iterator[str]:
    """The URL of a real server, which is started once for all the tests."""
    with temporary_server() as url:
        yield url


@pytest.fixture
def parlour_table(parlour_client: Client) -> Callable[..., Table]:
    """`parlour_table("muse", "guess")` gives a table in that phase, on `parlour_client`."""
    return partial(table_in, parlour_client)
