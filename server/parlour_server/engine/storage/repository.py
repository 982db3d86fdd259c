"""Loading a session from the store, and committing a change to it."""

import logging
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from parlour_server.clock import Clock
from parlour_server.decks.library.library import Library
from parlour_server.decks.library.pins import no_such_deck
from parlour_server.engine import migrations
from parlour_server.engine.storage import chat_pages, compression, history_pages
from parlour_server.formats import format_of
from parlour_server.rules import Code, PlayerId, Refusal
from parlour_server.sessions import chat, dispatch, parts
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.limits import LONGEST_WAIT, RECEIPTS_KEPT
from parlour_server.sessions.members import bots
from parlour_server.sessions.model import FORMAT, ORGANISER, Obstacle, Session, SessionData
from parlour_server.sessions.play import game_log, transitions
from parlour_server.store.protocol import Commit, Premise, Store, StoreUnavailable

# Log entries and receipts' names wait in the session's data until they fill a page,
# which compresses well.
PAGE_LINES = 16
_RECEIPTS_DROPPED_AT_ONCE = 100
# How long a session that is not renewed outlasts its deadline.
_AFTER_DEADLINE = timedelta(minutes=1)
_MILLISECOND = timedelta(milliseconds=1)

logger = logging.getLogger(__name__)


class Receipt(Struct, omit_defaults=True):
    """Proof that a request was applied. For a new seat, it also helps to derive the tokens."""

    fingerprint: str
    member: PlayerId | None = None
    nonce: str = ""
    at: datetime | None = None


class _Head(Struct):
    """Kept apart from the session's data, so that the host is known even if that is damaged."""

    format: int
    game: str = "unknown"
    host_token_hash: str | None = None


class CannotOpen(Refusal):
    """The session cannot be played here. Its host can still delete it."""

    def __init__(self, code: Code, detail: str, host_token_hash: str | None, **params: Any) -> None:
        wait = 5 if code is Code.cannot_open else None
        super().__init__(code, detail, retry_after=wait, **params)
        self.host_token_hash = host_token_hash


class Loaded(NamedTuple):
    now: datetime
    session: Session | None
    receipt: Receipt | None


