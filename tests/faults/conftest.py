from contextlib import ExitStack

import pytest

from tests.support.processes import Server


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def keep():
    """`keep(thing)` enters a context until the test ends. No server may log a traceback."""
    with ExitStack() as stack:
        kept = []

        def enter(thing):
            kept.append(thing)
            return stack.enter_context(thing)

        yield enter
        for server in (thing for thing in kept if isinstance(thing, Server)):
            assert "Traceback" not in server.log, server.log


@pytest.fixture
def serve(keep):
    """`serve(count, *flags)` starts that many servers side by side."""

    def start(count, *flags, **options):
        servers = [keep(Server(*flags, **options).start(wait=False)) for _ in range(count)]
        return [server.wait_until_up() for server in servers]

    return start
