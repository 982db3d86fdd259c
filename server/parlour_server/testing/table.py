"""One game session on the engine, with a memory store and a clock that is set by hand."""

import copy
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

import msgspec

from parlour_server.background import run_now
from parlour_server.clock import ManualClock
from parlour_server.engine.callers import Caller
from parlour_server.engine.engine import Admission, Engine
from parlour_server.rules import Action, Chance, Context, PlayerId
from parlour_server.rules.cards import Deck
from parlour_server.rules.dealer import DeckDealer
from parlour_server.rules.game import AnyGame
from parlour_server.sessions.actions import JoinRequest
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.model import Session
from parlour_server.sessions.play import transitions
from parlour_server.sessions.records.replay import read_record
from parlour_server.sessions.views import views, wire
from parlour_server.store.memory import MemoryStore

START = datetime(2030, 1, 1, 20, tzinfo=UTC)
_FOR_EVER = timedelta(days=36_500)


class Shelf:
    """A game, and the decks that it may be played with besides its own."""

    def __init__(self, game: AnyGame, decks: Iterable[Deck] = ()) -> None:
        self.game, self.catalog, self.decks = game, Catalog([game]), list(decks)


class LocalTable:
    """`session` is the newest that was committed. The first to join creates it."""

    session: Session

    def __init__(self, shelf: Shelf, chosen: Mapping[str, Any]) -> None:
        self.shelf, self.game, self._chosen = shelf, shelf.game, chosen
        self.clock = ManualClock(START)
        store = MemoryStore(self.clock)
        self.engine = Engine(store, shelf.catalog, self.clock, decks=shelf.decks, ttl=_FOR_EVER)
        self.engine.subscribe(self._keep)
        self._admissions: dict[PlayerId, Admission] = {}

    def join(self, **fields: Any) -> PlayerId:
        fields["name"] = f"Player {len(self._admissions) + 1}"
        if self._admissions:
            joining = self.engine.join(self.session.data.code, JoinRequest(**fields), None)
        else:
            fields |= {"game": self.game.id, "options": self._chosen}
            joining = self.engine.create(msgspec.convert(fields, self.shelf.catalog.create), None)
        admission = run_now(joining)
        self._admissions[admission.member.id] = admission
        return admission.member.id

    def act(self, player: PlayerId, action: Action) -> None:
        # On a copy, as a server would, so that a game which changes its state in place shows it.
        copy = self.engine.copy_of(self.session.data.code)
        copy.offer(self.session)
        caller = Caller(self._admissions[player].tokens.token)
        run_now(self.engine.act(self.session.data.code, caller, action))
        self._raise_failure()

    def wait(self, time: timedelta) -> None:
        self.clock.advance(time)
        run_now(self.engine.read(self.session.data.code))
        self._raise_failure()

    def view(self, player: PlayerId) -> wire.View:
        session = replace(self.session, now=self.clock.now())
        members = (member for member in session.data.members if member.id == player)
        member = next(members, self._admissions[player].member)
        return views.view_of(session, self.shelf.catalog, member, "https://parlour.example")

    def record(self) -> wire.Record:
        data = self.session.data
        stored = run_now(self.engine.record(data.code, data.game_number))
        return read_record(stored, self.shelf.catalog)

    def context(self) -> Context:
        """What the next transition would be given. Using it changes nothing here."""
        session, data = self.session, self.session.data
        assert data.match
        seen = {deck: list(indices) for deck, indices in data.seen_cards.items()}
        deals = Chance(data.match.seed, "dealer", data.match.deals_used)
        chance = Chance(data.match.seed, "rules", data.match.chances_used)
        return Context(self.clock.now(), chance, DeckDealer(session.decks, deals, seen, data.ages))

    def with_state(self, state: object) -> "LocalTable":
        """The same table around another state, to look at but not to play on."""
        other = copy.copy(self)
        other.session = replace(self.session, state=state)
        return other

    @property
    def due(self) -> datetime | None:
        return transitions.due(self.session)

    def _keep(self, session: Session) -> None:
        self.session = session

    def _raise_failure(self) -> None:
        """Raise the game's own error for its author to see. A server would only stop the game."""
        if self.session.failure:
            raise self.session.failure
