"""The Redis store.

A game session is one hash. It therefore expires, is evicted and moves between a cluster's nodes
as a whole, and no script touches more than one key.
"""

import re
import time
from collections.abc import Collection, Mapping, Sequence
from contextlib import nullcontext
from datetime import UTC, datetime, timedelta
from typing import Any

from redis.exceptions import NoScriptError

from parlour_server.store.faults import FaultLog
from parlour_server.store.protocol import (
    PAGE_SIZE,
    Commit,
    Marks,
    Measure,
    Page,
    Premise,
    Reading,
    Reminder,
    Tally,
    epoch_milliseconds,
    milliseconds,
    moment,
    read_marks,
)
from parlour_server.store.redis import scripts
from parlour_server.store.redis.clients import RedisClients
from parlour_server.store.redis.connections import Command, Word
from parlour_server.store.redis.feed import RedisFeed
from parlour_server.store.redis.sender import Sender
from parlour_server.store.redis.survey import Survey, survey
from parlour_server.store.redis.url import RedisUrl

_DUE = "due:sessions"
# A command's arguments count as Redis's memory. A Redis that is all but full takes a tiny write and
# refuses a move, so the probe is made larger than any move.
_PROBE_PADDING = bytes(100_000)
_PADDING_SECONDS = 0.1

# A page ends early after this many scans, in a Redis that holds mostly other keys.
_MOST_SCANS = 50

_NO_PREMISE = Premise({}, moment(0), datetime.max.replace(tzinfo=UTC))


