"""Running coroutines: in the background, or at once and without an event loop."""

import asyncio
from collections.abc import Coroutine, Sequence
from contextvars import Context
from typing import Any, TypeVar, cast

T = TypeVar("T")


def start(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """The task gets an empty context, or it would log under the id of the request that began it."""
    return asyncio.create_task(work, context=Context())


async def cancel(tasks: Sequence[asyncio.Task[None] | None]) -> None:
    await asyncio.gather(
        *(task for task in tasks if task and task.cancel()), return_exceptions=True
    )


def run_now(work: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine that never waits, such as the engine's on a memory store."""
    try:
        work.send(None)
    except StopIteration as done:
        return cast(T, done.value)
    work.close()
    raise RuntimeError("This coroutine waits, and so needs an event loop.")
