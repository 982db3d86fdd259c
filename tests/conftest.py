"""Servers that tests share. A test that kills or configures one starts its own."""

import gc
from contextlib import ExitStack, contextmanager

import hypothesis
import pytest

pytest.register_assert_rewrite("tests.support", "tests.faults.watching")

from tests.support.processes import ADMIN_KEY, BACKEND_KEY, RedisServer, Server  # noqa: E402

# Every run draws the same examples, and none is timed.
hypothesis.settings.register_profile(
    "steady",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("steady")

# Workers take whole files, in this order and then in the usual one. So they end together.
LONGEST = (
    "faults/test_chaos.py",
    "contract/test_schemathesis.py",
    "browser/",
    "bots/test_on_a_server.py",
    "faults/test_webhooks.py",
    "sdk/test_arena_ranking.py",
    "sdk/test_inspect_tasks.py",
    "sdk/test_typing.py",
    "typescript/",
    "project/",
    "scenarios/",
)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported now lasts the whole run, so the garbage collector need never look at it."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


def pytest_collection_modifyitems(items):
    def place(item):
        path = item.nodeid.removeprefix("tests/")
        return next((n for n, start in enumerate(LONGEST) if path.startswith(start)), len(LONGEST))

    items.sort(key=place)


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
