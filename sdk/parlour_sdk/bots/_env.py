"""A game that its caller steps, for search and learning."""

import operator
from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta
from os import PathLike
from typing import Any, Generic, Literal, Self, SupportsIndex, TypedDict, Unpack, cast, overload

from parlour_sdk._models.actions import Action
from parlour_sdk._seats.core import V
from parlour_sdk._transport.modes import finish
from parlour_sdk.bots._calling import as_action
from parlour_sdk.bots._stepper import Stepper, script_options, seating
from parlour_sdk.bots._venues import LocalVenue, local_server
from parlour_sdk.errors import Conflict
from parlour_sdk.models import MasterWordView, MuseView, Record, View

_Players = SupportsIndex | Sequence[str]
_MOST_PLAYERS, _MOST_SECONDS = 1000, 10**9


class _Settings(TypedDict, total=False):
    seed: SupportsIndex | None
    options: Mapping[str, Any] | None
    sides: Sequence[str | None] | None
    games: Iterable[Any]
    decks: str | PathLike[str] | None
    strict: bool


class Env(Generic[V]):
    """A game in this process, which has just started. It needs `parlour-server` installed.

    `players` is their number, or their names. The other arguments are those of `play`, and the
    same seed and moves give the same game.
    """

    @overload
    def __init__(
        self: "Env[MuseView]", game: Literal["muse"], players: _Players, **more: Unpack[_Settings]
    ) -> None: ...
    @overload
    def __init__(
        self: "Env[MasterWordView]",
        game: Literal["master_word"],
        players: _Players,
        **more: Unpack[_Settings],
    ) -> None: ...
    @overload
    def __init__(
        self: "Env[View]", game: str, players: _Players, **more: Unpack[_Settings]
    ) -> None: ...
    def __init__(
        self,
        game: str,
        players: _Players,
        *,
        seed: SupportsIndex | None = None,
        options: Mapping[str, Any] | None = None,
        sides: Sequence[str | None] | None = None,
        games: Iterable[Any] = (),
        decks: str | PathLike[str] | None = None,
        strict: bool = False,
    ) -> None:
        self._game, self._options, self._strict = str(game), dict(options or {}), strict
        self._seats = seating(_names(players), sides)
        self._server = local_server(games, decks)
        self.reset(seed=seed)

    def reset(self, *, seed: SupportsIndex | None = None) -> None:
        """Start another game with the same settings. Plugins and decks are not loaded again."""
        options = script_options(self._game, self._options, seed)
        venue = LocalVenue.on(self._server, self._game, options)
        stepper = Stepper(venue, self._game, strict=self._strict)
        finish(stepper.start(self._seats))
        self._stepper = stepper

    @property
    def players(self) -> tuple[str, ...]:
        """Their ids, in joining order."""
        return self._stepper.players

    @property
    def current(self) -> str | None:
        """The id of whoever decides next; None once the game is over."""
        return self._stepper.current

    def view(self, player: str | None = None) -> V:
        """What a player sees: by default the current one or, at the end, the first."""
        stepper, player = self._stepper, self._known(player)
        return cast(V, stepper.ready_view(player) or finish(stepper.view(player)))

    def step(self, action: Action | None, *, player: str | None = None) -> None:
        """Make the current player's move, or another `player`'s that is on offer out of turn.

        None leaves the decision to a team-mate. A refusal is an `ApiError`, and changes nothing.
        """
        stepper, player = self._stepper, self._known(player)
        if stepper.current is None:
            raise Conflict(
                "The game is over. reset() starts another.", code="wrong_phase", status=409
            )
        finish(stepper.step(player, as_action(action)))

    def advance(self, seconds: float) -> None:
        """Move the clock forward. Whatever falls due meanwhile happens.

        The clock otherwise stands still, unless the game waits for nothing but its timer.
        """
        if not 0 <= seconds <= _MOST_SECONDS:
            raise ValueError(f"The clock moves forward, by up to {_MOST_SECONDS:,} s at a time.")
        self._stepper.venue.wait(timedelta(seconds=float(seconds)))
        finish(self._stepper.find_current())

    def clone(self) -> Self:
        """An independent copy. It has the same secrets, and will draw the same cards."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._stepper = self._stepper.clone_on(self._stepper.venue.clone())
        return twin

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Self:
        return self.clone()

    @property
    def record(self) -> Record | None:
        """None until the game is over."""
        return None if self.current else finish(self._stepper.venue.record())

    @property
    def rewards(self) -> dict[str, int]:
        """By id, 1 for each winner and 0 for the rest. Empty until the game is over."""
        if self.current:
            return {}
        winners = self._stepper.venue.winners()
        if winners is None:
            raise NotImplementedError(f"{self._game} does not say who won. Define Game.winners.")
        return {player: int(player in winners) for player in self.players}

    def __repr__(self) -> str:
        return f"<Env of {self._game}: {f'{self.current} decides' if self.current else 'over'}>"

    def _known(self, player: str | None) -> str:
        if player is None:
            return self._stepper.current or self.players[0]
        if player not in self.players:
            raise ValueError(f"There is no player {player!r}. The ids are {self.players}.")
        return player


def _names(players: _Players) -> list[str]:
    if not isinstance(players, Iterable):
        if (count := operator.index(players)) > _MOST_PLAYERS:
            raise ValueError(f"No game seats {count:,} players.")
        return [f"Player {number}" for number in range(1, count + 1)]
    if isinstance(players, str) or not all(isinstance(name, str) for name in players):
        raise TypeError("players must be a number or a list of names. To seat functions, use play.")
    return list(players)
