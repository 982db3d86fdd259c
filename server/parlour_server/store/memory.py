"""A store in one process's memory, for local games and the conformance kit. It never waits."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Generic, TypeVar

from parlour_server.clock import Clock
from parlour_server.store.marks import read_marks, renew_marks, write_marks
from parlour_server.store.protocol import (
    ARRIVAL,
    ONLINE,
    Commit,
    Listener,
    Marks,
    Page,
    Reading,
    Reminder,
    Tally,
    epoch_milliseconds,
)

T = TypeVar("T")


class _Expiring(Generic[T]):
    """Values by key. One that has expired is dropped when it is next asked for."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.entries: dict[str, tuple[T, datetime]] = {}

    def get(self, key: str, default: T) -> T:
        if key in self.entries and self.entries[key][1] <= self._clock.now():
            del self.entries[key]
        return self.entries[key][0] if key in self.entries else default

    def put(self, key: str, value: T, ttl: timedelta) -> None:
        self.entries[key] = value, self._clock.now() + ttl

    def life(self, key: str) -> timedelta | None:
        left = self.entries[key][1] - self._clock.now() if key in self.entries else timedelta(0)
        return left if left > timedelta(0) else None

    def page(self, prefix: str, after: str) -> Page:
        keys = [key for key in self.entries if key.startswith(prefix) and self.life(key)]
        return Page.of_sorted(sorted(key[len(prefix) :] for key in keys if key > prefix + after))


class MemoryStore:
    description = "this process's memory"
    backlog = 0

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # Each session's version, and its parts.
        self._sessions: _Expiring[tuple[int, dict[str, bytes]]] = _Expiring(clock)
        self._blobs: _Expiring[bytes | None] = _Expiring(clock)
        self._tallies: _Expiring[int] = _Expiring(clock)
        # When each of a job's reminders can next be taken.
        self._reminders: dict[str, dict[Reminder, datetime]] = defaultdict(dict)
        self._listeners: dict[str, Listener] = {}

    async def read(self, code: str, parts: Sequence[str]) -> Reading:
        _, stored = self._sessions.get(code, (0, {}))
        return Reading(self._clock.now(), [stored.get(name) for name in parts])

    async def commit(self, commit: Commit) -> bool:
        version, stored = self._sessions.get(commit.code, (0, {}))
        premise = commit.premise
        holds = premise is None or (
            premise.since <= self._clock.now() < premise.until
            and all(stored.get(name) == value for name, value in premise.parts.items())
        )
        if version != commit.expected or not holds:
            return False
        stored.update(commit.put)
        for name in commit.drop:
            stored.pop(name, None)
        self._sessions.put(commit.code, (commit.version, stored), commit.ttl)
        self._report(commit.code, commit.version)
        return True

    async def versions(self, codes: Sequence[str]) -> list[int]:
        return [self._sessions.get(code, (0, {}))[0] for code in codes]

    async def mark_online(
        self, members: Mapping[str, Collection[str]], life: timedelta
    ) -> list[Marks]:
        now, found = epoch_milliseconds(self._clock.now()), []
        for code, names in members.items():
            version, stored = self._sessions.get(code, (0, {}))
            found.append(marks := read_marks(stored.get(ONLINE), now))
            if version and names:
                arrived = renew_marks(marks, names, life)
                stored[ONLINE] = write_marks(marks, now)
                if arrived:
                    self._report(code, ARRIVAL)
        return found

    async def delete(self, code: str) -> bool:
        (version,) = await self.versions([code])
        self._sessions.entries.pop(code, None)
        self._report(code, None)
        return bool(version)

    async def may_have_lost_writes(self, code: str) -> bool:
        return False

    async def get_blob(self, key: str) -> bytes | None:
        return self._blobs.get(key, None)

    async def put_blob(self, key: str, value: bytes, ttl: timedelta) -> None:
        self._blobs.put(key, value, ttl)

    async def keep_blob(self, key: str, ttl: timedelta) -> bool:
        if (value := self._blobs.get(key, None)) is not None:
            self._blobs.put(key, value, ttl)
        return value is not None

    async def extend_blob(self, key: str, ttl: timedelta) -> bool:
        return await self.keep_blob(key, max(ttl, self._blobs.life(key) or ttl))

    async def swap_blob(self, key: str, old: bytes | None, new: bytes, ttl: timedelta) -> bool:
        if is_same := self._blobs.get(key, None) == old:
            self._blobs.put(key, new, ttl)
        return is_same

    async def blob_lives(self, keys: Sequence[str]) -> list[timedelta | None]:
        return [self._blobs.life(key) for key in keys]

    async def list_blobs(self, prefix: str, after: str) -> Page:
        return self._blobs.page(prefix, after)

    async def list_sessions(self, after: str) -> Page:
        return self._sessions.page("", after)

    async def fullness(self, key: str, more_bytes: int) -> float:
        return 0

    async def tally(self, key: str, window: timedelta, add: int) -> Tally:
        hits = self._tallies.get(key, 0)
        remaining = self._tallies.entries[key][1] - self._clock.now() if hits else window
        if add:
            self._tallies.put(key, hits + add, remaining)
        return Tally(hits + add, remaining)

    async def remind(self, job: str, new: Reminder | None, done: Collection[Reminder] = ()) -> None:
        for each in done:
            self._reminders[job].pop(each, None)
        if new:
            self._reminders[job][new] = new.at

    async def take_reminders(self, job: str, most: int, hold: timedelta) -> list[Reminder]:
        now = self._clock.now()
        due = sorted(each for each, at in self._reminders[job].items() if at <= now)[:most]
        self._reminders[job].update(dict.fromkeys(due, now + hold))
        return due

    async def probe(self) -> None:
        return

    def listen(self, code: str, listener: Listener) -> None:
        self._listeners[code] = listener
        listener(code, None)

    def unlisten(self, code: str) -> None:
        self._listeners.pop(code, None)

    async def close(self) -> None:
        return

    def _report(self, code: str, version: int | None) -> None:
        if listener := self._listeners.get(code):
            listener(code, version)
