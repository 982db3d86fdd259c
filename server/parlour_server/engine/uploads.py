"""The room that uploaded decks take in the store: a budget for all, and one for each uploader.

One blob lists them all. A deck's expiry is not noticed when it happens, so each entry says when to
look at its deck again. That also heals the list after an upload that failed halfway.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from parlour_server.engine.engine import Engine
from parlour_server.rules import Code, Refusal
from parlour_server.store.protocol import StoreRefusesWrites

# Every deck counts as at least this much, which keeps the list short.
LEAST_BYTES = 10_000
_KEY = "uploads"
_LIFE = timedelta(days=365)
# How soon to check an entry again: for a new deck, a deleted one in use, and any other.
_NEW_SECONDS, _DELETED_SECONDS, _LONGEST_SECONDS = 60, 1, 86_400
_CHECKED_AT_ONCE, _DELETED_AT_ONCE = 200, 20


class Budget(NamedTuple):
    total_bytes: int
    uploader_bytes: int
    # How full the store may be, from 0 to 1, with a new deck in it.
    fullness: float


class Holding(Struct, array_like=True):
    """The room that one deck takes."""

    size: int
    # A hash of the uploader's address. None if the request was exempt from limits.
    uploader: str | None
    look_at: int
    deleted: bool = False


Holdings = dict[str, Holding]


class Uploads:
    def __init__(self, engine: Engine, budget: Budget) -> None:
        self._engine, self._budget = engine, budget
        self._store, self._library = engine.store, engine.library
        self._lock = asyncio.Lock()

    async def reserve(self, uploader: str | None, deck_id: str, size: int) -> None:
        """Make room for a deck that is about to be stored, or refuse it."""
        await self.entries()
        if await self._library.fullness_with(deck_id, size) > self._budget.fullness:
            raise _no_room()

        def add(entries: Holdings) -> None:
            entries[deck_id] = Holding(size, uploader, self._now() + _NEW_SECONDS)
            most = self._budget.uploader_bytes
            if uploader and _total([e for e in entries.values() if e.uploader == uploader]) > most:
                detail = "The decks from one address may take {most} bytes. Delete some first."
                raise Refusal(Code.no_room_for_deck, detail, most=most)
            if _total(list(entries.values())) > self._budget.total_bytes:
                raise _no_room()

        await self._change(add)

    async def release(self, deck_id: str) -> None:
        """For a deck that has been deleted. Its cards go now, or once no game uses them."""
        # A deck with no entry is from an earlier release, which did not note the games that use it.
        if entry := (await self._read())[1].get(deck_id):
            await self._record({deck_id: await self._free_if_unused(deck_id, entry)})

    async def entries(self) -> Holdings:
        """By deck id, with deleted decks whose cards are still stored."""
        (_, entries), now = await self._read(), self._now()
        due = sorted((e.look_at, deck_id) for deck_id, e in entries.items() if e.look_at <= now)
        kept = [deck_id for _, deck_id in due if not entries[deck_id].deleted][:_CHECKED_AT_ONCE]
        news: dict[str, Holding | None] = {}
        for deck_id, life in zip(kept, await self._library.lives(kept), strict=True):
            look_at = now + min(int(life.total_seconds()) + 1, _LONGEST_SECONDS) if life else 0
            news[deck_id] = replace(entries[deck_id], look_at=look_at) if life else None
        for deck_id in [each for _, each in due if entries[each].deleted][:_DELETED_AT_ONCE]:
            news[deck_id] = await self._free_if_unused(deck_id, entries[deck_id])
        if news:
            await self._record(news)
        return {deck_id: e for deck_id, e in (entries | news).items() if e}

    async def _free_if_unused(self, deck_id: str, entry: Holding) -> Holding | None:
        if await self._is_in_play(deck_id) and (await self._library.lives([deck_id]))[0]:
            return replace(entry, look_at=self._now() + _DELETED_SECONDS, deleted=True)
        await self._library.drop_cards(deck_id)
        return None

    async def _is_in_play(self, deck_id: str) -> bool:
        games = await self._library.games_with(deck_id)
        if games is None:
            return True
        for code, version in games.items():
            try:
                session = (await self._engine.repository.load(code)).session
            except Refusal as refusal:
                if refusal.code is Code.cannot_open:
                    return True
                continue
            if session and any(pin.id == deck_id for pin in session.data.pins.values()):
                is_starting = session.data.version <= version
                if is_starting or session.data.status == "playing":
                    return True
        return False

    async def _record(self, news: dict[str, Holding | None]) -> None:
        def update(entries: Holdings) -> None:
            for deck_id in news.keys() & entries.keys():
                if (entry := news[deck_id]) is None:
                    del entries[deck_id]
                elif entry.deleted or not entries[deck_id].deleted:
                    entries[deck_id] = entry

        with suppress(StoreRefusesWrites):  # Deleting must work on a full store.
            await self._change(update)

    async def _change(self, change: Callable[[Holdings], None]) -> None:
        async with self._lock:
            while True:
                stored, entries = await self._read()
                change(entries)
                if await self._store.swap_blob(_KEY, stored, msgspec.json.encode(entries), _LIFE):
                    return

    async def _read(self) -> tuple[bytes | None, Holdings]:
        stored = await self._store.get_blob(_KEY)
        try:
            return stored, msgspec.json.decode(stored or b"{}", type=Holdings)
        except ValueError:
            return stored, {}  # Treat a damaged list as empty, or nobody could ever upload.

    def _now(self) -> int:
        return int(self._engine.clock.now().timestamp())


def _total(entries: list[Holding]) -> int:
    return sum(max(entry.size, LEAST_BYTES) for entry in entries)


def _no_room() -> Refusal:
    detail = "This server has no room for more decks. Use one of its own, or try another day."
    return Refusal(Code.no_room_for_deck, detail)
