"""Rate limits, counted in the store so that all replicas share them."""

import ipaddress
import math
import time
from collections import Counter
from contextlib import suppress
from datetime import timedelta
from functools import lru_cache
from typing import NamedTuple

from parlour_server.rules import Code, Refusal
from parlour_server.sessions.members.credentials import digest
from parlour_server.settings import Settings
from parlour_server.shapes.templates import Wording
from parlour_server.store.protocol import Store, StoreRefusesWrites, Tally


class Rate(NamedTuple):
    # Names it in the log and the metrics. Where it has a flag, this is the flag.
    limit: str
    name: str
    most: int
    seconds: int


TOKEN = Rate("token-requests", "requests", 300, 10)
CREATIONS = Rate("address-sessions", "game sessions", 200, 60)
UPLOADS = Rate("address-uploads", "uploads", 150, 600)
WRONG_CODES = Rate("wrong-codes", "wrong codes", 300, 600)
WRONG_KEYS = Rate("wrong-transfer-keys", "wrong transfer keys", 30, 600)
WRONG_ADMIN_KEYS = Rate("wrong-admin-keys", "wrong admin keys", 300, 600)
WRONG_BACKEND_KEYS = Rate("wrong-backend-keys", "wrong back-end keys", 300, 600)
# Game sessions that are gone, asked for with a token. Going over it refuses nothing.
LOST_SEATS = Rate("lost-seats", "lost seats", 30, 600)
UNCOUNTED_REQUESTS = 50


class SetRates:
    """The rates that are settings."""

    def __init__(self, settings: Settings) -> None:
        def rate(flag: str, name: str, seconds: int) -> Rate:
            return Rate(flag, name, getattr(settings, flag.replace("-", "_")), seconds)

        self.table_joins = rate("table-joins", "joins of a game session", 60)
        self.address_joins = rate("address-joins", "joins from an address", 60)
        self.address_table_joins = rate(
            "address-table-joins", "joins of a game session from an address", 600
        )
        self.table_chat = rate("table-chat", "messages in a game session", 10)
        self.address_chat = rate("address-chat", "messages from an address", 10)
        # So that one address cannot use up a table's chat.
        half = max(settings.table_chat // 2, 1)
        self.address_table_chat = Rate(
            "table-chat", "messages from an address at a table", half, 10
        )


class Allowance:
    """A subject's first uses in each window, which this process does not tell the store of."""

    def __init__(self) -> None:
        self._used: Counter[int] = Counter()
        self._since = time.monotonic()

    def take(self, subject: str, rate: Rate = TOKEN) -> bool:
        if time.monotonic() - self._since >= TOKEN.seconds:
            self._used, self._since = Counter(), time.monotonic()
        # Hashed, because the client chooses the subject and its length.
        key = hash((subject, rate.name))
        self._used[key] += 1
        return self._used[key] <= min(UNCOUNTED_REQUESTS, rate.most // 4)


async def enforce(store: Store, rate: Rate, subject: str, *, count: bool = True) -> None:
    """Count a use, and refuse it if over the rate. With `count` false, check without counting."""
    # A store that is full or read-only can still serve views, and refuses changes by itself.
    with suppress(StoreRefusesWrites):
        hits, remaining = await tally(store, rate, subject, int(count))
        if hits + (not count) > rate.most:
            wait = max(math.ceil(remaining.total_seconds()), 1)
            detail = Wording("The limit is {most} ", rate.name, " in {seconds} s; wait {wait} s.")
            params = {"limit": rate.limit, "most": rate.most, "seconds": rate.seconds, "wait": wait}
            raise Refusal(Code.rate_limited, detail, field=None, retry_after=wait, **params)


async def tally(store: Store, rate: Rate, subject: str, add: int) -> Tally:
    key = "rate:" + digest(f"{rate.name}:{subject}")
    return await store.tally(key, timedelta(seconds=rate.seconds), add)


@lru_cache(maxsize=1024)
def network(address: str) -> str:
    """The address to count against: for IPv6 its /64, since one household has all of that."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, ipaddress.IPv4Address):
        return str(parsed)
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
