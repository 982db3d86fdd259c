"""Every request on a game session: load, let time pass, apply, commit, and retry a lost race."""

import itertools
import logging
import random
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple
from weakref import WeakValueDictionary

import msgspec

from parlour_server.clock import Clock
from parlour_server.decks.library.library import Library
from parlour_server.engine import replies
from parlour_server.engine.callers import ANYBODY, Caller
from parlour_server.engine.copies import SessionCopy
from parlour_server.engine.presence import Presence
from parlour_server.engine.storage.repository import CannotOpen, Receipt, Repository, log_failure
from parlour_server.rules import Action, Code, PlayerId, Refusal, require
from parlour_server.rules.cards import Deck
from parlour_server.sessions import dispatch, parts
from parlour_server.sessions.actions import (
    CreateRequest,
    JoinRequest,
    ReclaimRequest,
    SessionKick,
    SessionLeave,
    TransferRequest,
)
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.limits import CHAT_BYTES, SEAT_KEY_LIFE, TRANSFER_LIFE
from parlour_server.sessions.members import bots, credentials, managed, membership, transfers
from parlour_server.sessions.model import ORGANISER, Managed, Member, Session, SessionData
from parlour_server.sessions.play import options, transitions
from parlour_server.store.protocol import Premise, Store, StoreUnavailable, moment

# How far our estimate of the time may lag the store's clock, for a move on a cached copy.
_CLOCK_LAG = timedelta(milliseconds=250)

logger = logging.getLogger(__name__)


_SeatRequest = JoinRequest | ReclaimRequest


class Admission(NamedTuple):
    session: Session
    member: Member
    tokens: credentials.Tokens


class _Request(msgspec.Struct):
    action: Action
    step: int | None
    receipt_name: str
    fingerprint: str


