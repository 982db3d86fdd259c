"""What every game session has."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from typing import Any, ClassVar, Literal, Self, TypeVar

import msgspec

from parlour_sdk._models.base import Model, Open, place_of
from parlour_sdk.errors import BadResponse, WrongGame

T = TypeVar("T")
Status = Open[Literal["lobby", "playing", "finished"]]


class GameInfo(Model, frozen=True):
    id: str
    name: str
    min_players: int
    max_players: int
    sides: list[str]
    options_schema: dict[str, Any]


class Person(Model, frozen=True):
    """A member. `role` is None outside a game, and `side` until one is chosen or dealt."""

    id: str
    name: str
    role: str | None
    side: str | None
    host: bool
    screen: bool
    muted: bool
    bot: bool


class Player(Person, frozen=True):
    """A `vacant` player has left a game that goes on."""

    vacant: bool


class FormerPlayer(Model, frozen=True):
    """Somebody whose seat was given to another. What they played still carries their id."""

    id: str
    name: str


class Standing(Model, frozen=True):
    """How many of the session's games a member has finished, and how many they won."""

    player: str
    played: int
    won: int


class Obstacle(Model, frozen=True):
    """Why a game cannot start or go on, or why the member cannot chat."""

    code: str
    detail: str
    params: dict[str, Any]
    template: str


class Lobby(Model, frozen=True):
    code: str
    game: str
    status: Status
    players: list[Player]
    spectators: list[Person]
    seat_free: bool
    locked: bool
    managed: bool


class HostClaim(Model, frozen=True):
    player: str
    deadline: datetime


class Message(Model, frozen=True):
    id: int
    player: str
    name: str
    text: str
    channel: Open[Literal["all", "side"]]
    at: datetime


class Presence(Model, frozen=True):
    """The ids of the members who are online."""

    online: list[str]


class Transfer(Model, frozen=True):
    """`client.reclaim(code, key)` moves a member to another device. Keep it as a password."""

    key: str
    expires_at: datetime

    def __repr__(self) -> str:
        return f"<Transfer until {self.expires_at:%H:%M:%S %Z}>"


class Offer(Model, frozen=True):
    """An action that may be sent now. `fields` holds each field's JSON Schema."""

    type: str
    fields: dict[str, dict[str, Any]]
    required: list[str]
    description: str
    needs_step: bool

    def choices(self, field: str) -> list[Any]:
        """The values that a field may take; empty if it takes free text or a number."""
        return list(self.fields[field].get("enum", ()))


class OwnDeck(Model, frozen=True):
    """An uploaded deck that a lobby is set to play with."""

    title: str | None
    count: int


class View(Model, frozen=True, dict=True):
    """A game session as one member sees it. `state` is None in the lobby."""

    _game: ClassVar[str | None] = None

    code: str
    game: str
    status: Status
    version: int
    step: int
    game_number: int
    seeded: bool
    now: datetime
    deadline: datetime | None
    you: Person
    players: list[Player]
    spectators: list[Person]
    former_players: list[FormerPlayer]
    waiting_for: list[str]
    host_claim: HostClaim | None
    cannot_start: Obstacle | None
    last_message_id: int
    options: Any
    state: Any
    actions: list[Offer]
    # Set if the game's own code has failed. The host can then abort it.
    fault: Obstacle | None
    cannot_chat: Obstacle | None
    locked: bool
    managed: bool
    # The sides of the fewest bots with which the game could start.
    bots_needed: tuple[str | None, ...]
    # In the lobby: the deck of each option that shows as `custom`, and the other games whose
    # options and sides `set_game` brings back.
    own_decks: dict[str, OwnDeck]
    earlier_games: list[str]
    expires_at: datetime
    waiting_for_seat: bool
    standings: list[Standing]

    @property
    def your_turn(self) -> bool:
        """Whether the game waits for this member, perhaps among others."""
        return self.you.id in self.waiting_for

    # These two are not the server's. `play` and `run` set them for the player that they call.
    @cached_property
    def last_error(self) -> str | None:
        """Why the player's last answer was not taken, if it is being asked again."""
        return None

    @cached_property
    def chat(self) -> Sequence[Message]:
        """The chat that the player may read, oldest first."""
        return ()

    def offer(self, action_type: str) -> Offer | None:
        """The first offer of this type, if the member may send one now."""
        return next((offer for offer in self.actions if offer.type == action_type), None)

    def choices(self, action_type: str, field: str) -> list[Any]:
        """The values that a field of this action may take; empty if it is not on offer."""
        offer = self.offer(action_type)
        return offer.choices(field) if offer else []

    def __repr__(self) -> str:
        state = self.state
        phase = state.get("phase") if isinstance(state, dict) else getattr(state, "phase", None)
        role = f" ({self.you.role})" if self.you.role else ""
        waiting = f", waiting for {', '.join(self.waiting_for)}" if self.waiting_for else ""
        where = f"{self.game} in {self.code} for {self.you.name!r}{role}"
        return f"<{type(self).__name__} of {where}: {phase or self.status}{waiting}>"

    def _shown(self, part: T | None, name: str) -> T:
        if part is None:
            raise AttributeError(f"{self!r} shows no {name}.")
        return part

    @classmethod
    def of(cls, view: "View") -> Self:
        """Give an untyped seat's view this type, as in `MuseView.of(view)`."""
        if isinstance(view, cls):
            return view
        if view.game != cls._game:
            raise WrongGame(
                f"Game session {view.code} plays {view.game}, not {cls._game}. "
                "Join or resume it as that game.",
                game=view.game,
            )
        try:
            typed = msgspec.convert(view, cls, from_attributes=True)
        except msgspec.ValidationError as error:
            raise BadResponse(f"The view cannot be read{place_of(error)}.") from None
        vars(typed).update(vars(view))
        return typed
