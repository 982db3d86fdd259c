"""Loading a session from the store, and committing a change to it."""

from datetime import datetime, timedelta
from typing import NamedTuple

import msgspec
from msgspec import Struct

from parlour_server.decks.library import Library
from parlour_server.rules import PlayerId, Refusal
from parlour_server.rules.formats import cannot_open, unpack
from parlour_server.store.protocol import Commit, Store
from parlour_server.tables import parts, play, records
from parlour_server.tables.catalog import Catalog
from parlour_server.tables.limits import RECEIPTS_KEPT
from parlour_server.tables.model import FORMAT, Obstacle, Session, Table

_RECEIPTS_DROPPED_AT_ONCE = 100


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
        names = [parts.TABLE, receipt_name] if receipt_name else [parts.TABLE]
        now, (table, *receipts) = await self._store.read(code, names)
        stored = receipts[0] if receipts else None
        session = self._open(table, now) if table else None
        return Loaded(now, session, msgspec.json.decode(stored, type=Receipt) if stored else None)

    async def commit(self, session: Session) -> bool:
        """False if somebody else changed the session first. It must then be loaded again."""
        table = session.table
        table.obstacle = await self._obstacle(session) if table.status == "lobby" else None
        expected, table.version = table.version, session.next_version
        table.changed_at, table.expires_at = session.now, session.now + self._ttl
        await self._renew_decks(table)
        if session.finishing:
            await self._turn_log_into_record(session)
        put = session.put | {parts.TABLE: msgspec.json.encode(table)}
        commit = Commit(table.code, expected, table.version, self._ttl, put, session.drop)
        return await self._store.commit(commit)

    async def add_receipt(self, session: Session, name: str, receipt: Receipt) -> None:
        table = session.table
        session.put[name] = msgspec.json.encode(receipt)
        session.put[parts.receipt_order(table.receipts_ever)] = name.encode()
        table.receipts_ever += 1
        surplus = table.receipts_ever - RECEIPTS_KEPT
        if surplus > 0 and surplus % _RECEIPTS_DROPPED_AT_ONCE == 0:
            oldest = range(surplus - _RECEIPTS_DROPPED_AT_ONCE, surplus)
            order = [parts.receipt_order(index) for index in oldest]
            _, names = await self._store.read(table.code, order)
            session.drop += [*order, *(old.decode() for old in names if old)]

    def _open(self, stored: bytes, now: datetime) -> Session:
        table = unpack(stored, Table, FORMAT)
        game = self._catalog.games.get(table.game)
        if game is None:
            raise cannot_open(f"The game {table.game} is not installed on this server.")
        state = table.match and msgspec.json.decode(table.match.state, type=game.state_type)
        options = msgspec.convert(table.options, game.options_type)
        # A session's time never runs backwards, even if a new primary's clock is behind.
        return Session(table, game, options, state, max(now, table.changed_at))

    async def _obstacle(self, session: Session) -> Obstacle | None:
        try:
            for pin in session.table.pins.values():
                await self._library.pin(pin.id)  # It may have been deleted since it was chosen.
            play.arranged(session)
        except Refusal as refusal:
            return Obstacle(refusal.code.name, refusal.detail)
        return None

    async def _renew_decks(self, table: Table) -> None:
        if table.pins_kept_until is None or table.pins_kept_until < table.expires_at:
            for pin in table.pins.values():
                await self._library.renew(pin)
            table.pins_kept_until = table.changed_at + self._library.lease

    async def _turn_log_into_record(self, session: Session) -> None:
        table = session.table
        assert table.match
        names = parts.log(table.match.log_length)
        _, stored = await self._store.read(table.code, names)
        # An entry is missing only if a rival change has landed, and then this one will not.
        entries = (session.put.pop(name, entry) for name, entry in zip(names, stored, strict=True))
        record = records.assemble(session, filter(None, entries))
        session.put[parts.record(table.game_number)] = msgspec.json.encode(record)
        session.drop += names