@dataclass
class Repository:
    _store: Store
    _catalog: Catalog
    _library: Library
    _clock: Clock
    _ttl: timedelta
    _chat_bytes: int

    async def load(self, code: str, receipt_name: str | None = None) -> Loaded:
        names = [parts.HEAD, parts.DATA, *([receipt_name] if receipt_name else [])]
        now, (first, packed, *receipts) = await self._store.read(code, names)
        if first is None:
            return Loaded(now, None, None)
        head = _Head(FORMAT)
        with suppress(ValueError):  # The data may be whole even if the head is not.
            format_of(first, FORMAT)
            head = msgspec.json.decode(first, type=_Head)
        try:
            session = self.open(migrations.session_data(head.format, first, packed), now)
        except ValueError as error:
            logger.error("A stored session of the game %s is damaged.", head.game, exc_info=error)
            detail = "This game session is damaged in the database. The host can delete it."
            raise CannotOpen(Code.session_damaged, detail, head.host_token_hash) from None
        stored = receipts[0] if receipts else None
        return Loaded(now, session, msgspec.json.decode(stored, type=Receipt) if stored else None)

    def open(self, stored: bytes, now: datetime) -> Session:
        data = msgspec.json.decode(compression.expand(stored), type=SessionData)
        game = self._catalog.games.get(data.game)
        if game is None:
            detail = "The game {game} is not installed on this server."
            raise CannotOpen(Code.cannot_open, detail, _host_token_hash(data), game=data.game)
        # A session's time never runs backwards, even if a new Redis master's clock is behind.
        now = max(now, data.changed_at)
        session = Session(
            data, game, game.options_type(), None, now, stored, self._clock.monotonic()
        )
        try:
            session.options = msgspec.convert(data.options, game.options_type)
            if data.match:
                session.state = msgspec.json.decode(data.match.state, type=game.state_type)
                # Every request needs the status, so find out now if the game cannot give it.
                _ = session.status
        except Exception as error:
            log_failure(session, error)
            session.state = None
        return session

    async def commit(self, session: Session, premise: Premise | None = None) -> bool:
        """False if somebody else changed the session first. It must then be loaded again."""
        data, match = session.data, session.data.match
        data.bots_needed = ()
        data.obstacle = None if match else await self._obstacle(session)
        expected, data.version = data.version, session.next_version
        if session.happened:
            history_pages.write(session)
        # The time to live starts once nothing is left to fall due.
        wait = min((dispatch.last_due(session) or session.now) - session.now, LONGEST_WAIT)
        own_ttl = data.managed and data.managed.ttl
        life = (timedelta(seconds=own_ttl) if own_ttl else self._ttl) + max(wait, timedelta(0))
        if not session.renewing:
            left = max(data.expires_at - session.now, _MILLISECOND)
            life = min(life, max(left, wait + _AFTER_DEADLINE)) if wait > timedelta(0) else left
        data.changed_at, data.expires_at = session.now, session.now + life
        await self._renew_decks(session, expected)
        if session.said:
            chat.trim(session, self._chat_bytes)
        if session.erasing:
            session.drop += await chat_pages.parts_written_by(self._store, data, session.erasing)
        if session.finishing:
            await self._turn_log_into_record(session)
        elif match and len(match.recent_log) >= PAGE_LINES:
            session.put[parts.log_page(match.log_length - 1)] = _page(match.recent_log)
            match.recent_log = []
        session.stored = compression.compress(msgspec.json.encode(data), quickly=session.running)
        head = msgspec.json.encode(_Head(FORMAT, data.game, _host_token_hash(data)))
        put = session.put | {parts.HEAD: head, parts.DATA: session.stored}
        commit = Commit(data.code, expected, data.version, life, put, session.drop, premise)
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
            with suppress(ValueError):  # If a page is damaged, its receipts are just never dropped.
                session.drop += map(bytes.decode, await self._take_pages(session, pages))

    async def _obstacle(self, session: Session) -> Obstacle | None:
        try:
            for pin in session.data.pins.values():
                # The deck may have been deleted since it was chosen.
                await self._library.pin(pin.id)
            try:
                transitions.arranged(session, self._catalog)
            except Refusal:
                session.data.bots_needed = bots.needed(session, self._catalog)
                raise
        except Refusal as refusal:
            return Obstacle.of(refusal)
        except StoreUnavailable:
            raise
        except Exception as error:
            log_failure(session, error)
            return Obstacle(Code.internal_error.name, "The game has a fault, and cannot start.")
        return None

    async def _renew_decks(self, session: Session, version: int) -> None:
        data, kept_until = session.data, session.data.pins_kept_until
        if session.starting or kept_until is None or kept_until < data.expires_at:
            # With time to spare, so that the next moves need not renew them.
            lease = data.expires_at - data.changed_at + self._ttl
            for pin in data.pins.values():
                # Note the game before renewing: a concurrent delete then sees the note, or the
                # start fails.
                if pin.origin == "uploaded" and data.status == "playing":
                    await self._library.note_game(pin.id, data.code, version, lease)
                if not await self._library.renew(pin, lease) and session.starting:
                    raise no_such_deck()
            data.pins_kept_until = data.changed_at + lease

    async def _turn_log_into_record(self, session: Session) -> None:
        data, match = session.data, session.data.match
        assert match
        # A page is missing only if another change has landed, and then this commit will fail.
        older = await self._take_pages(session, parts.log(match.log_length - len(match.recent_log)))
        record = game_log.assemble(session, [*older, *match.recent_log])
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


def log_failure(session: Session, error: Exception) -> None:
    logger.error("The game %s has failed.", session.game.id, exc_info=error)


def _host_token_hash(data: SessionData) -> str | None:
    """Of whoever may delete the session."""
    if data.managed:
        return ORGANISER.token_hash
    return next((member.token_hash for member in data.members if member.id == data.host), None)


def _page(lines: Iterable[bytes | msgspec.Raw]) -> bytes:
    return compression.compress(b"\n".join(lines))
