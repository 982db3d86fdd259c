"""Nothing leaks: a viewer cannot tell the game from a twin that differs only in secrets."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec
from msgspec.structs import asdict

from parlour_server.engine.replies import Problem
from parlour_server.local.table import LocalTable
from parlour_server.rules import Context, PlayerId, Refusal, Viewer
from parlour_server.sessions.wire import View
from parlour_server.testing.checks.offers import Attempt, try_out
from parlour_server.testing.documents import contrast
from parlour_server.testing.findings import ConformanceError, shown

Transition = Callable[[Any, Context], Any]
Reveals = Callable[[Any, Any, PlayerId], bool]
ADVICE = "If the rules mean this move to tell them that, say so with `reveals`."


def compare_views(real: LocalTable, twin: LocalTable, view: View) -> None:
    viewer = view.you.id
    seen = _sent(real, view), _sent(twin, twin.view(viewer))
    _require_same(real, twin, viewer, seen, "what they are sent")


def compare_answers(
    real: LocalTable, twin: LocalTable, viewer: PlayerId, attempt: Attempt, refused: Refusal | None
) -> None:
    answers = _answer(refused), _answer(try_out(twin, viewer, attempt))
    if answers[0] != answers[1]:
        _require_same(real, twin, viewer, answers, f"the answer to {shown(attempt.body)}")


def compare_futures(
    real: LocalTable, twins: Mapping[PlayerId, LocalTable], change: Transition, reveals: Reveals
) -> None:
    """Make the next move in both games. It may copy a secret into a public field."""
    game, state = real.game, real.session.state
    after = change(state, real.context())
    for viewer, twin in twins.items():
        if game.status(after).over or reveals(state, after, viewer):
            continue
        try:
            twin_after = change(twin.session.state, real.context())
        except Refusal:
            # The move was legal only because of a secret that the mover knows.
            continue
        if not game.status(twin_after).over and not reveals(twin.session.state, twin_after, viewer):
            seen = _shown_by_game(real, after, viewer), _shown_by_game(real, twin_after, viewer)
            _require_same(real, twin, viewer, seen, "what the last move shows them", f"\n{ADVICE}")


def _sent(table: LocalTable, view: View) -> dict[str, Any]:
    return {
        "view": view,
        "step": table.game.status(table.session.state).step,
        # `due` is not sent, but anybody can see when the timer fires.
        "due": table.due,
        "silence": table.game.silence(view.state, view.you.id),
    }


def _shown_by_game(table: LocalTable, state: Any, viewer: PlayerId) -> dict[str, Any]:
    """Offers, roles and `waiting_for` are worked out from the view, so they follow it."""
    view = {"state": table.game.view(state, Viewer(viewer))}
    return {"view": view, "status": table.game.status(state)}


def _answer(refused: Refusal | None) -> dict[str, Any]:
    """All that a caller learns."""
    if refused is None:
        return {"answer": "accepted"}
    return {"answer": asdict(Problem.of(refused)) | {"retry_after": refused.retry_after}}


def _require_same(
    real: LocalTable,
    twin: LocalTable,
    viewer: PlayerId,
    seen: tuple[Any, ...],
    channel: str,
    advice: str = "",
) -> None:
    if msgspec.json.encode(seen[0]) != msgspec.json.encode(seen[1]):
        raise ConformanceError(
            "leak",
            f"{viewer} ({real.view(viewer).you.role}) can tell two games apart by {channel}:\n"
            f"{contrast(*seen)}\n"
            "The games differ only in what resample() hides from them:\n"
            f"{contrast(real.session.state, twin.session.state)}{advice}",
        )
