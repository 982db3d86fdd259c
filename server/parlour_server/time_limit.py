"""`asyncio.timeout` for what every move does. One timer serves all, not one for each use."""

import asyncio
import time
from contextvars import Context
from typing import Any


class TimeLimit:
    """Any number of tasks can be inside `with limit:`. One that overstays gets `TimeoutError`."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        # None once a task has been cancelled for being late.
        self._deadlines: dict[Any, float | None] = {}
        self._timer_set_on: asyncio.AbstractEventLoop | None = None

    def __enter__(self) -> None:
        loop = asyncio.get_running_loop()
        self._deadlines[asyncio.current_task(loop)] = time.monotonic() + self._seconds
        if self._timer_set_on is not loop:
            self._set_timer(loop, self._seconds)

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        task: Any = asyncio.current_task()
        was_late = self._deadlines.pop(task) is None
        # If somebody else has cancelled the task too, that stands.
        if was_late and task.uncancel() == 0 and kind is asyncio.CancelledError:
            raise TimeoutError

    def _set_timer(self, loop: asyncio.AbstractEventLoop, seconds: float) -> None:
        self._timer_set_on = loop
        loop.call_later(seconds, self._cancel_late, context=Context())

    def _cancel_late(self) -> None:
        self._timer_set_on, now = None, time.monotonic()
        for task, deadline in self._deadlines.items():
            if deadline and deadline > now:
                # All later entries have later deadlines.
                self._set_timer(task.get_loop(), deadline - now)
                return
            if deadline:
                self._deadlines[task] = None
                task.cancel()