class Engine:
    """The store's clock dates every change. `clock` only measures waits and elapsed time."""

    def __init__(
        self,
        store: Store,
        catalog: Catalog,
        clock: Clock,
        *,
        decks: Iterable[Deck] = (),
        ttl: timedelta = timedelta(days=1),
        chat_bytes: int = CHAT_BYTES,
    ) -> None:
        self.store, self.catalog, self.clock = store, catalog, clock
        self.library = Library(store, catalog.kinds, catalog.decks, decks, ttl)
        self.repository = Repository(store, catalog, self.library, clock, ttl, chat_bytes)
        self.presence = Presence(store, clock)
        # Called with the session whenever a member has read or changed it.
        self.on_request: Callable[[Session], None] = lambda session: None
        # Each is called before a commit, and may give a time by which that must land.
        self.before_commit: list[Callable[[Session], Awaitable[datetime | None]]] = []
        self.before_delete: Callable[[str], Awaitable[None]] | None = None
        self._subscribers: list[Callable[[Session], None]] = []
        # For each session that is being committed, the callbacks that wait for that to end.
        self._after_commit: dict[str, list[Callable[[], None]]] = {}
        self._copies: WeakValueDictionary[str, SessionCopy] = WeakValueDictionary()

    def copy_of(self, code: str) -> SessionCopy:
        """The one copy of a session. Commits update it for as long as somebody holds it."""
        copy = self._copies.get(code)
        return copy or self._copies.setdefault(code, SessionCopy(self.repository, self.clock))

    def subscribe(self, subscriber: Callable[[Session], None]) -> None:
        """Call back with each change that this engine commits, ahead of its publication."""
        self._subscribers.append(subscriber)

    def after_commit(self, code: str, callback: Callable[[], None]) -> None:
        """Call back now or, if this engine is committing that session, once that has ended."""
        if code in self._after_commit:
            self._after_commit[code].append(callback)
        else:
            callback()

    async def create(
        self, request: CreateRequest, key: str | None, caller: Caller = ANYBODY
    ) -> Admission:
        caller.check_user()
        detail = "Only a managed session takes ttl. Create it with a back-end key and Parlour-User."
        require(caller.user or not request.ttl, Code.managed, detail, "ttl")
        key = caller.seat_key(key)
        game = self.catalog.games[str(request.__struct_config__.tag)]
        wanted = options.deck_ids(game, msgspec.structs.asdict(request.options))
        for attempt in itertools.count():
            code = credentials.candidate_code(key, attempt)
            async with self.copy_of(code):
                now, session, receipt = await self.repository.load(code, _seat_receipt(key))
                while session is None:
                    data = SessionData(code, game.id, {}, now, now, now)
                    if caller.user:
                        data.managed = Managed(credentials.new_secret(), request.ttl or None)
                    session = Session(data, game, request.options, None, now)
                    session.read_at = self.clock.monotonic()
                    options.adopt(session, request.options, await self.library.find_all(wanted))
                    if admission := await self._admit(session, request, key, caller):
                        return admission
                    now, session, receipt = await self.repository.load(code, _seat_receipt(key))
                # With no receipt, the session that has this code is another request's.
                if receipt and (again := _admitted_before(session, receipt, request, key, caller)):
                    return again
        raise AssertionError("unreachable")

    async def join(
        self, code: str, request: _SeatRequest, key: str | None, caller: Caller = ANYBODY
    ) -> Admission:
        """Admit a newcomer, or a member's new device."""
        key = caller.seat_key(key)
        async with self.copy_of(code):
            while True:
                session, receipt = await self._load(code, _seat_receipt(key))
                if isinstance(request, ReclaimRequest):
                    transfers.require_unmanaged(session.data)
                caller.check_may_join(session.data)
                if admission := _admitted_before(session, receipt, request, key, caller):
                    return admission
                await self._open_decks(session)
                if admission := await self._admit(session, request, key, caller):
                    return admission

    async def transfer(
        self, code: str, caller: Caller, request: TransferRequest, key: str | None
    ) -> replies.Transfer:
        name, fingerprint = _member_receipt(caller, key), _fingerprint(request, caller.secret)
        async with self.copy_of(code):
            while True:
                session, receipt = await self._load(code, name)
                member = caller.authenticate(session.data, to_act=True)
                await self.note_request(session, member)
                if receipt is None:
                    receipt = Receipt(fingerprint, None, credentials.new_secret(), session.now)
                    secret = credentials.transfer_key(caller.secret, receipt.nonce)
                    online = await self.presence.online(session.data) if request.player else ()
                    transfers.begin(session, member, request.player or member.id, secret, online)
                    await self._open_decks(session)
                    await self.repository.add_receipt(session, name, receipt)
                    if not await self._commit(session):
                        continue
                _require_same_body(receipt, fingerprint)
                assert receipt.at
                secret = credentials.transfer_key(caller.secret, receipt.nonce)
                return replies.Transfer(secret, receipt.at + TRANSFER_LIFE)

    async def read(self, code: str) -> Session:
        session, _ = await self._load(code)
        return session

    async def note_request(self, session: Session, member: Member) -> None:
        self.on_request(session)
        await self.presence.note_request(session.data.code, member.id)
        if transfers.host_keys(session.data, member.id):
            with suppress(StoreUnavailable):  # A full store must still serve views.
                await self._cancel_host_keys(session.data.code, member.id)

    async def _cancel_host_keys(self, code: str, member: PlayerId) -> None:
        """The member is back, so the host has no more reason to reach their seat."""
        while transfers.host_keys((session := await self.read(code)).data, member):
            transfers.cancel_host_keys(session.data, member)
            await self._open_decks(session)
            await self._commit(session)

    async def act(
        self,
        code: str,
        caller: Caller,
        action: Action,
        step: int | None = None,
        key: str | None = None,
    ) -> tuple[Session, Member]:
        name = _member_receipt(caller, key)
        request = _Request(action, step, name, _fingerprint(action, caller.secret))
        member = None
        async with self.copy_of(code) as copy:
            if done := await self._act_on_copy(copy, caller, request):
                return done
            while True:
                session, receipt = await self._load(code, name)
                # If our earlier try was a `leave` and did land, the token is no longer valid.
                if not (receipt and member):
                    member = caller.authenticate(session.data, to_act=True)
                    await self.note_request(session, member)
                dispatch.check_shape(self.catalog, session, action)
                if receipt:
                    _require_same_body(receipt, request.fingerprint)
                    return session, member
                await self._apply(session, member, request)
                if await self._commit(session):
                    self.on_request(session)
                    return session, member

    async def act_as_bot(
        self, seen: Session, bot: PlayerId, move: Callable[[Session], None]
    ) -> bool:
        """False if the position is no longer that of `seen`, so that a move lands only once."""
        async with self.copy_of(seen.data.code):
            while True:
                session = await self.read(seen.data.code)
                is_seated = any(player.id == bot for player in session.data.players)
                if not is_seated or bots.position(session) != bots.position(seen):
                    return False
                await self._open_decks(session)
                move(session)
                if await self._commit(session):
                    return True

    async def delete(self, code: str, caller: Caller) -> None:
        if not caller.is_backend:
            prefixes = credentials.TOKEN_PREFIX, credentials.STREAM_TOKEN_PREFIX
            credentials.require_token_like(caller.token, *prefixes)
        try:
            data = (await self.read(code)).data
            member = caller.authenticate(data, to_act=True)
            detail = "Only this game session's back end can delete it."
            require(member is ORGANISER or not data.managed, Code.managed, detail)
            membership.require_host(data, member)
        except CannotOpen as refusal:
            # If the damage hides who the host is, any token may delete the session.
            if refusal.host_token_hash not in (None, caller.token_hash):
                raise
        await self.erase(code)

    async def erase(self, code: str) -> bool:
        """Delete a session, whoever asks. False if there was none."""
        if self.before_delete:
            await self.before_delete(code)
        return await self.store.delete(code)

    async def catch_up(self, session: Session, claimed: int) -> Session:
        """If a client claims a later version, reload only if the store may have lost writes."""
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
            if not session.data.version < version < session.age:
                return session
            await self._open_decks(session)
            if await self._commit(session):
                return session

    async def _act_on_copy(
        self, copy: SessionCopy, caller: Caller, request: _Request
    ) -> tuple[Session, Member] | None:
        """Try a move without a read. The commit lands only if the copy is current; if not, None."""
        # If a `leave` landed unnoticed, the retry would find the token dead and answer 401.
        if isinstance(request.action, SessionLeave) or not (session := copy.for_change()):
            return None
        try:
            latest = session.now + _CLOCK_LAG
            until = min(latest, dispatch.next_due(session) or latest)
            known = {parts.DATA: session.stored, request.receipt_name: None}
            member = caller.authenticate(session.data, to_act=True)
            dispatch.check_shape(self.catalog, session, request.action)
            await self._apply(session, member, request)
            if await self._commit(session, Premise(known, session.now, until)):
                await self.note_request(session, member)
                return session, member
        except Refusal:
            pass  # Only the stored session can tell whether the refusal stands.
        return None

    async def _apply(self, session: Session, member: Member, request: _Request) -> None:
        """Change `session`, and store nothing. After a refusal it must be thrown away."""
        action = request.action
        dispatch.check_step(session, action, request.step)
        await self._open_decks(session)
        is_host = session.data.has_host_powers(member)
        wanted = dispatch.decks_named(self.catalog, session, action) if is_host else ()
        decks = await self.library.find_all(wanted) if wanted else {}
        host_may_go = is_host and isinstance(action, SessionLeave | SessionKick)
        online = await self.presence.online(session.data) if host_may_go else ()
        try:
            dispatch.apply(session, member, action, self.catalog, decks, online)
        except Exception as error:
            if not isinstance(error, Refusal):
                logger.error("The game %s has failed.", session.game.id)
            raise
        receipt = Receipt(request.fingerprint)
        await self.repository.add_receipt(session, request.receipt_name, receipt)

    async def _load(
        self, code: str, receipt_name: str | None = None
    ) -> tuple[Session, Receipt | None]:
        while True:
            _, session, receipt = await self.repository.load(code, receipt_name)
            if session is None:
                raise no_such_session()
            if not dispatch.is_overdue(session):
                return session, receipt
            await self._open_decks(session)
            untouched = session.copy(session.now)
            # Bots must not renew the session: their moves would start one timer after another.
            session.renewing = not session.data.has_bots
            try:
                dispatch.pass_time(session)
                await self._commit(session)
            except StoreUnavailable:
                raise
            except Exception as error:
                # Stop the game, or every later request would fail too, even the host's abort.
                transitions.stop(untouched, error)
                await self._commit(untouched)

    async def _open_decks(self, session: Session) -> None:
        if len(session.decks) < len(session.data.pins):
            session.decks = await self.library.open_all(session.data.pins)

    async def _admit(
        self, session: Session, request: _SeatRequest, key: str, caller: Caller
    ) -> Admission | None:
        nonce = credentials.new_secret()
        tokens = credentials.seat_tokens(key, nonce)
        if isinstance(request, ReclaimRequest):
            online = await self.presence.online(session.data)
            member = transfers.reclaim(session, request.key, tokens, online)
        elif caller.user:
            member, tokens = managed.admit(session, request, caller.user, caller.secret)
        else:
            member = membership.admit(session, request)
            membership.give_tokens(member, tokens)
        receipt = Receipt(_fingerprint(request, key), member.id, nonce, session.now)
        await self.repository.add_receipt(session, _seat_receipt(key), receipt)
        if not await self._commit(session):
            return None
        await self.note_request(session, member)
        return Admission(session, member, tokens)

    async def _commit(self, session: Session, premise: Premise | None = None) -> bool:
        for prepare in self.before_commit:
            if until := await prepare(session):
                premise = premise or Premise({}, moment(0), until)
                premise = Premise(premise.parts, premise.since, min(premise.until, until))
        self._after_commit.setdefault(session.data.code, [])
        try:
            if await self.repository.commit(session, premise):
                if session.failure:
                    log_failure(session, session.failure)
                if copy := self._copies.get(session.data.code):
                    copy.offer(session)
                for subscriber in self._subscribers:
                    subscriber(session)
                return True
        finally:
            for callback in self._after_commit.pop(session.data.code, ()):
                callback()
        self.copy_of(session.data.code).require_time_to_retry()
        # A random pause, or two replicas would keep colliding.
        await self.clock.sleep(random.uniform(0, 0.004))
        return False


