"""Operations on game sessions."""

from typing import Annotated

from msgspec import Meta, Raw

from parlour_server.api import rates, shapes
from parlour_server.api.call import Call
from parlour_server.api.following import Following
from parlour_server.api.operation import Content, Param, operation
from parlour_server.api.reply import Reply
from parlour_server.api.shapes import BODY_ERRORS, CODE, MEMBER_ERRORS, SESSION_ERRORS, Count
from parlour_server.engine.engine import Admission
from parlour_server.rules import Code, Refusal
from parlour_server.sessions import chat, credentials, members, views, wire
from parlour_server.sessions.actions import JoinRequest
from parlour_server.sessions.catalog import types_of
from parlour_server.sessions.limits import MESSAGES_KEPT, RECEIPTS_KEPT

MAX_WAIT_SECONDS = 30

SEAT_KEY = Param(
    "Idempotency-Key",
    "header",
    Annotated[str, Meta(min_length=32, max_length=shapes.MAX_KEY_LENGTH)],
    "A random secret. For two minutes, the same key and body give the same seat and tokens.",
)
ACTION_KEY = Param(
    "Idempotency-Key",
    "header",
    Annotated[str, Meta(min_length=1, max_length=shapes.MAX_KEY_LENGTH)],
    f"The same member, key and body are applied once, within the last {RECEIPTS_KEPT} changes.",
)
STEP = Param("step", "query", Count, "The step of the view that the action was made from.")
AFTER = Param("after", "query", Count, "With `wait`: wait for a version later than this.")
WAIT = Param(
    "wait",
    "query",
    Annotated[float, Meta(ge=0, le=MAX_WAIT_SECONDS)],
    "With `after`: how many seconds to wait, before giving the current view.",
)
AFTER_MESSAGE = Param("after", "query", Count, "Only messages with a greater id.")
GAME_NUMBER = Param("n", "path", Count, "The game's `game_number`.", True)

_SEAT_ERRORS = (*BODY_ERRORS, Code.no_such_side, Code.invalid_text, Code.idempotency_key_reused)
_NOT_OF_ACTIONS = (Code.name_taken, Code.game_in_progress, Code.unreadable_deck)
_RULE_ERRORS = [c for c in Code if c.status in (403, 409, 422) and c not in _NOT_OF_ACTIONS]


@operation(
    "listGames",
    "GET /v1/games",
    tag="sessions",
    reply=Content("The games.", list[shapes.GameInfo]),
)
async def list_games(call: Call) -> Reply:
    """List the games that this server plays"""
    return call.reply(
        [
            shapes.GameInfo(
                game.id,
                game.name,
                game.min_players,
                game.max_players,
                game.sides,
                types_of(type(game)).options_schema,
            )
            for game in call.services.catalog.games.values()
        ]
    )


@operation(
    "createSession",
    "POST /v1/sessions",
    tag="sessions",
    security=[None, "apiKey"],
    params=[SEAT_KEY],
    body=Content("The game, and who creates it.", shapes.CREATE),
    status=201,
    reply=Content("The host's seat.", shapes.Seat),
    errors=[
        Code.api_key_required,
        Code.deck_not_found,
        Code.invalid_options,
        *_SEAT_ERRORS,
        *shapes.STORE_ERRORS,
    ],
)
async def create_session(call: Call) -> Reply:
    """Create a game session

    The creator joins it and is its host.
    """
    call.require_api_key()
    request, key = await call.body(), call.get(SEAT_KEY)
    await call.limit(rates.CREATIONS, call.address)
    return _seat(call, await call.tables.create(request, key))


@operation(
    "getLobby",
    "GET /v1/sessions/{code}/lobby",
    tag="sessions",
    params=[CODE],
    reply=Content("What anybody with the code may know.", wire.Lobby),
    errors=SESSION_ERRORS,
)
async def get_lobby(call: Call) -> Reply:
    """See who is in a game session, before joining it"""
    await call.limit(rates.WRONG_CODES, call.address, count=False)
    return call.reply(views.lobby(await call.tables.read(call.code)))


@operation(
    "joinSession",
    "POST /v1/sessions/{code}/players",
    tag="sessions",
    params=[CODE, SEAT_KEY],
    body=Content("Who joins.", JoinRequest),
    status=201,
    reply=Content("The newcomer's seat.", shapes.Seat),
    errors=[Code.full, Code.name_taken, Code.game_in_progress, *_SEAT_ERRORS, *SESSION_ERRORS],
)
async def join_session(call: Call) -> Reply:
    """Join a game session

    During a game, only spectators can join.
    """
    request, key = await call.body(), call.get(SEAT_KEY)
    await call.limit(rates.WRONG_CODES, call.address, count=False)
    return _seat(call, await call.tables.join(call.code, request, key))


