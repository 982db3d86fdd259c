"""Loading a session from the store, and committing a change to it."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

import msgspec
from msgspec import Struct

from parlour_server.decks.library import Library
from parlour_server.engine import compression
from parlour_server.rules import PlayerId, Refusal
from parlour_server.rules.formats import cannot_open, format_of
from parlour_server.sessions import parts, play, records
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.limits import RECEIPTS_KEPT
from parlour_server.sessions.model import FORMAT, Obstacle, Session, SessionData
from parlour_server.store.protocol import Commit, Premise, Store

# Log entries and receipts' names wait in the table until they fill a page, which compresses well.
PAGE_LINES = 16
_RECEIPTS_DROPPED_AT_ONCE = 100
_FORMAT_PART = msgspec.json.encode({"format": FORMAT})


class Receipt(Struct, omit_defaults=True):
    """Proof that a request was applied. For a new seat, it also helps to derive the tokens."""

    fingerprint: str
    member: PlayerId | None = None
    nonce: str = ""
    at: datetime | None = None


class Loaded(NamedTuple):
    now: datetime
    session: Session | None
    receipt: Receipt | None


class Repository:
    def __init__(self, store: Store, catalog: Catalog, library: Library, ttl: timedelta) -> None:
        self._store = store
        self._catalog = catalog
        self._library = library
        self._ttl = ttl

    async def load(self, code: str, receipt_name: str | None = None) -> Loaded:
        names = [parts.HEAD, parts.DATA, *([receipt_name] if receipt_name else [])]
        now, (head, data, *receipts) = await self._store.read(code, names)
        if head is None:
            return Loaded(now, None, None)
        session = self.open(head if format_of(head, FORMAT) == 1 else data or b"", now)
        stored = receipts[0] if receipts else None
        return Loaded(now, session, msgspec.json.decode(stored, type=Receipt) if stored else None)

    def open(self, stored: bytes, now: datetime) -> Session:
        data = msgspec.json.decode(compression.expand(stored), type=SessionData)
        game = self._catalog.games.get(data.game)
        if game is None:
            raise cannot_open(f"The game {data.game} is not installed on this server.")
        state = data.match and msgspec.json.decode(data.match.state, type=game.state_type)
        options = msgspec.convert(data.options, game.options_type)
        # A session's time never runs backwards, even if a new primary's clock is behind.
        return Session(data, game, options, state, max(now, data.changed_at), stored)

    async def commit(self, session: Session, premise: Premise | None = None) -> bool:
        """False if somebody else changed the session first. It must then be loaded again."""
        data, match = session.data, session.data.match
        data.obstacle = None if match else await self._obstacle(session)
        expected, data.version = data.version, session.next_version
        data.changed_at, data.expires_at = session.now, session.now + self._ttl
        await self._renew_decks(data)
        if session.finishing:
            await self._turn_log_into_record(session)
        elif match and len(match.recent_log) >= PAGE_LINES:
            session.put[parts.log_page(match.log_length - 1)] = _page(match.recent_log)
            match.recent_log = []
        session.stored = compression.compress(msgspec.json.encode(data))
        put = session.put | {parts.HEAD: _FORMAT_PART, parts.DATA: session.stored}
        commit = Commit(data.code, expected, data.version, self._ttl, put, session.drop, premise)
        return await self._store.commit(commit)

    async def add_receipt(self, session: Session, name: str, receipt: Receipt) -> None:
        data = session.data
        session.put[name] = msgspec.json.encode(receipt)
        data.recent_receipts.append(name)
        if len(data.recent_receipts) >= PAGE_LINES:
            names = map(str.encode, data.recent_receipts)
            session.put[parts.receipt_page(data.receipts_ever)] = _page(names)
            data.recent_receipts = []
        data.receipts_ever += 1
        surplus = data.receipts_ever - RECEIPTS_KEPT
        if surplus > 0 and surplus % _RECEIPTS_DROPPED_AT_ONCE == 0:
            oldest = range(surplus - _RECEIPTS_DROPPED_AT_ONCE, surplus)
            pages = [parts.receipt_page(index) for index in oldest]
            session.drop += map(bytes.decode, await self._take_pages(session, pages))

    async def _obstacle(self, session: Session) -> Obstacle | None:
        try:
            for pin in session.data.pins.values():
                await self._library.pin(pin.id)  # It may have been deleted since it was chosen.
            play.arranged(session)
        except Refusal as refusal:
            return Obstacle(refusal.code.name, refusal.detail)
        return None

    async def _renew_decks(self, data: SessionData) -> None:
        if data.pins_kept_until is None or data.pins_kept_until < data.expires_at:
            for pin in data.pins.values():
                await self._library.renew(pin)
            data.pins_kept_until = data.changed_at + self._library.lease

    async def _turn_log_into_record(self, session: Session) -> None:
        data, match = session.data, session.data.match
        assert match
        # A page is missing only if a rival change has landed, and then this one will not.
        older = await self._take_pages(session, parts.log(match.log_length - len(match.recent_log)))
        record = records.assemble(session, [*older, *match.recent_log])
        session.put[parts.record(data.game_number)] = compression.compress(
            msgspec.json.encode(record)
        )
        match.recent_log = []

    async def _take_pages(self, session: Session, names: Sequence[str]) -> list[bytes]:
        """The lines of those of these pages that exist. The commit will drop them."""
        stored = (await self._store.read(session.data.code, names)).values if names else []
        pages = {name: page for name, page in zip(names, stored, strict=True) if page}
        session.drop += pages
        return [line for page in pages.values() for line in compression.expand(page).split(b"\n")]


def _page(lines: Iterable[bytes | msgspec.Raw]) -> bytes:
    return compression.compress(b"\n".join(lines))
