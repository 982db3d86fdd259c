"""The Redis store.

A game session is one hash. It therefore expires, is evicted and moves between a cluster's nodes
as a whole, and no script touches more than one key.
"""

import asyncio
import hashlib
import re
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

from redis.exceptions import NoScriptError, OutOfMemoryError, ReadOnlyError

from parlour_server.store.faults import FaultLog
from parlour_server.store.protocol import (
    Commit,
    Listener,
    Premise,
    Reading,
    StoreMisconfigured,
    StoreRefusesWrites,
    StoreUnavailable,
    Tally,
    epoch_milliseconds,
    milliseconds,
    moment,
)
from parlour_server.store.redis.clients import RedisClients
from parlour_server.store.redis.connections import Command, Word
from parlour_server.store.redis.feed import RedisFeed
from parlour_server.store.redis.url import RedisUrl
from parlour_server.time_limit import TimeLimit

TIMEOUT_SECONDS = 2.5
MAX_CONNECTIONS = 32

_NO_PREMISE = Premise({}, moment(0), datetime.max.replace(tzinfo=UTC))

# Matched by text: redis-py has no class for some, and Redis 6 wraps them all inside a script.
_WRITE_REFUSAL = re.compile(r"\b(OOM|READONLY|MISCONF|NOREPLICAS)\b")
_WRONG_SETTING = re.compile(
    r"^(Authentication\w*|NoPermission)Error|DB index is out of range|certificate verify failed"
)

_READ = """
local reply = redis.call('TIME')
for i, part in ipairs(ARGV) do reply[i + 2] = redis.call('HGET', KEYS[1], part) end
return reply
"""
# The replication id changes with each restart and promotion. Some services forbid INFO.
_HISTORY = """
local function history()
  local info = redis.pcall('INFO', 'replication')
  return type(info) == 'string' and string.match(info, 'master_replid:(%x+)') or ''
end
"""
_MAY_HAVE_LOST = f"""{_HISTORY}
local current = history()
return current == '' or current ~= redis.call('HGET', KEYS[1], 'history')
"""
# After seven fixed arguments come the premise's parts, the parts to put, and the names to drop.
# A Redis that is out of memory refuses a script only at its first write, so HSET goes first.
_COMMIT = f"""{_HISTORY}
local expected, version, ttl, since, before, premises, puts = unpack(ARGV, 1, 7)
local first_put = 8 + 2 * premises
local first_drop = first_put + 2 * puts
if (redis.call('HGET', KEYS[1], 'version') or '0') ~= expected then return 0 end
local time = redis.call('TIME')
local now = time[1] * 1000 + time[2] / 1000
if now < tonumber(since) or now >= tonumber(before) then return 0 end
for i = 8, first_put - 1, 2 do
  if (redis.call('HGET', KEYS[1], ARGV[i]) or '') ~= ARGV[i + 1] then return 0 end
end
redis.call('HSET', KEYS[1], 'version', version, unpack(ARGV, first_put, first_drop - 1))
for i = first_drop, #ARGV do redis.call('HDEL', KEYS[1], ARGV[i]) end
if expected == '0' then redis.call('HSET', KEYS[1], 'history', history()) end
redis.call('PEXPIRE', KEYS[1], ttl)
redis.pcall('PUBLISH', KEYS[1], version)
return 1
"""
_DELETE = """
redis.call('DEL', KEYS[1])
redis.pcall('PUBLISH', ARGV[1], '')
"""
_TALLY = """
if ARGV[2] == '0' then
  return {tonumber(redis.call('GET', KEYS[1]) or 0), redis.call('PTTL', KEYS[1])}
end
local hits = redis.call('INCRBY', KEYS[1], ARGV[2])
if redis.call('PTTL', KEYS[1]) < 0 then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
return {hits, redis.call('PTTL', KEYS[1])}
"""
_DIGESTS = {
    script: hashlib.sha1(script.encode(), usedforsecurity=False).hexdigest()
    for script in (_READ, _MAY_HAVE_LOST, _COMMIT, _DELETE, _TALLY)
}