@operation(
    "getView",
    "GET /v1/sessions/{code}",
    tag="play",
    security=["token"],
    params=[CODE, AFTER, WAIT],
    reply=Content("The caller's view.", shapes.VIEW),
    errors=[Code.invalid_request, Code.too_many_streams, *MEMBER_ERRORS],
)
async def get_view(call: Call) -> Reply:
    """Get one's view, or wait for the next

    With `after` and `wait` this is a long poll, which serves the same views as the stream.
    """
    token = await call.token()
    session = await call.tables.read(call.code)
    member = members.authenticate(session.data, token).member
    after, wait = call.get(AFTER), call.get(WAIT)
    if after is not None and wait and session.data.version <= after:
        session = await call.tables.catch_up(session, after)
        with Following(call.services.rooms, call.receive, session, member) as following:
            await following.wait_past(after, wait)
        session = await call.tables.read(call.code)
        member = members.authenticate(session.data, token).member
    return call.reply(call.view(session, member))


@operation(
    "act",
    "POST /v1/sessions/{code}/actions",
    tag="play",
    security=["token"],
    params=[CODE, STEP, ACTION_KEY],
    body=Content("One of the actions that the view offers.", shapes.ACTION),
    reply=Content("The caller's view, once the action is stored.", shapes.VIEW),
    errors=[Code.deck_not_found, *_RULE_ERRORS, *BODY_ERRORS, *MEMBER_ERRORS],
)
async def act(call: Call) -> Reply:
    """Do something

    A request is checked in this order: token, shape, idempotency key, step, role, phase, rules.
    """
    token = await call.token()
    try:
        action, step, key = await call.body(), call.get(STEP), call.get(ACTION_KEY)
    except Refusal:
        members.authenticate_actor((await call.tables.read(call.code)).data, token)
        raise
    return call.reply(call.view(*await call.tables.act(call.code, token, action, step, key)))


@operation(
    "listMessages",
    "GET /v1/sessions/{code}/messages",
    tag="play",
    security=["token"],
    params=[CODE, AFTER_MESSAGE],
    reply=Content(f"The caller's share of the last {MESSAGES_KEPT} messages.", shapes.Messages),
    errors=[Code.invalid_request, *MEMBER_ERRORS],
)
async def list_messages(call: Call) -> Reply:
    """Read the chat"""
    session, member = await call.member()
    after = call.get(AFTER_MESSAGE) or 0
    messages = await chat.messages_after(call.services.store, session.data, member.id, after)
    return call.reply(shapes.Messages(messages))


@operation(
    "getRecord",
    "GET /v1/sessions/{code}/records/{n}",
    tag="play",
    security=["token"],
    params=[CODE, GAME_NUMBER],
    reply=Content("The game's record.", shapes.RECORD),
    errors=[Code.invalid_request, Code.record_not_found, *MEMBER_ERRORS],
)
async def get_record(call: Call) -> Reply:
    """Get the record of a finished game

    `parlour replay` runs it through the rules again.
    """
    await call.member()
    return call.reply(Raw(await call.tables.record(call.code, call.get(GAME_NUMBER))))


@operation(
    "deleteSession",
    "DELETE /v1/sessions/{code}",
    tag="sessions",
    security=["token"],
    params=[CODE],
    status=204,
    reply=Content("It is gone, with its chat and records.", media_types=()),
    errors=[Code.not_host, Code.read_only_token, *MEMBER_ERRORS],
)
async def delete_session(call: Call) -> Reply:
    """End a game session for everybody

    Only the host may.
    """
    call.require_bearer_like(credentials.TOKEN_PREFIX, credentials.STREAM_TOKEN_PREFIX)
    await call.tables.delete(call.code, await call.token())
    return call.reply(None)


def _seat(call: Call, admission: Admission) -> Reply:
    session, member, tokens = admission
    return call.reply(shapes.Seat(session.data.code, *tokens, call.view(session, member)))


OPERATIONS = (
    list_games,
    create_session,
    get_lobby,
    join_session,
    get_view,
    delete_session,
    act,
    list_messages,
    get_record,
)
