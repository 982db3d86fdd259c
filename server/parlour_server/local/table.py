"""One game session, held as Python objects and played with no store, tokens or event loop.

The SDK's `Env` and `play()` are built on it, and so is the conformance kit.
"""

import copy
from datetime import UTC, datetime, timedelta
from typing import Any, Self, TypeVar, cast

import msgspec
from msgspec.structs import replace

from parlour_server.background import run_now
from parlour_server.decks.library.library import Library
from parlour_server.engine.operations import inputs
from parlour_server.rules import Action, Context, Options, PlayerId, Viewer
from parlour_server.rules.game import AnyGame
from parlour_server.sessions import dispatch, wire
from parlour_server.sessions.actions import SESSION_ACTIONS, JoinRequest
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.chat import StoredMessage
from parlour_server.sessions.members import membership
from parlour_server.sessions.model import Session, SessionData, find_member
from parlour_server.sessions.play import game_log, transitions
from parlour_server.sessions.views import views

T = TypeVar("T")

# Pictures' URLs start with it. No host has this name.
LOCAL_URL = "http://parlour.invalid"
_NEVER = datetime.max.replace(tzinfo=UTC)
_JOIN_DECODER = msgspec.json.Decoder(JoinRequest)


def decode(body: bytes, decoder: msgspec.json.Decoder[T]) -> T:
    """Decode a request's body as a server would, with the same refusals."""
    inputs.require_size(len(body), inputs.MAX_JSON_BYTES)
    try:
        return decoder.decode(body)
    except (ValueError, RecursionError):
        # This slower way forgives more, such as 3.0 for 3, and explains the rest.
        return cast(T, inputs.decode_json(body, decoder.type))


class LocalTable:
    """An error in the game's own code is raised, where a server would stop the game.

    `now` moves only when it is set. `as_if_stored` makes each change to a copy of `session`, and
    encodes the state, the log and the history. Without it the session is changed in place. A move
    or message that is refused still changes nothing, but any other refusal spoils the table.
    """

    def __init__(
        self,
        catalog: Catalog,
        library: Library,
        game: AnyGame,
        chosen: Options,
        now: datetime,
        *,
        as_if_stored: bool = False,
    ) -> None:
        self.catalog, self.now = catalog, now
        self._library, self._as_if_stored = library, as_if_stored
        data = SessionData("LOCAL", game.id, msgspec.to_builtins(chosen), now, now, _NEVER)
        self.session = Session(data, game, chosen, None, now)
        # What scripts' views have had in common since the last change that was not a move.
        self._frame: views.Frame | None = None
        # Replaced and never changed, so that clones can share it.
        self._chat: tuple[StoredMessage, ...] = ()

    def clone(self) -> Self:
        twin = copy.copy(self)
        twin.session = self.session.copy(self.now)
        return twin

    @property
    def game(self) -> AnyGame:
        return self.session.game

    @property
    def due(self) -> datetime | None:
        return transitions.due(self.session)

    def join(self, **fields: Any) -> PlayerId:
        """`fields` are those of a join request. The first to join is the host."""
        named = {"name": f"Player {self.session.data.members_ever + 1}"} | fields
        request = decode(msgspec.json.encode(named), _JOIN_DECODER)
        session = self._begin()
        member = membership.admit(session, request)
        self._keep(session)
        return member.id

    def read_action(self, body: bytes) -> Action:
        return decode(body, self.catalog.action_decoder)

    def act(self, player: PlayerId, action: Action) -> None:
        session = self._begin()
        member = find_member(session.data.members, player, "a member")
        is_move, decks = type(action) not in SESSION_ACTIONS, {}
        if not is_move:
            dispatch.check_shape(self.catalog, session, action)
            wanted = dispatch.decks_named(self.catalog, session, action)
            decks = run_now(self._library.find_all(wanted))
        dispatch.apply(session, member, action, self.catalog, decks)
        self._keep(session, is_move=is_move)

    def wait(self, time: timedelta) -> None:
        """Move the clock on, and apply whatever has fallen due."""
        self.now += time
        if (due := dispatch.next_due(self.session)) and due <= self.now:
            session = self._begin()
            dispatch.pass_time(session)
            self._keep(session)

    def view(self, player: PlayerId, *, for_script: bool = False) -> wire.View:
        """As a server would send it, except that a lobby does not say why it cannot start.

        A script is offered what a bot is: moves and chat. Its pictures' URLs are bare paths, which
        saves copying every card.
        """
        session, member = self.session, find_member(self.session.data.members, player, "a member")
        if session.now != self.now:
            session = replace(session, now=self.now)
        if not for_script:
            return views.view_of(session, self.catalog, member, LOCAL_URL)
        self._frame = self._frame or views.Frame(session)
        return views.view_of(session, self.catalog, replace(member, bot=True), "", self._frame)

    def waiting_for(self, player: PlayerId) -> list[PlayerId] | None:
        """Whose move it is, as far as this player knows. None if no game is running."""
        game, state = self.session.game, self.session.state
        return game.waiting_for(game.view(state, Viewer(player))) if self.session.running else None

    def winners(self) -> tuple[PlayerId, ...] | None:
        match = self.session.data.match
        return match.winners if match else None

    def messages(self, reader: PlayerId) -> list[wire.Message]:
        return [stored.message for stored in self._chat if stored.is_for(reader)]

    def record(self) -> wire.Record:
        """Of the game that has just finished."""
        match = self.session.data.match
        assert match
        return game_log.assemble(self.session, match.recent_log)

    def context(self) -> Context:
        """What the next transition would be given. Using it changes nothing here."""
        match = self.session.data.match
        assert match
        return Context(self.now, *transitions.chance_and_dealer(self.session, match))

    def with_state(self, state: object) -> Self:
        """The same table, to look at, with another state of the game."""
        other = copy.copy(self)
        other.session = replace(self.session, state=state)
        return other

    def _begin(self) -> Session:
        session = self.session.copy(self.now) if self._as_if_stored else self.session
        session.now, session.to_be_stored, session.said = self.now, self._as_if_stored, None
        return session

    def _keep(self, session: Session, *, is_move: bool = False) -> None:
        if session.failure:
            raise session.failure
        session.data.version = session.next_version
        if session.said:
            self._chat += (msgspec.json.decode(session.said[1], type=StoredMessage),)
        if session.finishing or not is_move:
            self._frame = None
        self.session = session
