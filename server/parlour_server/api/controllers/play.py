"""What a member does in a game session."""

from functools import partial
from typing import Annotated

from litestar.types import ASGIApp

from parlour_server.api import guards
from parlour_server.api.controllers import specs
from parlour_server.api.controllers.base import ApiController, in_header, in_path, operation, query
from parlour_server.api.controllers.specs import VIEW, Content
from parlour_server.api.request import ParlourRequest
from parlour_server.api.responses import reply
from parlour_server.api.streaming.following import wait_past
from parlour_server.api.streaming.stream import EventStream
from parlour_server.engine import replies
from parlour_server.engine.operations import inputs
from parlour_server.engine.operations.inputs import Count
from parlour_server.engine.operations.routes import Route
from parlour_server.rules import Code
from parlour_server.sessions.actions import SessionSay
from parlour_server.sessions.limits import ENTRIES_KEPT, MESSAGES_KEPT, RECEIPTS_KEPT

Step = Annotated[Count | None, query("The step of the view that the action was made from.")]
AfterVersion = Annotated[Count | None, query("With `wait`: wait for a version later than this.")]
Wait = Annotated[
    inputs.Wait | None,
    query("With `after`: how many seconds to wait, before giving the current view."),
]
AfterId = Annotated[Count | None, query("Only messages with a greater id.")]
AfterEntry = Annotated[Count | None, query("Only entries with a greater id.")]
Patch = Annotated[bool | None, query("After the first view, send each change as a `patch` event.")]
GameNumber = Annotated[Count, in_path("The game's `game_number`.")]
ActionKey = Annotated[
    inputs.IdempotencyKey | None,
    in_header(
        "Idempotency-Key",
        f"The same member, key and body are applied once, within the last {RECEIPTS_KEPT} changes.",
    ),
]
LastEventId = Annotated[
    inputs.EventId | None,
    in_header(
        "Last-Event-ID",
        "The id of the last event received. The chat and history go on from there.",
    ),
]

_NOT_OF_ACTIONS = (Code.locked, Code.game_in_progress, Code.player_online, Code.unreadable_deck)
_RULE_ERRORS = [c for c in Code if c.status in (403, 409, 422) and c not in _NOT_OF_ACTIONS]


class PlayController(ApiController):
    tags = ("play",)

    @operation(Route.getView, Content("The caller's view.", VIEW), Code.too_many_streams)
    async def get_view(
        self, request: ParlourRequest, after: AfterVersion = None, wait: Wait = None
    ) -> ASGIApp:
        """Get one's view, or wait for the next

        With `after` and `wait` this is a long poll, which serves the same views as the stream.
        """
        wait_for_change = partial(wait_past, request, after or 0, wait) if wait else None
        return reply(await request.operations.view(after, wait_for_change))

    @operation(
        Route.deleteSession,
        Content("It is gone, with its chat and records.", media_types=()),
        Code.not_host,
        Code.managed,
        Code.read_only_token,
        tags=["sessions"],
    )
    async def delete_session(self, request: ParlourRequest) -> None:
        """End a game session for everybody

        Only the host may or, if it is managed, the back-end key alone.
        """
        await request.operations.delete()

    @operation(
        Route.act,
        Content("The caller's view, once the action is stored.", VIEW),
        Code.deck_not_found,
        *_RULE_ERRORS,
        body=Content("One of the actions that the view offers.", specs.ACTION),
        runs_rules=True,
        status_code=200,
    )
    async def act(
        self, request: ParlourRequest, step: Step = None, key: ActionKey = None
    ) -> ASGIApp:
        """Do something

        A request is checked in this order: token, shape, idempotency key, step, role, phase, rules.
        """
        services, code = request.services, request.context.code
        action = await request.strict_json(services.engine.catalog.action)
        if isinstance(action, SessionSay):
            for rate, subject in (
                (services.rates.address_table_chat, f"{request.address} {code}"),
                (services.rates.address_chat, request.address),
            ):
                if not services.allowance.take(subject, rate):
                    await request.limit(rate, subject)
            if not services.allowance.take(code, services.rates.table_chat):
                async with request.limit_successes(services.rates.table_chat, code):
                    return reply(await request.operations.act(action, step, key))
        return reply(await request.operations.act(action, step, key))

    @operation(
        Route.listMessages,
        Content(f"The caller's share of the last {MESSAGES_KEPT} messages.", replies.Messages),
    )
    async def list_messages(self, request: ParlourRequest, after: AfterId = None) -> ASGIApp:
        """Read the chat"""
        return reply(await request.operations.messages(after))

    @operation(
        Route.getHistory,
        Content(f"At least the last {ENTRIES_KEPT} entries are kept.", replies.History),
    )
    async def get_history(self, request: ParlourRequest, after: AfterEntry = None) -> ASGIApp:
        """Read what has happened

        Moves, what the rules did, and comings and goings: all that a spectator may know.
        """
        return reply(await request.operations.history(after))

    @operation(Route.getRecord, Content("The game's record.", specs.RECORD), Code.record_not_found)
    async def get_record(self, request: ParlourRequest, n: GameNumber) -> ASGIApp:
        """Get the record of a finished game

        `parlour replay` runs it through the rules again.
        """
        return reply(await request.operations.record(n))

    @operation(
        Route.streamEvents,
        Content("An endless stream of events.", specs.EVENTS, [specs.EVENT_STREAM]),
        Code.too_many_streams,
        http_method="GET",
        guard=guards.stream_token,
    )
    async def stream_events(
        self, request: ParlourRequest, patch: Patch = None, last_event_id: LastEventId = None
    ) -> ASGIApp:
        """Follow a game session

        The stream opens with the current view, then replays the chat and the history. A `view` is
        whole, a `patch` changes the last one, and a slow reader skips to the newest. `closed` ends
        the stream for good; after any other end, reconnect. A comment comes whenever 15 seconds
        pass in silence.
        """
        return EventStream(request, *await request.operations.open_stream(last_event_id, patch))
