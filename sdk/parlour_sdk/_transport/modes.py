"""Blocking and awaitable methods from one definition.

Every method is written once, as a coroutine. On a blocking object its I/O never suspends, so the
coroutine runs to its end in one `send`, with no event loop and no thread.
"""

import functools
from collections.abc import AsyncGenerator, Callable, Coroutine, Generator
from typing import Any, Concatenate, ParamSpec, Protocol, Self, TypeVar, cast, overload

P = ParamSpec("P")
R = TypeVar("R")
R_co = TypeVar("R_co", covariant=True)


class Blocking:
    """Marks a class whose operations return their results."""


class Awaitable:
    """Marks a class whose operations are awaited."""


class Operation(Protocol[P, R_co]):
    @overload
    def __get__(self, instance: None, owner: Any, /) -> Self: ...
    @overload
    def __get__(self, instance: Blocking, owner: Any, /) -> Callable[P, R_co]: ...
    @overload
    def __get__(
        self, instance: Awaitable, owner: Any, /
    ) -> Callable[P, Coroutine[Any, Any, R_co]]: ...


class Iteration(Protocol[P, R_co]):
    @overload
    def __get__(self, instance: None, owner: Any, /) -> Self: ...
    @overload
    def __get__(
        self, instance: Blocking, owner: Any, /
    ) -> Callable[P, Generator[R_co, None, None]]: ...
    @overload
    def __get__(
        self, instance: Awaitable, owner: Any, /
    ) -> Callable[P, AsyncGenerator[R_co, None]]: ...


def operation(method: Callable[Concatenate[Any, P], Coroutine[Any, Any, R]]) -> Operation[P, R]:
    return cast("Operation[P, R]", _adapted(method, finish))


def iteration(method: Callable[Concatenate[Any, P], AsyncGenerator[R, None]]) -> Iteration[P, R]:
    return cast("Iteration[P, R]", _adapted(method, _iterate))


def finish(coroutine: Coroutine[Any, Any, R]) -> R:
    """Run a coroutine that never suspends."""
    try:
        coroutine.send(None)
    except StopIteration as done:
        return cast(R, done.value)
    coroutine.close()
    raise RuntimeError("A blocking client cannot await. Use AsyncClient.")


def _iterate(items: AsyncGenerator[R, None]) -> Generator[R, None, None]:
    try:
        while True:
            yield finish(items.__anext__())
    except StopAsyncIteration:
        return
    finally:
        finish(items.aclose())


def _adapted(method: Callable[..., Any], block: Callable[[Any], Any]) -> Callable[..., Any]:
    @functools.wraps(method)
    def call(self: object, /, *args: Any, **kwargs: Any) -> Any:
        pending = method(self, *args, **kwargs)
        return block(pending) if isinstance(self, Blocking) else pending

    return call
