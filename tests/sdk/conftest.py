"""A test that takes `client` or `async_client` runs twice: on a server, and with no server."""

import gc
from functools import partial

import pytest

from parlour_sdk import AsyncClient, Client


@pytest.fixture(scope="session")
def url(any_server):
    return any_server.url


@pytest.fixture(scope="session")
def remote(url):
    with Client(url) as shared:
        yield shared


@pytest.fixture(params=["server", "local"])
def where(request):
    return request.param


@pytest.fixture
def client(request, where):
    return Client.local() if where == "local" else request.getfixturevalue("remote")


@pytest.fixture
def async_client(request, where):
    """Call it to make one."""
    if where == "local":
        return AsyncClient.local
    return partial(AsyncClient, request.getfixturevalue("url"))


@pytest.fixture
def no_finalisers():
    """For tests of a player's time limit: Python drops an interruption that hits a finaliser."""
    gc.disable()
    yield
    gc.enable()
