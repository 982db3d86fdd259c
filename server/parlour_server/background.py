"""Tasks that outlive the request which happens to start them."""

import asyncio
from collections.abc import Coroutine
from contextvars import Context
from typing import Any


def start(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """In a context of its own, or it would log under that request's id and keep it in memory."""
    return asyncio.create_task(work, context=Context())