class RedisStore:
    def __init__(self, url: str, prefix: str = "parlour:") -> None:
        self._url = RedisUrl(url)
        self._prefix = prefix
        self._clients = RedisClients(self._url)
        # redis-py's pools raise when they are full, instead of queueing.
        self._connections = asyncio.Semaphore(MAX_CONNECTIONS)
        self._time_limit = TimeLimit(TIMEOUT_SECONDS)
        self.description = f"Redis at {self._url.description}"
        self._faults = FaultLog(self.description)
        self._feed = RedisFeed(self._clients.subscriber, self._key(""), self._tell_of_feed)

    async def read(self, code: str, parts: Sequence[str]) -> Reading:
        seconds, microseconds, *values = await self._script(_READ, self._key(code), *parts)
        return Reading(moment(int(seconds) * 1000 + int(microseconds) // 1000), values)

    async def commit(self, commit: Commit) -> bool:
        code, expected, version, ttl, put, drop, premise = commit
        known, since, until = premise or _NO_PREMISE
        words: list[Word] = [expected, version, milliseconds(ttl)]
        words += epoch_milliseconds(since), epoch_milliseconds(until), len(known), len(put)
        for name, value in (*known.items(), *put.items()):
            words += name, value or b""
        return bool(await self._script(_COMMIT, self._key(code), *words, *drop))

    async def versions(self, codes: Sequence[str]) -> list[int]:
        replies = await self._send([("HGET", self._key(code), "version") for code in codes])
        return [int(reply or 0) for reply in replies]

    async def delete(self, code: str) -> None:
        await self._script(_DELETE, self._key(code), self._key(code))

    async def may_have_lost_writes(self, code: str) -> bool:
        return bool(await self._script(_MAY_HAVE_LOST, self._key(code)))

    async def get_blob(self, key: str) -> bytes | None:
        value: bytes | None = await self._command("GET", self._prefix + key)
        return value

    async def put_blob(self, key: str, value: bytes, ttl: timedelta) -> None:
        await self._command("SET", self._prefix + key, value, "PX", milliseconds(ttl))

    async def keep_blob(self, key: str, ttl: timedelta) -> bool:
        return bool(await self._command("PEXPIRE", self._prefix + key, milliseconds(ttl)))

    async def tally(self, key: str, window: timedelta, add: int) -> Tally:
        hits, remaining = await self._script(_TALLY, self._prefix + key, milliseconds(window), add)
        return Tally(hits, timedelta(milliseconds=max(remaining, 0)))

    async def probe(self) -> None:
        await self.put_blob("probe", b"", timedelta(milliseconds=1))

    def listen(self, code: str, listener: Listener) -> None:
        self._feed.listen(code, listener)

    def unlisten(self, code: str) -> None:
        self._feed.unlisten(code)

    async def close(self) -> None:
        await self._feed.close()
        await self._clients.close()

    def _key(self, code: str) -> str:
        return f"{self._prefix}session:{code}"

    async def _script(self, script: str, key: str, *arguments: Word) -> Any:
        try:
            return (await self._send([("EVALSHA", _DIGESTS[script], 1, key, *arguments)]))[0]
        except NoScriptError:
            return await self._command("EVAL", script, 1, key, *arguments)

    async def _command(self, *words: Word) -> Any:
        return (await self._send([words]))[0]

    async def _send(self, commands: Sequence[Command]) -> list[Any]:
        try:
            with self._time_limit:
                async with self._connections:
                    return await self._clients.send(commands)
        except NoScriptError:
            raise
        # When a connection breaks, redis-py can raise other exceptions than its own.
        except Exception as error:
            fault = self._describe(error)
            self._faults.tell(fault)
            if isinstance(error, TimeoutError | ReadOnlyError) or "READONLY" in fault:
                # The idle connections go to the same dead server or former master.
                await self._clients.drop_idle_connections()
            refused = isinstance(error, OutOfMemoryError | ReadOnlyError)
            if refused or _WRITE_REFUSAL.search(fault):
                raise StoreRefusesWrites(fault) from None
            if _WRONG_SETTING.search(fault):
                raise StoreMisconfigured(fault) from None
            raise StoreUnavailable(fault) from None

    def _tell_of_feed(self, error: BaseException) -> None:
        self._faults.tell(f"subscribing: {self._describe(error)}")

    def _describe(self, error: BaseException) -> str:
        return f"{type(error).__name__}: {self._url.without_passwords(str(error)) or 'no answer'}"
