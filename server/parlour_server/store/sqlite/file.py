"""The embedded store's SQL. All of it blocks, and runs on one thread."""

import sqlite3
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path

from parlour_server.store.protocol import (
    ONLINE,
    PAGE_SIZE,
    Commit,
    Marks,
    Page,
    Reading,
    Reminder,
    Tally,
    epoch_milliseconds,
    milliseconds,
    moment,
    read_marks,
)

FORMAT = 1
_BUSY_SECONDS = 2.5
_OPEN_SECONDS = 20
_SWEPT_AT_ONCE = 50
# Other processes learn that somebody came online from a short-lived row in `tallies`.
_ARRIVAL = "arrival:"
_ARRIVAL_MILLISECONDS = 2000
# A reminder is a row of `tallies` too. It never expires, and `hits` is when its hold ends.
_DUE, _NEVER = "due:sessions:", 2**62
# On macOS a plain fsync leaves a write in the disk's cache. Other systems ignore `fullfsync`.
_PRAGMAS = ("fullfsync = ON", "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON")
_SCHEMA = (
    "CREATE TABLE sessions (code TEXT PRIMARY KEY, version INTEGER, expires INTEGER)",
    "CREATE INDEX sessions_by_expiry ON sessions (expires)",
    """CREATE TABLE parts (
        code TEXT REFERENCES sessions ON DELETE CASCADE, name TEXT, value BLOB,
        PRIMARY KEY (code, name))""",
    "CREATE TABLE blobs (key TEXT PRIMARY KEY, expires INTEGER, value BLOB)",
    "CREATE TABLE tallies (key TEXT PRIMARY KEY, expires INTEGER, hits INTEGER)",
    f"PRAGMA user_version = {FORMAT}",
)


