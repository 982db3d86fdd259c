"""Every request on a game session: load, let time pass, apply, commit, and retry a lost race."""

import asyncio
import itertools
import random
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from typing import NamedTuple
from weakref import WeakValueDictionary

import msgspec

from parlour_server.decks.library import Library
from parlour_server.engine import compression
from parlour_server.engine.repository import Receipt, Repository
from parlour_server.rules import Action, Code, Refusal, require
from parlour_server.sessions import credentials, dispatch, members, options, parts
from parlour_server.sessions.actions import CreateRequest, JoinRequest, SessionLeave
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.limits import RECORDS_KEPT, SEAT_KEY_LIFE
from parlour_server.sessions.model import Member, Session, SessionData
from parlour_server.store.protocol import Premise, Store, StoreUnavailable

_PATIENCE_SECONDS = 4
# How far behind the store's clock a change from memory may be dated.
_CLOCK_LAG = timedelta(milliseconds=250)


class Admission(NamedTuple):
    session: Session
    member: Member
    tokens: credentials.Tokens


class _Request(NamedTuple):
    action: Action
    step: int | None
    receipt_name: str
    fingerprint: str


class Tables:
    def __init__(self, store: Store, catalog: Catalog, library: Library, ttl: timedelta) -> None:
        self.store = store
        self.catalog = catalog
        self.library = library
        # Told of each change that this process commits, sooner than the store could tell.
        self.on_commit: Callable[[Session], None] = lambda session: None
        # A copy of a session that this process follows, and so probably knows as it is stored.
        self.recall: Callable[[str], Session | None] = lambda code: None
        self.repository = Repository(store, catalog, library, ttl)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create(self, request: CreateRequest, key: str | None) -> Admission:
        key = key or credentials.new_secret()
        game = self.catalog.games[str(request.__struct_config__.tag)]
        for attempt in itertools.count():
            code = credentials.candidate_code(key, attempt)
            async with self._turn(code):
                now, session, receipt = await self.repository.load(code, _seat_receipt(key))
                while session is None:
                    data = SessionData(code, game.id, {}, now, now, now)
                    session = Session(data, game, request.options, None, now)
                    await options.adopt(session, request.options, self.library)
                    if admission := await self._admit(session, request, key):
                        return admission
                    now, session, receipt = await self.repository.load(code, _seat_receipt(key))
                if admission := _admitted_before(session, receipt, request, key):
                    return admission
        raise AssertionError("unreachable")

    async def join(self, code: str, request: JoinRequest, key: str | None) -> Admission:
        key = key or credentials.new_secret()
        async with self._turn(code):
            while True:
                session, receipt = await self._load(code, _seat_receipt(key))
                if admission := _admitted_before(session, receipt, request, key):
                    return admission
                await self._open_decks(session)
                if admission := await self._admit(session, request, key):
                    return admission

    async def read(self, code: str) -> Session:
        session, _ = await self._load(code)
        return session

    async def act(
        self, code: str, token: str, action: Action, step: int | None, key: str | None
    ) -> tuple[Session, Member]:
        # Even a request with no key gets a receipt: the store's client may send a commit twice.
        name = parts.receipt(credentials.digest(f"{token}:{key or credentials.new_secret()}"))
        request = _Request(action, step, name, _fingerprint(action, token))
        # Not while others queue, or it could overtake them for ever.
        if code not in self._turns and (done := await self._act_from_memory(code, token, request)):
            return done
        member = None
        async with self._turn(code):
            while True:
                session, receipt = await self._load(code, name)
                # If this very request has landed, it may have been the member's leaving.
                if not (receipt and member):
                    member = members.authenticate_actor(session.data, token)
                dispatch.check_shape(self.catalog, session, action)
                if receipt:
                    _require_same_body(receipt, request.fingerprint)
                    return session, member
                await self._apply(session, member, request)
                if await self._commit(session):
                    return session, member

    async def delete(self, code: str, token: str) -> None:
        data = (await self.read(code)).data
        members.require_host(data, members.authenticate_actor(data, token))
        await self.store.delete(code)

    async def record(self, code: str, game_number: int) -> bytes:
        _, (record,) = await self.store.read(code, [parts.record(game_number)])
        if record is None:
            detail = f"Only finished games have a record, and the last {RECORDS_KEPT} are kept."
            raise Refusal(Code.record_not_found, detail)
        return compression.expand(record)

    async def catch_up(self, session: Session, claimed: int) -> Session:
        """For a client that says it has seen a later version. Its word alone changes nothing."""
        code = session.data.code
        if claimed > session.data.version and await self.store.may_have_lost_writes(code):
            return await self.read_past(code, claimed)
        return session

    async def read_past(self, code: str, version: int) -> Session:
        """Read for somebody who has seen `version`, which a failover may since have lost.

        If it has, an empty change gives them a newer version, which shows what is true now.
        """
        while True:
            session = await self.read(code)
            if not session.data.version < version < session.clock:
                return session
            await self._open_decks(session)
            if await self._commit(session):
                return session

    async def _act_from_memory(
        self, code: str, token: str, request: _Request
    ) -> tuple[Session, Member] | None:
        """Save the read. Memory may be stale, so only a commit, which checks it, is believed.

        Leaving is left out: if its commit lands unnoticed, only a read can vouch for the token.
        """
        with suppress(Refusal):
            session = None if isinstance(request.action, SessionLeave) else self.recall(code)
            if session is None:
                return None
            latest = session.now + _CLOCK_LAG
            until = min(latest, dispatch.next_due(session) or latest)
            known = {parts.DATA: session.stored, request.receipt_name: None}
            member = members.authenticate_actor(session.data, token)
            dispatch.check_shape(self.catalog, session, request.action)
            await self._apply(session, member, request)
            if await self._commit(session, Premise(known, session.now, until)):
                return session, member
        return None

    async def _apply(self, session: Session, member: Member, request: _Request) -> None:
        detail = f"The game is at step {session.data.step}; look at the view again."
        require(request.step in (None, session.data.step), Code.stale_step, detail)
        await self._open_decks(session)
        await dispatch.apply(session, member, request.action, self.catalog, self.library)
        receipt = Receipt(request.fingerprint)
        await self.repository.add_receipt(session, request.receipt_name, receipt)

    async def _load(
        self, code: str, receipt_name: str | None = None
    ) -> tuple[Session, Receipt | None]:
        while True:
            _, session, receipt = await self.repository.load(code, receipt_name)
            if session is None:
                detail = "No game session has this code. Check it; it may have expired."
                raise Refusal(Code.session_not_found, detail)
            if not dispatch.is_overdue(session):
                return session, receipt
            await self._open_decks(session)
            dispatch.pass_time(session)
            await self._commit(session)

    async def _open_decks(self, session: Session) -> None:
        if len(session.decks) < len(session.data.pins):
            session.decks = await self.library.open_all(session.data.pins)

    async def _admit(self, session: Session, request: JoinRequest, key: str) -> Admission | None:
        nonce = credentials.new_secret()
        tokens = credentials.seat_tokens(key, nonce)
        member = members.admit(session, request, tokens)
        receipt = Receipt(_fingerprint(request, key), member.id, nonce, session.now)
        await self.repository.add_receipt(session, _seat_receipt(key), receipt)
        return Admission(session, member, tokens) if await self._commit(session) else None

    async def _commit(self, session: Session, premise: Premise | None = None) -> bool:
        if await self.repository.commit(session, premise):
            self.on_commit(session)
            return True
        # Replicas that retried in step would keep colliding.
        await asyncio.sleep(random.uniform(0, 0.004))
        return False

    @asynccontextmanager
    async def _turn(self, code: str) -> AsyncIterator[None]:
        """Queue this process's changes to one session. It saves retries; safety needs none."""
        lock = self._turns.setdefault(code, asyncio.Lock())
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS), lock:
                yield
        except TimeoutError as error:
            raise StoreUnavailable("The change was not stored in time.") from error


def _seat_receipt(key: str) -> str:
    return parts.receipt(credentials.digest(credentials.derive(key, "receipt")))


def _fingerprint(request: object, secret: str) -> str:
    """Keyed, so that the store does not let anybody test guesses at a body."""
    return credentials.derive(secret, msgspec.json.encode(request, order="sorted").decode())[:22]


def _require_same_body(receipt: Receipt, fingerprint: str) -> None:
    detail = "This Idempotency-Key was sent before with another body; use a new key."
    require(receipt.fingerprint == fingerprint, Code.idempotency_key_reused, detail)


def _admitted_before(
    session: Session, receipt: Receipt | None, request: JoinRequest, key: str
) -> Admission | None:
    if receipt is None or receipt.at is None or session.now - receipt.at > SEAT_KEY_LIFE:
        return None
    _require_same_body(receipt, _fingerprint(request, key))
    for member in session.data.present:
        if member.id == receipt.member:
            return Admission(session, member, credentials.seat_tokens(key, receipt.nonce))
    return None
