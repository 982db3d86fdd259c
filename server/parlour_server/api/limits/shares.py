"""Each game session gets only a share of a process's time, so that it cannot slow the others.

Counting requests would not do: what one costs depends on the session's streams, chat and game. So
the time is measured. Once a session has used its share, its requests and streams wait their turn.
One that has the process to itself never waits.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Coroutine, Generator, Hashable
from contextvars import Context
from typing import Any, TypeVar

from parlour_server.rules import Code, Refusal
from parlour_server.store.protocol import payer

T = TypeVar("T")

# A session that has been quiet may use this many seconds' share at once.
SAVED_SECONDS = 3
# Charge at most this for one stretch of work: anything longer is the machine stalling.
_LONGEST_STEP_SECONDS = 0.1
# Another session counts as present for this long after its last request or stream.
_PRESENT_SECONDS = 3
_SWEEP_SECONDS = 10

_now = time.perf_counter


class Share:
    """One session's share.

    Once it is spent, work waits in a queue for each address. The queues take turns, so a flood from
    one address delays the others little.
    """

    __slots__ = ("_all", "_queues", "paid_at", "users")

    def __init__(self, shares: "Shares") -> None:
        self._all = shares
        # Each second of work moves this on by 1 / fraction seconds. Work waits until it is past.
        self.paid_at = 0.0
        self.users = 0  # Its requests and streams that are open.
        self._queues: dict[Hashable, deque[asyncio.Future[None]]] | None = None

    @property
    def is_spent(self) -> bool:
        return self._queues is not None or self.paid_at > _now()

    def charge(self, seconds: float) -> None:
        now = _now()
        cost = min(seconds, _LONGEST_STEP_SECONDS) / self._all.fraction
        self.paid_at = max(self.paid_at, now - SAVED_SECONDS) + cost
        if self.paid_at > now and self._all.is_alone(self):
            self.paid_at = now

    async def turn(self, queue: Hashable, most_waiting: int | None = None) -> None:
        if self._queues is None:
            self._queues = {}
            self._schedule()
        waiting = self._queues.setdefault(queue, deque())
        if len(waiting) == most_waiting:
            detail = "This game session is very busy, and {most} of your requests are waiting."
            raise Refusal(
                Code.rate_limited, detail, retry_after=1, most=most_waiting, limit="table-share"
            )
        waiting.append(turn := asyncio.get_running_loop().create_future())
        await turn

    def _schedule(self) -> None:
        wait = max(self.paid_at - _now(), 0)
        asyncio.get_running_loop().call_later(wait, self._let_one_in, context=Context())

    def _let_one_in(self) -> None:
        if not self._queues:
            self._queues = None
            return
        # A timer can fire up to a millisecond early.
        if self.paid_at < _now() + 0.001:
            waiting = self._queues.pop(queue := next(iter(self._queues)))
            if not (turn := waiting.popleft()).done():
                turn.set_result(None)
            if waiting:
                self._queues[queue] = waiting
        self._schedule()


def metered(work: Coroutine[Any, Any, T], share: Share | None) -> Coroutine[Any, Any, T]:
    """`share` is charged for the time that `work` runs, but not for its waits."""
    return _Metered(work, share) if share else work


class _Metered(Coroutine[Any, Any, T], Generator[Any, Any, T]):
    __slots__ = ("_share", "_work")

    def __init__(self, work: Coroutine[Any, Any, T], share: Share) -> None:
        self._work, self._share = work, share

    def __await__(self) -> Generator[Any, Any, T]:
        return self

    def send(self, value: Any = None) -> Any:
        began = _now()
        try:
            return self._work.send(value)
        finally:
            self._share.charge(_now() - began)

    __next__ = send

    def throw(self, *error: Any) -> Any:
        return self._work.throw(*error)

    def close(self) -> None:
        self._work.close()


class Shares:
    def __init__(self, percent: int) -> None:
        self.fraction = percent / 100
        self._users = 0
        # The session that was served last and when, and when a different one was last served.
        self._last: Share | None = None
        self._last_at = self._other_at = -float("inf")
        self._shares: dict[int, Share] = {}
        self._swept_at = _now()

    def enter(self, code: str) -> Share:
        key = hash(code)  # Hashed, because the client chooses the code and its length.
        if (share := self._shares.get(key)) is None:
            self._sweep()
            share = self._shares[key] = Share(self)
        share.users += 1
        self._users += 1
        return share

    def leave(self, share: Share) -> None:
        share.users -= 1
        self._users -= 1
        if share is not self._last:
            self._last, self._other_at = share, self._last_at
        self._last_at = _now()

    async def run_for(self, code: str, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Run work that no request causes, namely bots' moves, within the session's share."""
        payer.set((share := self.enter(code)).charge)
        try:
            if share.is_spent:
                await share.turn("no request")
            return await metered(work(), share)
        finally:
            self.leave(share)

    def is_alone(self, share: Share) -> bool:
        other_at = self._other_at if share is self._last else self._last_at
        return self._users == share.users and _now() - other_at > _PRESENT_SECONDS

    def _sweep(self) -> None:
        if (now := _now()) - self._swept_at > _SWEEP_SECONDS:
            self._swept_at, rested = now, now - SAVED_SECONDS
            shares = self._shares.items()
            self._shares = {key: s for key, s in shares if s.users or s.paid_at > rested}
