"""Letting one process at a time do slow work on a session: asking its bots, or posting."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

from parlour_server import background
from parlour_server.store.protocol import Store, StoreUnavailable

# How long a lease outlasts a process that has crashed.
LIFE = timedelta(seconds=5)
_FREE = b"free"


@asynccontextmanager
async def hold(store: Store, job: str, code: str) -> AsyncIterator[bool]:
    """Whether this process got the lease. Each job has its own, so that none waits for another."""
    key, mine = f"lease:{job}:{code}", secrets.token_bytes(8)

    async def swap(old: bytes | None, new: bytes) -> bool:
        return await store.swap_blob(key, old, new, LIFE)

    async def renew() -> None:
        while True:
            await asyncio.sleep(LIFE.total_seconds() / 4)
            with suppress(StoreUnavailable):
                await swap(mine, mine)

    if not (await swap(_FREE, mine) or await swap(None, mine)):
        yield False
        return
    renewing = background.start(renew())
    try:
        yield True
    finally:
        renewing.cancel()
        with suppress(StoreUnavailable):
            await swap(mine, _FREE)