class RedisStore:
    def __init__(
        self,
        url: str,
        prefix: str = "parlour:",
        connections: int = 32,
        *,
        options: str = "",
        allow_eviction: bool = False,
        measure: Measure = nullcontext,
    ) -> None:
        self._url = RedisUrl(url, options)
        self._prefix = prefix
        self.description = f"Redis at {self._url.description}"
        self._faults = FaultLog(self.description)
        self._clients = RedisClients(self._url, connections)
        self._sender = Sender(self._clients, self._faults, measure)
        self._feed = RedisFeed(self._clients, self._key(""), self._log_feed_fault)
        self.listen, self.unlisten = self._feed.listen, self._feed.unlisten
        self._had_room_at = 0.0
        # A Redis may appear, or begin to evict, after start-up. Then it gets no new game session.
        self._eviction_check = "" if allow_eviction else scripts.UNLESS_EVICTING

    @property
    def backlog(self) -> int:
        return self._sender.queued

    async def read(self, code: str, parts: Sequence[str]) -> Reading:
        seconds, microseconds, *values = await self._script(scripts.READ, self._key(code), *parts)
        return Reading(moment(int(seconds) * 1000 + int(microseconds) // 1000), values)

    async def commit(self, commit: Commit) -> bool:
        key, premise = self._key(commit.code), commit.premise or _NO_PREMISE
        words: list[Word] = [self._sharded]
        words += commit.expected, commit.version, milliseconds(commit.ttl)
        words += epoch_milliseconds(premise.since), epoch_milliseconds(premise.until)
        words += len(premise.parts), len(commit.put)
        for name, value in (*premise.parts.items(), *commit.put.items()):
            words += name, value or b""
        script = scripts.COMMIT if commit.expected else self._eviction_check + scripts.COMMIT
        return self._landed(await self._script(script, key, *words, *commit.drop))

    async def versions(self, codes: Sequence[str]) -> list[int]:
        replies = await self._sender.send([("HGET", self._key(code), "version") for code in codes])
        return [int(reply or 0) for reply in replies]

    async def mark_online(
        self, members: Mapping[str, Collection[str]], life: timedelta
    ) -> list[Marks]:
        calls: list[Command] = [
            (self._key(code), self._sharded, milliseconds(life), *names)
            for code, names in members.items()
        ]
        replies = await self._scripts(scripts.MARK, calls)
        return [read_marks(stored, now) for now, stored in replies]

    async def delete(self, code: str) -> bool:
        return self._landed(await self._script(scripts.DELETE, self._key(code)))

    async def may_have_lost_writes(self, code: str) -> bool:
        return bool(await self._script(scripts.MAY_HAVE_LOST, self._key(code)))

    async def get_blob(self, key: str) -> bytes | None:
        value: bytes | None = await self._command("GET", self._prefix + key)
        return value

    async def put_blob(self, key: str, value: bytes, ttl: timedelta) -> None:
        await self._command("SET", self._prefix + key, value, "PX", milliseconds(ttl))

    async def keep_blob(self, key: str, ttl: timedelta) -> bool:
        return bool(await self._command("PEXPIRE", self._prefix + key, milliseconds(ttl)))

    async def extend_blob(self, key: str, ttl: timedelta) -> bool:
        return bool(await self._script(scripts.EXTEND, self._prefix + key, milliseconds(ttl)))

    async def swap_blob(self, key: str, old: bytes | None, new: bytes, ttl: timedelta) -> bool:
        words = old or b"", new, milliseconds(ttl)
        return bool(await self._script(scripts.SWAP, self._prefix + key, *words))

    async def blob_lives(self, keys: Sequence[str]) -> list[timedelta | None]:
        commands = [("PTTL", self._prefix + key) for key in keys]
        lives = await self._sender.send(commands) if commands else []
        # -1 means that somebody has removed the key's expiry.
        return [None if n == -2 else timedelta(milliseconds=n % 2**42) for n in lives]

    async def list_blobs(self, prefix: str, after: str) -> Page:
        """A page begins at `NODE.CURSOR`: a master's place among a cluster's, and SCAN's cursor."""
        if not (place := re.fullmatch(r"(\d{1,4})\.(\d{1,18})", after or "0.0")):
            return Page([], None)
        index, cursor, start = int(place[1]), int(place[2]), self._prefix + prefix
        pattern = re.sub(r"[][*?\\]", r"\\\g<0>", start) + "*"
        await self._command("PTTL", start)  # Unlike `masters`, this tells of a Redis that is away.
        nodes = await self._clients.masters()
        names: list[str] = []
        for _ in range(_MOST_SCANS):
            if index >= len(nodes) or len(names) >= PAGE_SIZE:
                break
            scan = "SCAN", cursor, "MATCH", pattern, "COUNT", PAGE_SIZE
            ((following, keys),) = await self._sender.send([scan], nodes[index])
            names += (key.decode(errors="replace").removeprefix(start) for key in keys)
            cursor = int(following)
            index += not cursor
        return Page(names, f"{index}.{cursor}" if index < len(nodes) else None)

    async def list_sessions(self, after: str) -> Page:
        return await self.list_blobs("session:", after)

    async def fullness(self, key: str, more_bytes: int) -> float:
        figures = await self._script(scripts.MEMORY, self._prefix + key)
        used, most = map(int, figures) if len(figures) == 2 else (0, 0)
        return (used + more_bytes) / most if most else 0

    async def tally(self, key: str, window: timedelta, add: int) -> Tally:
        key = self._prefix + key
        hits, remaining = await self._script(scripts.TALLY, key, milliseconds(window), add)
        return Tally(hits, timedelta(milliseconds=max(remaining, 0)))

    async def remind(self, new: Reminder | None, done: Collection[Reminder] = ()) -> None:
        added = (epoch_milliseconds(new.at), new.name) if new else (0, "")
        removed = (each.name for each in done)
        await self._script(scripts.REMIND, self._prefix + _DUE, *added, *removed)

    async def take_reminders(self, most: int, hold: timedelta) -> list[Reminder]:
        key = self._prefix + _DUE
        names = await self._script(scripts.TAKE_REMINDERS, key, most, milliseconds(hold))
        return [Reminder.named(name.decode()) for name in names]

    async def probe(self) -> None:
        # Anybody can ask for a probe, so the padding is sent only a few times a second.
        padded = time.monotonic() - self._had_room_at > _PADDING_SECONDS
        script = self._eviction_check + scripts.PROBE
        await self._script(script, self._prefix + "ready", _PROBE_PADDING if padded else b"")
        if padded:
            self._had_room_at = time.monotonic()

    async def survey(self) -> Survey | None:
        return await survey(self._clients)

    async def close(self) -> None:
        await self._feed.close()
        await self._clients.close()

    def _key(self, code: str) -> str:
        return f"{self._prefix}session:{code}"

    @property
    def _sharded(self) -> int:
        """1 to publish with SPUBLISH, since a cluster passes each PUBLISH on to every node."""
        return int(self._clients.cluster is not None)

    def _landed(self, reply: int | bytes) -> bool:
        if isinstance(reply, bytes):
            cause = self._url.without_secrets(reply.decode(errors="replace"))
            self._faults.tell(f"publishing, so streams on other processes lag: {cause}")
        return bool(reply)

    def _log_feed_fault(self, error: Exception) -> None:
        self._faults.tell(f"subscribing: {self._url.describe(error)}")

    async def _command(self, *words: Word) -> Any:
        return (await self._sender.send([words]))[0]

    async def _script(self, script: str, key: str, *arguments: Word) -> Any:
        return (await self._scripts(script, [(key, *arguments)]))[0]

    async def _scripts(self, script: str, calls: Sequence[Command]) -> list[Any]:
        """Run the script once for each call, which is a key and then the arguments."""
        digest = scripts.digest(script)
        try:
            return await self._sender.send([("EVALSHA", digest, 1, *call) for call in calls])
        except NoScriptError:
            return await self._sender.send([("EVAL", script, 1, *call) for call in calls])
