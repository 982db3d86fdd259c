"""The Redis store.

A game session is one hash. It therefore expires, is evicted and moves between a cluster's nodes
as a whole, and no script touches more than one key.
"""

import asyncio
import re
import time
from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

from redis.exceptions import NoScriptError, OutOfMemoryError, ReadOnlyError
from redis.exceptions import TimeoutError as RedisTimeoutError

from parlour_server.store.faults import FaultLog
from parlour_server.store.marks import read_marks
from parlour_server.store.protocol import (
    PAGE_SIZE,
    Commit,
    Listener,
    Marks,
    Page,
    Premise,
    Reading,
    StoredValueDamaged,
    StoreMisconfigured,
    StoreRefusesWrites,
    StoreUnavailable,
    Tally,
    epoch_milliseconds,
    milliseconds,
    moment,
)
from parlour_server.store.redis import scripts
from parlour_server.store.redis.clients import Node, RedisClients
from parlour_server.store.redis.connections import Command, Word
from parlour_server.store.redis.feed import RedisFeed
from parlour_server.store.redis.sharding import ShardedPublishing
from parlour_server.store.redis.url import RedisUrl

TIMEOUT_SECONDS = 2.5
# How long a command may wait for a connection while Redis is answering others.
_QUEUE_SECONDS = 10
# A busy process with a distant Redis has this many scripts under way. More are a backlog.
_USUAL_UNANSWERED = 128
# A command's arguments count as Redis's memory. A Redis that is all but full takes a tiny write and
# refuses a move, so the probe is made larger than any move.
_PROBE_PADDING = bytes(100_000)
_PADDING_SECONDS = 0.1

# A page ends early after this many scans, in a Redis that holds mostly other keys.
_MOST_SCANS = 50

_NO_PREMISE = Premise({}, moment(0), datetime.max.replace(tzinfo=UTC))

# Matched by text: redis-py has no class for some, and Redis 6 wraps them all inside a script.
_WRITE_REFUSAL = re.compile(r"\b(OOM|READONLY|MISCONF|NOREPLICAS)\b")
_WRONG_SETTING = re.compile(
    r"^(Authentication\w*|NoPermission)Error|DB index is out of range|certificate verify failed"
    r"|user executing the script can't|ACL failure in script|unknown command .EVAL"
    r"|Unknown Redis command called from"
)
_TOO_STRICT = re.compile(r"verify failed: .*(Key Identifier|key usage ext|not marked critical)")