def _machine_time() -> datetime:
    return moment(time.time_ns() // 1_000_000)


class SqliteFile:
    """With no path, it is in memory."""

    def __init__(self, path: Path | None, clock: Callable[[], datetime] = _machine_time) -> None:
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
        self._clock = clock
        self._db = sqlite3.connect(
            path or ":memory:", timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        deadline = time.monotonic() + _OPEN_SECONDS
        while True:
            try:
                self._prepare()
                return
            except sqlite3.OperationalError as error:
                # SQLite does not wait for a process that is switching the same new file to WAL.
                if "BUSY" not in error.sqlite_errorname or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)

    def _prepare(self) -> None:
        for pragma in _PRAGMAS:
            self._db.execute(f"PRAGMA {pragma}")
        with self._transaction("IMMEDIATE"):
            (found,) = self._db.execute("PRAGMA user_version").fetchone()
            if found > FORMAT:
                raise sqlite3.DatabaseError(f"a newer release wrote it (format {found})")
            for statement in () if found else _SCHEMA:
                self._db.execute(statement)

    def read(self, code: str, parts: Sequence[str]) -> Reading:
        with self._transaction("DEFERRED") as now:
            read_at, exists = self._clock(), self._version(code, now)
            return Reading(read_at, self._parts(code, parts) if exists else [None] * len(parts))

    def commit(self, commit: Commit) -> bool:
        code, premise = commit.code, commit.premise
        with self._transaction("IMMEDIATE") as now:
            if self._version(code, now) != commit.expected:
                return False
            if premise and not (
                premise.since <= self._clock() < premise.until
                and self._parts(code, premise.parts) == list(premise.parts.values())
            ):
                return False
            if not commit.expected:
                self.delete(code)  # An expired session may not have been swept yet.
            self._db.execute(
                "INSERT INTO sessions VALUES (?, ?, ?) ON CONFLICT (code)"
                " DO UPDATE SET version = excluded.version, expires = excluded.expires",
                (code, commit.version, now + milliseconds(commit.ttl)),
            )
            self._db.executemany(
                "REPLACE INTO parts VALUES (?, ?, ?)", [(code, *p) for p in commit.put.items()]
            )
            self._db.executemany(
                "DELETE FROM parts WHERE code = ? AND name = ?", [(code, p) for p in commit.drop]
            )
            return True

    def mark_online(
        self, members: Mapping[str, Collection[str]], life: timedelta
    ) -> tuple[list[Marks], list[str]]:
        """Each session's marks, and the codes of those where somebody has arrived."""
        found, arrivals = [], []
        mode = "IMMEDIATE" if any(members.values()) else "DEFERRED"
        with self._transaction(mode, sync=False) as now:
            for code, names in members.items():
                exists = self._version(code, now)
                stored = self._parts(code, [ONLINE])[0] if exists else None
                found.append(marks := read_marks(stored, now))
                if exists and names:
                    arrivals += [code] if set(names) - marks.keys() else []
                    marks.update(dict.fromkeys(names, life))
                    words = (f"{name}={now + milliseconds(left)}" for name, left in marks.items())
                    row = code, ONLINE, " ".join(words).encode()
                    self._db.execute("REPLACE INTO parts VALUES (?, ?, ?)", row)
            self._db.executemany(
                "INSERT INTO tallies VALUES (?, ?, 1) ON CONFLICT (key)"
                " DO UPDATE SET expires = excluded.expires, hits = hits + 1",
                [(_ARRIVAL + code, now + _ARRIVAL_MILLISECONDS) for code in arrivals],
            )
        return found, arrivals

    def recent_arrivals(self) -> set[tuple[str, int, int]]:
        """Sessions' codes, each with numbers that change at every arrival there."""
        query = f"SELECT * FROM tallies WHERE key GLOB '{_ARRIVAL}*' AND expires > ?"
        rows = self._db.execute(query, (self._now(),))
        return {(key.removeprefix(_ARRIVAL), expires, hits) for key, expires, hits in rows}

    def delete(self, code: str) -> bool:
        existed = self._version(code, self._now()) > 0
        self._db.execute("DELETE FROM sessions WHERE code = ?", (code,))
        return existed

    def get_blob(self, key: str) -> bytes | None:
        query = "SELECT value FROM blobs WHERE key = ? AND expires > ?"
        row = self._db.execute(query, (key, self._now())).fetchone()
        return bytes(row[0]) if row else None

    def put_blob(self, key: str, value: bytes, ttl: timedelta) -> None:
        expires = self._now() + milliseconds(ttl)
        self._db.execute("REPLACE INTO blobs VALUES (?, ?, ?)", (key, expires, value))

    def keep_blob(self, key: str, ttl: timedelta) -> bool:
        now, query = self._now(), "UPDATE blobs SET expires = ? WHERE key = ? AND expires > ?"
        return self._db.execute(query, (now + milliseconds(ttl), key, now)).rowcount > 0

    def extend_blob(self, key: str, ttl: timedelta) -> bool:
        query = "UPDATE blobs SET expires = max(expires, ?) WHERE key = ? AND expires > ?"
        now = self._now()
        return self._db.execute(query, (now + milliseconds(ttl), key, now)).rowcount > 0

    def swap_blob(self, key: str, old: bytes | None, new: bytes, ttl: timedelta) -> bool:
        # What expires within seconds, such as a lease, need not outlast a power cut.
        with self._transaction("IMMEDIATE", sync=ttl >= timedelta(seconds=10)):
            if is_same := self.get_blob(key) == old:
                self.put_blob(key, new, ttl)
            return is_same

    def blob_lives(self, keys: Sequence[str]) -> list[timedelta | None]:
        now, query = self._now(), "SELECT expires FROM blobs WHERE key = ? AND expires > ?"
        rows = (self._db.execute(query, (key, now)).fetchone() for key in keys)
        return [row and timedelta(milliseconds=row[0] - now) for row in rows]

    def list_blobs(self, prefix: str, after: str) -> Page:
        query = "SELECT key FROM blobs WHERE key > ? AND key < ? AND expires > ?"
        limits = prefix + after, prefix + "\U0010ffff", self._now(), PAGE_SIZE + 1
        rows = self._db.execute(f"{query} ORDER BY key LIMIT ?", limits)
        return _page([key.removeprefix(prefix) for (key,) in rows])

    def list_sessions(self, after: str) -> Page:
        query = "SELECT code FROM sessions WHERE code > ? AND expires > ? ORDER BY code LIMIT ?"
        rows = self._db.execute(query, (after, self._now(), PAGE_SIZE + 1))
        return _page([code for (code,) in rows])

    def tally(self, key: str, window: timedelta, add: int) -> Tally:
        with self._transaction("IMMEDIATE" if add else "DEFERRED", sync=False) as now:
            query = "SELECT expires, hits FROM tallies WHERE key = ? AND expires > ?"
            row = self._db.execute(query, (key, now)).fetchone()
            expires, hits = row or (now + milliseconds(window), 0)
            if add:
                self._db.execute(
                    "REPLACE INTO tallies VALUES (?, ?, ?)", (key, expires, hits + add)
                )
            return Tally(hits + add, timedelta(milliseconds=expires - now))

    def remind(self, new: Reminder | None, done: Collection[Reminder] = ()) -> None:
        # The commit that a reminder is for will sync both.
        with self._transaction("IMMEDIATE", sync=False):
            for each in done:
                self._db.execute("DELETE FROM tallies WHERE key = ?", (_DUE + each.name,))
            if new:
                row = _DUE + new.name, _NEVER
                self._db.execute("REPLACE INTO tallies VALUES (?, ?, 0)", row)

    def take_reminders(self, most: int, hold: timedelta) -> list[Reminder]:
        query = "SELECT key FROM tallies WHERE key > ? AND key < ? AND hits <= ? LIMIT ?"
        with self._transaction("IMMEDIATE", sync=False) as now:
            limits = _DUE, _DUE + Reminder(moment(now + 1), "").name, now, most
            rows = [(now + milliseconds(hold), key) for (key,) in self._db.execute(query, limits)]
            self._db.executemany("UPDATE tallies SET hits = ? WHERE key = ?", rows)
            return [Reminder.named(key) for _, key in rows]

    def foreign_changes(self) -> int:
        """A number that changes whenever another process has written."""
        return int(self._db.execute("PRAGMA data_version").fetchone()[0])

    def versions(self, codes: Sequence[str]) -> list[int]:
        with self._transaction("DEFERRED") as now:
            return [self._version(code, now) for code in codes]

    def sweep(self) -> bool:
        """Delete a few expired rows, so that no move waits long. False if there were none."""
        with self._transaction("IMMEDIATE", sync=False) as now:
            before = self._db.total_changes
            for table in ("sessions", "blobs", "tallies"):
                expired = f"SELECT rowid FROM {table} WHERE expires <= ? LIMIT {_SWEPT_AT_ONCE}"
                self._db.execute(f"DELETE FROM {table} WHERE rowid IN ({expired})", (now,))
            return self._db.total_changes > before

    def close(self) -> None:
        self._db.close()

    def _now(self) -> int:
        return epoch_milliseconds(self._clock())

    def _parts(self, code: str, names: Iterable[str]) -> list[bytes | None]:
        query = "SELECT value FROM parts WHERE code = ? AND name = ?"
        rows = (self._db.execute(query, (code, name)).fetchone() for name in names)
        return [row and row[0] for row in rows]

    def _version(self, code: str, now: int) -> int:
        query = "SELECT version FROM sessions WHERE code = ? AND expires > ?"
        row = self._db.execute(query, (code, now)).fetchone()
        return int(row[0]) if row else 0

    @contextmanager
    def _transaction(self, mode: str, *, sync: bool = True) -> Iterator[int]:
        """Without `sync` it does not wait for the disk, and a power cut can lose it."""
        if not sync:
            self._db.execute("PRAGMA synchronous = NORMAL")
        try:
            self._db.execute(f"BEGIN {mode}")
            with self._db:
                yield self._now()
        finally:
            if not sync:
                self._db.execute("PRAGMA synchronous = FULL")


def has_wal_reset_bug(version: tuple[int, int, int]) -> bool:
    """Fixed in 3.51.3, and in two older lines: sqlite.org/wal.html#walresetbug."""
    return version < {(3, 44): (3, 44, 6), (3, 50): (3, 50, 7)}.get(version[:2], (3, 51, 3))


def _page(names: list[str]) -> Page:
    return Page(names[:PAGE_SIZE], names[PAGE_SIZE - 1] if len(names) > PAGE_SIZE else None)
