"""`asyncio.timeout` for what every move does. Setting a timer each time was 5% of a move's cost."""

import asyncio
import time
from typing import Any


class TimeLimit:
    """Any number of tasks can be inside `with limit:`. One that overstays gets `TimeoutError`."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        # None once a task has been cancelled for being late.
        self._deadlines: dict[Any, float | None] = {}
        self._timer: asyncio.TimerHandle | None = None

    def __enter__(self) -> None:
        self._deadlines[asyncio.current_task()] = time.monotonic() + self._seconds
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(self._seconds, self._cancel_late)

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        task: Any = asyncio.current_task()
        was_late = self._deadlines.pop(task) is None
        # If somebody else has cancelled the task too, that stands.
        if was_late and task.uncancel() == 0 and kind is asyncio.CancelledError:
            raise TimeoutError

    def _cancel_late(self) -> None:
        self._timer, now = None, time.monotonic()
        for task, deadline in self._deadlines.items():
            if deadline and deadline > now:
                # All later entries have later deadlines.
                loop = asyncio.get_running_loop()
                self._timer = loop.call_later(deadline - now, self._cancel_late)
                return
            if deadline:
                self._deadlines[task] = None
                task.cancel()
