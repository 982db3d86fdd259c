"""A game session in memory: the server's own code, with no store and a clock that is set."""

from collections.abc import Coroutine, Iterable, Mapping
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar, cast

import msgspec

from parlour_server.decks.library import Library, Upload
from parlour_server.rules import Action, Chance, Code, Context, PlayerId, Refusal
from parlour_server.rules.cards import Deck
from parlour_server.rules.dealer import DeckDealer
from parlour_server.rules.game import AnyGame
from parlour_server.sessions import dispatch, members, options, play, records, views, wire
from parlour_server.sessions.actions import JoinRequest
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.credentials import Tokens
from parlour_server.sessions.model import Member, Session, SessionData
from parlour_server.sessions.replay import read_record
from parlour_server.store.protocol import Store

T = TypeVar("T")

START = datetime(2030, 1, 1, 20, tzinfo=UTC)


class Shelf(Library):
    """A game, its own decks and any others. Nothing is uploaded, so the store is never asked."""

    def __init__(self, game: AnyGame, decks: Iterable[Deck] = ()) -> None:
        super().__init__(cast(Store, None), game.built_in_decks(), decks, timedelta(days=1))
        self.game = game
        self.catalog = Catalog([game])

    async def find_upload(self, deck_id: str) -> Upload:
        raise Refusal(Code.deck_not_found, f"No deck has the id {deck_id}.")


class LocalTable:
    def __init__(self, shelf: Shelf, chosen: Mapping[str, Any]) -> None:
        self.shelf, self.game = shelf, shelf.game
        typed = msgspec.convert(chosen, self.game.options_type)
        table = SessionData("LOCAL", self.game.id, {}, START, START, START)
        self.session = Session(table, self.game, typed, None, START)
        self._members: dict[PlayerId, Member] = {}
        _finish(options.adopt(self.session, typed, shelf))

    def join(self, **fields: Any) -> PlayerId:
        request = JoinRequest(name=f"Player {len(self._members) + 1}", **fields)
        member = members.admit(self.session, request, Tokens("", ""))
        self._members[member.id] = member
        return member.id

    def act(self, player: PlayerId, action: Action) -> None:
        member = self._members[player]
        _finish(dispatch.apply(self.session, member, action, self.shelf.catalog, self.shelf))

    def wait(self, time: timedelta) -> None:
        self.session.now += time
        dispatch.pass_time(self.session)

    def view(self, player: PlayerId) -> wire.View:
        member = self._members[player]
        return views.Views(self.session, self.shelf.catalog).of(member, "https://parlour.example")

    def record(self) -> wire.Record:
        match = self.session.data.match
        assert match
        stored = msgspec.json.encode(records.assemble(self.session, match.recent_log))
        return read_record(stored, self.shelf.catalog)

    def context(self) -> Context:
        """What the next transition would be given. Using it changes nothing here."""
        session, table = self.session, self.session.data
        assert table.match
        seen = {deck: list(indices) for deck, indices in table.seen_cards.items()}
        deals = Chance(table.match.seed, "dealer", table.match.deals_used)
        chance = Chance(table.match.seed, "rules", table.match.chances_used)
        return Context(session.now, chance, DeckDealer(session.decks, deals, seen, table.ages))

    def with_state(self, state: object) -> "LocalTable":
        """The same table around another state, to look at but not to play on."""
        other = object.__new__(LocalTable)
        other.__dict__ = self.__dict__ | {"session": replace(self.session, state=state)}
        return other

    @property
    def due(self) -> datetime | None:
        return play.due(self.session)


def _finish(coroutine: Coroutine[Any, Any, T]) -> T:
    """Run what never really waits, without an event loop."""
    try:
        coroutine.send(None)
    except StopIteration as stop:
        return cast(T, stop.value)
    raise RuntimeError("A table in memory has nothing to wait for.")