def no_such_session() -> Refusal:
    detail = "No game session has this code. Check it; it may have expired."
    return Refusal(Code.session_not_found, detail)


def _member_receipt(caller: Caller, key: str | None) -> str:
    # Even a request with no key gets a receipt: the store's client may send a commit twice.
    return parts.receipt(credentials.digest(f"{caller.secret}:{key or credentials.new_secret()}"))


def _seat_receipt(key: str) -> str:
    return parts.receipt(credentials.digest(credentials.derive(key, "receipt")))


def _fingerprint(request: object, secret: str) -> str:
    """A keyed hash of a request, so that reading the store does not let anybody guess its body."""
    return credentials.derive(secret, msgspec.json.encode(request, order="sorted").decode())[:22]


def _require_same_body(receipt: Receipt, fingerprint: str) -> None:
    detail = "This Idempotency-Key was sent before with another body; use a new key."
    require(receipt.fingerprint == fingerprint, Code.idempotency_key_reused, detail)


def _admitted_before(
    session: Session, receipt: Receipt | None, request: _SeatRequest, key: str, caller: Caller
) -> Admission | None:
    if caller.user:
        return _user_admitted_before(session, receipt, _fingerprint(request, key), caller)
    # A reclaim ends the old tokens, so the device gets longer to repeat it and get the new ones.
    life = TRANSFER_LIFE if isinstance(request, ReclaimRequest) else SEAT_KEY_LIFE
    if receipt is None or receipt.at is None or session.now - receipt.at > life:
        return None
    _require_same_body(receipt, _fingerprint(request, key))
    # Look the member up by token, not id: a replaced device must not get the member's view.
    tokens = credentials.seat_tokens(key, receipt.nonce)
    member = membership.with_token_hash(session.data, credentials.digest(tokens.token))
    return Admission(session, member, tokens) if member else None


def _user_admitted_before(
    session: Session, receipt: Receipt | None, fingerprint: str, caller: Caller
) -> Admission | None:
    member = managed.member_of(session.data, caller.user)
    if receipt:
        _require_same_body(receipt, fingerprint)
        detail = "This Idempotency-Key has seated this user, who has since left; use a new key."
        require(member, Code.idempotency_key_reused, detail)
    if member:
        tokens = managed.tokens_of(session.data, member, caller.secret)
        # They differ if the back-end key has changed, and must then be stored again.
        if credentials.digest(tokens.token) == member.token_hash:
            return Admission(session, member, tokens)
    return None