class RedisStore:
    def __init__(self, url: str, prefix: str = "parlour:", connections: int = 32) -> None:
        self._url = RedisUrl(url)
        self._prefix = prefix
        self._clients = RedisClients(self._url, connections)
        # redis-py's pools raise when they are full, instead of queueing.
        self._connections = asyncio.Semaphore(connections)
        self._queued = 0
        self._timed_out_at = self._had_room_at = 0.0
        self.description = f"Redis at {self._url.description}"
        self._faults = FaultLog(self.description)
        self._feed = RedisFeed(self._clients, self._key(""), self._tell_of_feed)
        self._sharding = ShardedPublishing(self._clients, self._key(""))

    @property
    def backlog(self) -> int:
        unanswered = self._clients.pipeline.unanswered if self._clients.pipeline else 0
        return self._queued + max(unanswered - _USUAL_UNANSWERED, 0)

    async def read(self, code: str, parts: Sequence[str]) -> Reading:
        seconds, microseconds, *values = await self._script(scripts.READ, self._key(code), *parts)
        return Reading(moment(int(seconds) * 1000 + int(microseconds) // 1000), values)

    async def commit(self, commit: Commit) -> bool:
        key, premise = self._key(commit.code), commit.premise or _NO_PREMISE
        words: list[Word] = [int(self._sharding.is_wanted_for(key))]
        words += commit.expected, commit.version, milliseconds(commit.ttl)
        words += epoch_milliseconds(premise.since), epoch_milliseconds(premise.until)
        words += len(premise.parts), len(commit.put)
        for name, value in (*premise.parts.items(), *commit.put.items()):
            words += name, value or b""
        return self._landed(await self._script(scripts.COMMIT, key, *words, *commit.drop))

    async def versions(self, codes: Sequence[str]) -> list[int]:
        replies = await self._send([("HGET", self._key(code), "version") for code in codes])
        return [int(reply or 0) for reply in replies]

    async def mark_online(
        self, members: Mapping[str, Collection[str]], life: timedelta
    ) -> list[Marks]:
        calls: list[Command] = [
            (1, key, int(self._sharding.is_wanted_for(key)), milliseconds(life), *names)
            for key, names in zip(map(self._key, members), members.values(), strict=True)
        ]
        digest = scripts.digest(scripts.MARK)
        try:
            replies = await self._send([("EVALSHA", digest, *call) for call in calls])
        except NoScriptError:
            replies = await self._send([("EVAL", scripts.MARK, *call) for call in calls])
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

    async def swap_blob(self, key: str, old: bytes | None, new: bytes, ttl: timedelta) -> bool:
        words = old or b"", new, milliseconds(ttl)
        return bool(await self._script(scripts.SWAP, self._prefix + key, *words))

    async def blob_lives(self, keys: Sequence[str]) -> list[timedelta | None]:
        lives = await self._send([("PTTL", self._prefix + key) for key in keys]) if keys else []
        # -1 means that somebody has removed the key's expiry.
        return [None if n == -2 else timedelta(milliseconds=n % 2**42) for n in lives]

    async def list_blobs(self, prefix: str, after: str) -> Page:
        """A page begins at `NODE.CURSOR`: a master's place among a cluster's, and SCAN's cursor."""
        if not (place := re.fullmatch(r"(\d{1,4})\.(\d{1,18})", after or "0.0")):
            return Page([], None)
        index, cursor, start = int(place[1]), int(place[2]), self._prefix + prefix
        pattern = re.sub(r"[][*?\\]", r"\\\g<0>", start) + "*"
        await self._send([("PTTL", start)])  # The first contact tells whether this is a cluster.
        if self._clients.cluster and not after:
            await self._clients.learn_slots_again()
        nodes: list[Node | None] = [*self._clients.masters()] or [None]
        names: list[str] = []
        for _ in range(_MOST_SCANS):
            if index >= len(nodes) or len(names) >= PAGE_SIZE:
                break
            scan = "SCAN", cursor, "MATCH", pattern, "COUNT", PAGE_SIZE
            ((following, keys),) = await self._send([scan], nodes[index])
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
        hits, remaining = await self._script(
            scripts.TALLY, self._prefix + key, milliseconds(window), add
        )
        return Tally(hits, timedelta(milliseconds=max(remaining, 0)))

    async def probe(self) -> None:
        # Anybody can ask for a probe, so the padding is sent only a few times a second.
        padded = time.monotonic() - self._had_room_at > _PADDING_SECONDS
        await self._script(scripts.PROBE, self._prefix + "ready", _PROBE_PADDING if padded else b"")
        if padded:
            self._had_room_at = time.monotonic()

    def listen(self, code: str, listener: Listener) -> None:
        self._feed.listen(code, listener)

    def unlisten(self, code: str) -> None:
        self._feed.unlisten(code)

    async def close(self) -> None:
        await self._feed.close()
        await self._sharding.close()
        await self._clients.close()

    def _key(self, code: str) -> str:
        return f"{self._prefix}session:{code}"

    def _landed(self, reply: int | bytes) -> bool:
        if isinstance(reply, bytes):
            cause = self._safe(reply.decode(errors="replace"))
            self._faults.tell(f"publishing, so streams on other processes lag: {cause}")
        return bool(reply)

    async def _script(self, script: str, key: str, *arguments: Word) -> Any:
        command = "EVALSHA", scripts.digest(script), 1, key, *arguments
        try:
            if not (pipeline := self._clients.pipeline):
                return await self._command(*command)
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    return await pipeline.ask(command)
            except Exception as error:
                raise await self._fail(error) from None
        except NoScriptError:
            return await self._command("EVAL", script, *command[2:])

    async def _command(self, *words: Word) -> Any:
        return (await self._send([words]))[0]

    async def _send(self, commands: Sequence[Command], node: Node | None = None) -> list[Any]:
        await self._take_connection()
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                return await self._clients.send(commands, node)
        # When a connection breaks, redis-py can raise other exceptions than its own.
        except Exception as error:
            raise await self._fail(error) from None
        finally:
            self._connections.release()

    async def _fail(self, error: Exception) -> Exception:
        """Log the error and recover from it. Gives the exception for the caller."""
        if isinstance(error, NoScriptError):
            return error
        fault = self._describe(error)
        self._faults.tell(fault)
        if isinstance(error, TimeoutError | RedisTimeoutError):
            self._timed_out_at = time.monotonic()
        if isinstance(error, TimeoutError | ReadOnlyError) or "READONLY" in fault:
            # Drop the idle connections too: they lead to the same dead server or former master.
            await self._clients.drop_idle_connections()
        if isinstance(error, OutOfMemoryError | ReadOnlyError) or _WRITE_REFUSAL.search(fault):
            return StoreRefusesWrites(fault)
        if "WRONGTYPE" in fault:
            return StoredValueDamaged(fault)
        return (StoreMisconfigured if _WRONG_SETTING.search(fault) else StoreUnavailable)(fault)

    async def _take_connection(self) -> None:
        """A burst of commands may queue for a while, but not behind a Redis that is silent."""
        began = time.monotonic()
        self._queued += 1
        try:
            await self._connections.acquire()
        finally:
            self._queued -= 1
        if self._timed_out_at > began or time.monotonic() - began > _QUEUE_SECONDS:
            self._connections.release()
            raise StoreUnavailable("No connection to Redis came free in time.")

    def _tell_of_feed(self, error: BaseException) -> None:
        self._faults.tell(f"subscribing: {self._describe(error)}")

    def _describe(self, error: BaseException) -> str:
        text = self._safe(str(error)) or "no answer"
        advice = (
            " See ssl_strict=false in docs/server/redis.md." if _TOO_STRICT.search(text) else ""
        )
        return f"{type(error).__name__}: {text}{advice}"

    def _safe(self, text: str) -> str:
        """An error's text without keys or channels, which hold join codes and decks' ids."""
        return re.sub(r"(session|deck|cards|games):\w+", r"\1:…", self._url.without_passwords(text))
