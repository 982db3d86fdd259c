"""The Lua scripts. None touches more than one key, so each runs on a cluster too."""

import hashlib
from functools import cache

from parlour_server.store.protocol import ARRIVAL, ONLINE
from parlour_server.store.redis.survey import EVICTS

READ = """
local reply = redis.call('TIME')
for i, part in ipairs(ARGV) do reply[i + 2] = redis.call('HGET', KEYS[1], part) end
return reply
"""
# The replication id changes with each restart and promotion. Some services forbid INFO.
# A session's field `history` holds the id under which it was created.
_REPLICATION_ID = """
local function replication_id()
  local info = redis.pcall('INFO', 'replication')
  return type(info) == 'string' and string.match(info, 'master_replid:(%x+)') or ''
end
"""
MAY_HAVE_LOST = f"""{_REPLICATION_ID}
local current = replication_id()
return current == '' or current ~= redis.call('HGET', KEYS[1], 'history')
"""
# Returns 1, or the error's text: a failed publication must not fail the commit.
_PUBLISH = """
local function publish(message, sharded)
  local heard = sharded and redis.pcall('SPUBLISH', KEYS[1], message)
  if type(heard) ~= 'number' then heard = redis.pcall('PUBLISH', KEYS[1], message) end
  return type(heard) == 'number' and 1 or heard.err
end
"""
# After eight fixed arguments come the premise's parts, the parts to put, and the names to drop. A
# Redis that is out of memory refuses a script only at its first write, so HSET goes first.
COMMIT = f"""{_REPLICATION_ID}{_PUBLISH}
local sharded, expected, version, ttl, since, before, premises, puts = unpack(ARGV, 1, 8)
local first_put = 9 + 2 * premises
local first_drop = first_put + 2 * puts
if (redis.call('HGET', KEYS[1], 'version') or '0') ~= expected then return 0 end
local time = redis.call('TIME')
local now = time[1] * 1000 + time[2] / 1000
if now < tonumber(since) or now >= tonumber(before) then return 0 end
for i = 9, first_put - 1, 2 do
  if (redis.call('HGET', KEYS[1], ARGV[i]) or '') ~= ARGV[i + 1] then return 0 end
end
redis.call('HSET', KEYS[1], 'version', version, unpack(ARGV, first_put, first_drop - 1))
for i = first_drop, #ARGV do redis.call('HDEL', KEYS[1], ARGV[i]) end
if expected == '0' then redis.call('HSET', KEYS[1], 'history', replication_id()) end
redis.call('PEXPIRE', KEYS[1], ttl)
return publish(version, sharded == '1')
"""
DELETE = f"""{_PUBLISH}
if redis.call('DEL', KEYS[1]) == 0 then return 0 end
return publish('')
"""
# After the first two arguments come the members to mark. Gives the time, and the marks.
MARK = f"""{_PUBLISH}
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local stored = redis.call('HGET', KEYS[1], '{ONLINE}') or ''
if #ARGV == 2 or not redis.call('HGET', KEYS[1], 'version') then return {{now, stored}} end
local ends, words, arrived = {{}}, {{}}, false
for member, last in string.gmatch(stored, '(%w+)=(%d+)') do
  if tonumber(last) > now then ends[member] = last end
end
for i = 3, #ARGV do
  arrived = arrived or not ends[ARGV[i]]
  ends[ARGV[i]] = string.format('%.0f', now + ARGV[2])
end
for member, last in pairs(ends) do words[#words + 1] = member .. '=' .. last end
stored = table.concat(words, ' ')
redis.call('HSET', KEYS[1], '{ONLINE}', stored)
if arrived then publish('{ARRIVAL}', ARGV[1] == '1') end
return {{now, stored}}
"""
# A command may be sent twice, so finding the new value there counts as success.
SWAP = """
local found = redis.call('GET', KEYS[1]) or ''
if found ~= ARGV[1] then return found == ARGV[2] and 1 or 0 end
redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3])
return 1
"""
# PEXPIRE's own option GT needs Redis 7.
EXTEND = """
if redis.call('PTTL', KEYS[1]) > tonumber(ARGV[1]) then return 1 end
return redis.call('PEXPIRE', KEYS[1], ARGV[1])
"""
# The memory use of the node that has the key. Some services forbid INFO.
MEMORY = """
local info = redis.pcall('INFO', 'memory')
if type(info) ~= 'string' then return {} end
return {string.match(info, 'used_memory:(%d+)'), string.match(info, 'maxmemory:(%d+)')}
"""
# Goes before another script. It is the rule of survey.py, for the very node that has the key.
UNLESS_EVICTING = f"""
local memory = redis.pcall('INFO', 'memory')
local policy = type(memory) == 'string' and string.match(memory, 'maxmemory_policy:(%S+)')
if policy and policy ~= 'noeviction' and not string.find(memory, 'maxmemory:0%s') then
  return redis.error_reply('EVICTS {EVICTS}')
end
"""
TALLY = """
if ARGV[2] == '0' then
  return {tonumber(redis.call('GET', KEYS[1]) or 0), redis.call('PTTL', KEYS[1])}
end
local hits = redis.call('INCRBY', KEYS[1], ARGV[2])
if redis.call('PTTL', KEYS[1]) < 0 then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
return {hits, redis.call('PTTL', KEYS[1])}
"""
# Reminders are a sorted set, scored by when each can next be taken. The arguments are the
# new one's score and name, which may be empty, and then the names to remove.
REMIND = """
for i = 3, #ARGV do redis.call('ZREM', KEYS[1], ARGV[i]) end
if ARGV[2] ~= '' then redis.call('ZADD', KEYS[1], ARGV[1], ARGV[2]) end
"""
TAKE_REMINDERS = """
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local due = redis.call('ZRANGEBYSCORE', KEYS[1], 0, now, 'LIMIT', 0, ARGV[1])
for _, name in ipairs(due) do redis.call('ZADD', KEYS[1], now + ARGV[2], name) end
return due
"""
# The readiness probe: it runs every command that a game needs, and leaves no key behind.
PROBE = """
redis.call('TIME')
redis.call('HSET', KEYS[1], 'a', 1, 'b', 1)
redis.call('PEXPIRE', KEYS[1], 1000)
redis.call('HGET', KEYS[1], 'a')
redis.call('HDEL', KEYS[1], 'a')
redis.call('SET', KEYS[1], 0, 'PX', 1000)
redis.call('INCRBY', KEYS[1], redis.call('GET', KEYS[1]))
redis.call('PTTL', KEYS[1])
redis.call('DEL', KEYS[1])
"""


@cache
def digest(script: str) -> str:
    return hashlib.sha1(script.encode(), usedforsecurity=False).hexdigest()
