"""Choosing the step that a move carries: that of the view from which it was made.

A script that drives several seats decides one seat's move from another seat's reply, so the seats
of one game session in this process share where the game stands. They share only what every member
sees: the step, the game's number and whom it waits for.
"""

import threading
from dataclasses import dataclass
from typing import Literal
from weakref import WeakSet, WeakValueDictionary

from parlour_sdk._models.session import View

Step = int | Literal["auto"] | None


def needs_step(view: View, action_type: str) -> bool:
    """Whether to send a step. With no offer to say so, only game moves do."""
    offer = view.offer(action_type)
    return offer.needs_step if offer else not action_type.startswith("session.")


@dataclass(frozen=True)
class _Position:
    version: int
    step: int
    game_number: int
    waiting_for: tuple[str, ...]

    @classmethod
    def of(cls, view: View) -> "_Position":
        return cls(view.version, view.step, view.game_number, tuple(view.waiting_for))


class _Shared:
    """What this process's seats in one game session share."""

    def __init__(self, view: View) -> None:
        self.position = _Position.of(view)
        self.guards: WeakSet[StepGuard] = WeakSet()


# Keyed by join code alone, since two clients may reach one session through different replicas.
_by_code: WeakValueDictionary[str, _Shared] = WeakValueDictionary()
_lock = threading.Lock()


class StepGuard:
    """What one seat has been shown."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._looked = False
        self._settled_step: int | None = None
        self._refused_step: int | None = None
        # A team-mate's move: its type, the step that it closed and the one that it opened.
        self._beaten: tuple[str, int, int] | None = None
        with _lock:
            self._shared = _by_code.setdefault(view.code, _Shared(view))
            self._shared.guards.add(self)
            self._share(view)

    def step_for(self, action_type: str) -> int | None:
        """None if no view that the program has seen can have led to this move."""
        with _lock:
            step = self._origin(action_type)
            return None if step == self._refused_step else step

    def _origin(self, action_type: str) -> int | None:
        own, latest = self._view, self._shared.position
        moved_on = latest.game_number > own.game_number or own.step == self._settled_step
        # A host's action, such as an abort, is never carried from its own game into the next.
        is_held = action_type.startswith("session.") or not moved_on
        if own.offer(action_type) and is_held and own.step != self._refused_step:
            return own.step
        if self._beaten:
            beaten_type, closed, opened = self._beaten
            if (beaten_type, opened) == (action_type, latest.step):
                return closed
        if latest.step != own.step and own.you.id in latest.waiting_for:
            return latest.step
        return None

    def looked(self, view: View) -> None:
        """The caller asked for this view, so the seat's next move is held to it."""
        with _lock:
            self._show(view, looked=True)

    def moved(self, action_type: str, step: int | None, reply: View) -> None:
        with _lock:
            if step is not None and reply.step != step:
                for other in self._shared.guards:
                    other._closed_by_this_program(action_type, step, reply.step)
            self._beaten = None
            self._show(reply, looked=False)

    def refused(self, step: int | None) -> None:
        """The caller has been told that this step is over, and is not told twice."""
        with _lock:
            self._refused_step, self._beaten = step, None

    def _closed_by_this_program(self, action_type: str, closed: int, opened: int) -> None:
        if self._view.step <= closed and not self._looked:
            self._settled_step = self._view.step
        latest = self._shared.position
        if latest.step == closed and self._view.you.id in latest.waiting_for:
            self._beaten = (action_type, closed, opened)

    def _show(self, view: View, *, looked: bool) -> None:
        if view.version >= self._view.version:
            self._view, self._looked, self._beaten = view, looked, None
            self._settled_step = self._refused_step = None
        self._share(view)

    def _share(self, view: View) -> None:
        if view.version > self._shared.position.version:
            self._shared.position = _Position.of(view)
