"""Calling a player within a time limit, and checking the form of its answer."""

import asyncio
import contextvars
import inspect
import reprlib
import signal
import threading
import time
from collections.abc import Awaitable, Callable, Iterator, Mapping
from concurrent import futures
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

import msgspec

from parlour_sdk._models.actions import NotAnAction
from parlour_sdk._transport.connection import encode
from parlour_sdk.models import View

Ask = Callable[[Callable[[Any], object], View], Awaitable[object]]

# A player that catches the interruption gets another one this much later.
_REPEAT_SECONDS = 0.1
_read_action = msgspec.json.Decoder(dict[str, Any]).decode


class OutOfTime(BaseException):
    """Not an `Exception`, so that a player's own error handling does not swallow it."""


def as_action(answer: object) -> dict[str, Any] | None:
    """A player's answer in plain JSON values."""
    if answer is None:
        return None
    if isinstance(answer, (dict, Mapping)) and isinstance(answer.get("type"), str):
        try:
            return _read_action(encode(answer))
        except (TypeError, ValueError, OverflowError, RecursionError) as error:
            raise NotAnAction(f"The action cannot be sent as JSON: {error}") from None
    advice = 'A player must return a dict with a "type", such as {"type": "muse.guess", ...}'
    if inspect.iscoroutine(answer):
        answer.close()
        advice = "An async player needs play_async or run_async"
    raise NotAnAction(f"{advice}. It returned the {type(answer).__name__} {reprlib.repr(answer)}.")


def blocking(seconds: float | None) -> AbstractContextManager[Ask]:
    """A way to call players from blocking code.

    Only a signal can interrupt a player, and only in the main thread of a Unix process. Elsewhere
    the player gets a thread of its own, which is left behind if it overruns.
    """

    async def unlimited(player: Callable[[Any], object], view: View) -> object:
        return player(view)

    async def in_thread(player: Callable[[Any], object], view: View) -> object:
        call = start_thread(player, view)
        if not futures.wait([call], seconds).done:
            raise OutOfTime
        return call.result()

    if seconds is None:
        return nullcontext(unlimited)
    if hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread():
        return _alarm(seconds)
    return nullcontext(in_thread)


def awaiting(seconds: float | None) -> Ask:
    """A way to call players on an event loop.

    A plain function gets a thread, so that it may block.
    """

    async def ask(player: Callable[[Any], object], view: View) -> object:
        try:
            async with asyncio.timeout(seconds) as limit:
                if inspect.iscoroutinefunction(player):
                    # Yield to other tasks, since a local game awaits nothing else.
                    await asyncio.sleep(0)
                    return await player(view)
                answer = await asyncio.wrap_future(start_thread(player, view))
                return await answer if isinstance(answer, Awaitable) else answer
        except TimeoutError:
            if limit.expired():
                raise OutOfTime from None
            raise

    return ask


@contextmanager
def _alarm(seconds: float) -> Iterator[Ask]:
    """Take over the process's SIGALRM timer. If the program had set it, it fires after the game."""
    thinking = False

    def ring(number: int, frame: object) -> None:
        if thinking:
            raise OutOfTime

    async def ask(player: Callable[[Any], object], view: View) -> object:
        nonlocal thinking
        asked = time.monotonic()
        try:
            thinking = True
            signal.setitimer(signal.ITIMER_REAL, seconds, _REPEAT_SECONDS)
            answer = player(view)
        finally:
            thinking = False
            signal.setitimer(signal.ITIMER_REAL, 0)
        if time.monotonic() - asked > seconds:
            raise OutOfTime
        return answer

    started = time.monotonic()
    left, interval = signal.setitimer(signal.ITIMER_REAL, 0)
    handler = signal.signal(signal.SIGALRM, ring)
    try:
        yield ask
    finally:
        signal.signal(signal.SIGALRM, handler or signal.SIG_DFL)
        if left:
            left = max(left - (time.monotonic() - started), 1e-6)
            signal.setitimer(signal.ITIMER_REAL, left, interval)


def start_thread(player: Callable[[Any], object], view: object) -> futures.Future[object]:
    """Use a daemon thread: an executor would wait for a stuck player when the program ends."""
    call: futures.Future[object] = futures.Future()
    call.set_running_or_notify_cancel()
    context = contextvars.copy_context()

    def work() -> None:
        try:
            call.set_result(context.run(player, view))
        except StopIteration as error:  # An asyncio future cannot hold StopIteration.
            call.set_exception(RuntimeError(repr(error)))
        except BaseException as error:
            call.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return call
