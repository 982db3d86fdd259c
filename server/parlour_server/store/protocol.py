"""What the server needs of a store. It knows nothing of games."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from contextvars import ContextVar
from datetime import UTC, datetime, timedelta
from typing import NamedTuple, Protocol

from msgspec import Struct

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)

PAGE_SIZE = 100

# Called with a session's code and its new version, or None if changes may have been missed.
Listener = Callable[[str, int | None], None]
# Is put around each call to a database, to time it and to count its errors.
Measure = Callable[[], AbstractContextManager[None]]
# Reported in place of a version when somebody has come online.
ARRIVAL = 0
# The members of a session who are online, and how much longer each one's mark lasts.
Marks = dict[str, timedelta]
# The part that holds a session's marks, as words like `p1=1700000000000`. No commit writes it.
ONLINE = "online"


class StoreUnavailable(Exception):
    """The store did not answer. If this came from a write, it may or may not be stored."""


class StoreRefusesWrites(StoreUnavailable):
    """The store answers, but is full or read-only."""


class StoreMisconfigured(StoreUnavailable):
    """The store is reachable, but the login, database number or certificate is wrong."""


class StoredValueDamaged(StoreUnavailable):
    """Something else has written a value of another type under one of the server's keys."""


class Page(NamedTuple):
    """About `PAGE_SIZE` names, in no order. One that was there throughout is on some page."""

    names: list[str]
    # Where the next page begins; None after the last.
    next: str | None


class Reading(NamedTuple):
    now: datetime
    values: list[bytes | None]


class Tally(NamedTuple):
    hits: int
    remaining: timedelta


class Reminder(NamedTuple):
    """That a game session needs attention. Two with the same time and code are one."""

    at: datetime
    code: str

    @property
    def name(self) -> str:
        """Names sort by time."""
        return f"{epoch_milliseconds(self.at):015}:{self.code}"

    @classmethod
    def named(cls, name: str) -> "Reminder":
        at, code = name.split(":")[-2:]
        return cls(moment(int(at)), code)


class Premise(Struct, frozen=True):
    """What must still be true for a commit that was made from a cached copy of the session."""

    # The bytes that each part must have, or None if it must be absent. Never empty bytes.
    parts: Mapping[str, bytes | None]
    # The store's clock must be at or after `since`, and before `until`.
    since: datetime
    until: datetime


class Commit(Struct, frozen=True):
    """One atomic change to a game session's named parts. `expected` is 0 for a new session."""

    code: str
    expected: int
    version: int
    ttl: timedelta
    put: Mapping[str, bytes]
    drop: Sequence[str] = ()
    premise: Premise | None = None


# Is charged the seconds that each call takes, by a store that works in this process.
payer: ContextVar[Callable[[float], None] | None] = ContextVar("payer", default=None)


class Store(Protocol):
    description: str

    @property
    def backlog(self) -> int:
        """How many calls wait for their turn, because the store is slower than its callers."""

    async def read(self, code: str, parts: Sequence[str]) -> Reading:
        """These parts of a game session, all as of one moment on the store's clock."""

    async def commit(self, commit: Commit) -> bool:
        """Write and announce the change; False unless the version and the premise still hold."""

    async def versions(self, codes: Sequence[str]) -> list[int]:
        """Each session's version; 0 if there is none."""

    async def mark_online(
        self, members: Mapping[str, Collection[str]], life: timedelta
    ) -> list[Marks]:
        """Mark these members of each session, and give all its marks. Reports any `ARRIVAL`.

        A session's version and expiry stay as they are. With no members, this only reads.
        """

    async def delete(self, code: str) -> bool:
        """False if there was no such session."""

    async def may_have_lost_writes(self, code: str) -> bool:
        """Whether the store may have restarted or failed over since this session was created."""

    async def get_blob(self, key: str) -> bytes | None: ...

    async def put_blob(self, key: str, value: bytes, ttl: timedelta) -> None: ...

    async def keep_blob(self, key: str, ttl: timedelta) -> bool:
        """Have the blob expire this long from now; False if there is none."""

    async def extend_blob(self, key: str, ttl: timedelta) -> bool:
        """As `keep_blob`, but a blob that has longer to live keeps that."""

    async def swap_blob(self, key: str, old: bytes | None, new: bytes, ttl: timedelta) -> bool:
        """Write `new`, unless the blob is no longer `old`. Neither may be empty."""

    async def blob_lives(self, keys: Sequence[str]) -> list[timedelta | None]:
        """How long each has left; None if there is none."""

    async def list_blobs(self, prefix: str, after: str) -> Page:
        """The keys that start with `prefix`, without it. The first page is after ""."""

    async def list_sessions(self, after: str) -> Page: ...

    async def fullness(self, key: str, more_bytes: int) -> float:
        """How full the store would be with such a blob, from 0 to 1; 0 if it has no limit."""

    async def tally(self, key: str, window: timedelta, add: int) -> Tally:
        """Add to a counter that starts again once the window has passed."""

    async def remind(self, new: Reminder | None, done: Collection[Reminder] = ()) -> None:
        """In one step, remove the reminders that are done and then add the new one."""

    async def take_reminders(self, most: int, hold: timedelta) -> list[Reminder]:
        """Some that are due. Unless it is removed, each falls due again after `hold`."""

    async def probe(self) -> None:
        """Raise `StoreUnavailable` unless a write would land."""

    def listen(self, code: str, listener: Listener) -> None:
        """Report changes, which can get lost. A None is reported once listening has begun."""

    def unlisten(self, code: str) -> None: ...

    async def close(self) -> None: ...


def milliseconds(span: timedelta) -> int:
    return span // _MILLISECOND


def epoch_milliseconds(instant: datetime) -> int:
    return milliseconds(instant - _EPOCH)


def moment(since_epoch: int) -> datetime:
    return _EPOCH + since_epoch * _MILLISECOND


def read_marks(stored: bytes | None, now: int) -> Marks:
    """Those in the part `ONLINE` that have not lapsed. `now` is in milliseconds since 1970."""
    words = (word.partition("=") for word in (stored or b"").decode(errors="replace").split())
    ends = {member: int(end) for member, _, end in words if end.isdecimal()}
    return {member: timedelta(milliseconds=end - now) for member, end in ends.items() if end > now}
