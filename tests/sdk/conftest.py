import pytest

from parlour_sdk import Client


@pytest.fixture(scope="session")
def url(any_server):
    return any_server.url


@pytest.fixture(scope="session")
def client(url):
    with Client(url) as shared:
        yield shared
