"""Servers that tests share. A test that kills or configures one starts its own."""

from contextlib import ExitStack, contextmanager

import pytest

pytest.register_assert_rewrite("tests.support")

from tests.support.processes import ADMIN_KEY, BACKEND_KEY, RedisServer, Server  # noqa: E402


@pytest.fixture(scope="session")
def redis_server():
    with RedisServer() as server:
        yield server


@contextmanager
def _two_replicas(*flags):
    flags += ("--backend-key", BACKEND_KEY)
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(*flags).start(wait=False)) for _ in range(2)]
        yield [server.wait_until_up() for server in servers]
        for server in servers:
            assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="session")
def redis_replicas(redis_server):
    with _two_replicas("--redis", redis_server.url, "--admin-key", ADMIN_KEY) as servers:
        yield servers


@pytest.fixture(scope="session")
def sqlite_replicas(tmp_path_factory):
    with _two_replicas("--data", tmp_path_factory.mktemp("data")) as servers:
        yield servers


@pytest.fixture(params=["redis", "sqlite"])
def store(request):
    return request.param


@pytest.fixture
def replicas(request, store):
    """Two server processes on one store, once for each kind of store."""
    return request.getfixturevalue(f"{store}_replicas")


@pytest.fixture
def server(replicas):
    """A server, once for each kind of store."""
    return replicas[0]


@pytest.fixture(scope="session")
def any_server(sqlite_replicas):
    """A server, for tests to which the store makes no difference."""
    return sqlite_replicas[0]


@pytest.fixture
def store_flags(request, store, tmp_path):
    """Flags that give a test's own servers an empty store, once for each kind."""
    if store == "sqlite":
        return ["--data", tmp_path / "data"]
    url = request.getfixturevalue("redis_server").url
    return ["--redis", url, "--redis-prefix", f"{tmp_path.name}-{request.node.name}:"]
