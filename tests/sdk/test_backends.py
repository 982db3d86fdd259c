"""A back end runs managed sessions through the SDK, on a server and with none."""

import json

import pytest

from parlour_sdk import AsyncClient, Client
from parlour_sdk.errors import ApiError, SeatGone, WrongGame
from parlour_sdk.history import Entry
from parlour_server.sessions.limits import USERS_KEPT
from tests.support.processes import BACKEND_KEY

DAY = 86_400
USERS = {"Al": "u-17", "Bo": "ユーザー🦊", "Cy": "à 50%41 à"}


@pytest.fixture
def backend(request, where):
    if where == "local":
        yield Client.local(backend_key=BACKEND_KEY)
    else:
        with Client(request.getfixturevalue("url"), backend_key=BACKEND_KEY) as client:
            yield client


def table(backend, **options):
    """The key's own seat, then Al, who is host and Guide, Bo and Cy."""
    al, *others = (backend.as_user(user).master_word for user in USERS.values())
    host = al.create("Al", side="guide", seconds=None, **({"first_card": 1} | options))
    seats = [other.join(host.code, name) for other, name in zip(others, ("Bo", "Cy"), strict=True)]
    return backend.master_word.resume(host.code), host, *seats


def refusal(call, *arguments, **options):
    with pytest.raises(ApiError) as raised:
        call(*arguments, **options)
    return raised.value.status, raised.value.code


def test_a_game_is_played_with_no_token_and_nobody_sees_a_users_id(backend):
    key, *_ = table(backend)
    al, bo, cy = (backend.as_user(user).master_word.resume(key.code) for user in USERS.values())
    key.start()
    assert al.begin().state.word == "Tiger"
    assert key.view().state == bo.view().state and bo.last_view.state.word is None
    for seat, clue in ((bo, "Mammal"), (bo, "Flies"), (cy, "Striped"), (cy, "Pet")):
        seat.clue(clue)
    al.tokens(2)
    assert bo.solution("tiger").status == "finished"
    started = next(entry for entry in key.history() if entry.type == "session.started")
    assert (started.player, started.name) == (None, None)
    assert started.text == "The organiser started a game of Master Word."
    seen = repr([(s.view(), s.history(), s.record(), s.presence()) for s in (key, al, bo, cy)])
    assert "Tiger" in seen and not any(user in seen for user in USERS.values())


def test_a_user_who_joins_again_gets_the_same_seat_and_tokens_whatever_the_table_is_doing(backend):
    key, _, bo, _ = table(backend)
    key.start()
    version = key.lock().version
    again = backend.as_user(USERS["Bo"]).join(key.code, "Al", spectator=True)
    assert (again.id, again.name, again.save()) == (bo.id, "Bo", bo.save())
    assert again.last_view.version == version
    with pytest.raises(WrongGame):
        backend.as_user(USERS["Bo"]).muse.join(key.code, "Bo")
    assert backend.resume(key.code, bo.token).say("Hello").you.id == bo.id


@pytest.mark.parametrize("how", ["leaves", "is removed"])
def test_a_user_who_was_gone_comes_back_as_a_new_member(backend, how):
    key, _, bo, _ = table(backend)
    user = backend.as_user(USERS["Bo"])
    key.start()
    bo.leave() if how == "leaves" else key.kick(bo.id)
    assert refusal(user.resume, key.code) == (401, "unauthorized")
    back = user.join(key.code, "Bo", spectator=True)
    assert back.id != bo.id and user.resume(key.code).id == back.id
    assert refusal(backend.resume, key.code, bo.token) == (401, "unauthorized")


@pytest.mark.parametrize("by", ["token", "user"])
def test_no_player_takes_the_back_ends_powers(backend, by):
    key, al, bo, _ = table(backend)
    if by == "token":
        al, bo = (backend.resume(key.code, seat.token) for seat in (al, bo))
    assert "session.claim_host" not in [offer.type for offer in bo.view().actions]
    for attempt in (bo.claim_host, bo.transfer, al.transfer, al.delete, key.transfer):
        assert refusal(attempt) == (403, "managed")
    assert refusal(al.transfer, bo.id) == (403, "managed")
    assert refusal(backend.reclaim, key.code, "ABCD1234") == (403, "managed")
    assert refusal(backend.join, key.code, "Di") == (403, "managed")
    assert refusal(al.kick, key.id)[0] == 400
    assert refusal(bo.start) == (403, "not_host")
    assert refusal(bo.rename, "the Organiser") == (409, "name_taken")
    assert refusal(backend.as_user("new").join, key.code, "The organiser") == (409, "name_taken")
    key.delete()
    assert refusal(al.view) == (404, "session_not_found")


def test_the_key_alone_has_a_hosts_powers_and_no_seat(backend):
    key, al, bo, cy = table(backend)
    view = key.view()
    assert view.managed and backend.lobby(key.code).managed
    assert view.you.host and [p.name for p in view.players] == [*USERS] and not view.spectators
    offered = [{offer.type for offer in seat.view().actions} for seat in (al, key)]
    assert offered[0] - offered[1] == {"session.leave", "session.rename"}
    assert offered[1] <= offered[0]
    assert refusal(key.leave) == refusal(key.rename, "Zed") == (403, "wrong_role")
    assert key.set_side("spectator", player=cy.id).spectators[0].id == cy.id
    key.say("Welcome")
    assert [(each.name, each.text) for each in bo.messages()] == [("The organiser", "Welcome")]
    key.mute(bo.id)
    key.lock()
    (host,) = key.kick(al.id).waiting_for
    assert host == cy.id
    cy.leave()
    assert bo.view().you.host and bo.last_view.you.muted
    bo.leave()
    assert key.view().locked and not key.last_view.players
    key.lock(False)
    assert backend.as_user("u-40").join(key.code, "Di").last_view.you.host


def test_the_keys_stream_shows_a_spectators_view_and_outlasts_every_member(backend):
    key, *seats = table(backend)
    key.start()
    events = key.follow(after=key.last_view.version)
    assert next(events).state.word is None
    for seat in seats:
        seat.leave()
    left = (e.name for e in events if isinstance(e, Entry) and e.type == "session.left")
    assert [next(left) for _ in seats] == [*USERS]
    key.delete()
    with pytest.raises(SeatGone):
        list(events)


def test_the_key_opens_nothing_in_a_session_that_is_not_managed(backend):
    view = backend.muse.create("Al").last_view
    code = view.code
    assert not view.managed
    for client in (backend, backend.as_user("p1")):
        assert refusal(client.resume, code) == (401, "unauthorized")
        assert refusal(client.join, code, "Bo") == (401, "unauthorized")
    assert refusal(backend.muse.create, "Al", ttl=60) == (403, "managed")


def test_a_chat_messages_id_makes_a_create_a_join_and_a_move_happen_once(backend):
    al, bo = backend.as_user("chat-1"), backend.as_user("chat-2")
    code = al.muse.create("Al", idempotency_key="1").code
    assert al.muse.create("Al", idempotency_key="1").code == code
    assert bo.muse.create("Al", idempotency_key="1").code != code
    assert refusal(al.muse.create, "Di", idempotency_key="1") == (422, "idempotency_key_reused")
    joined = bo.join(code, "Bo", idempotency_key="2")
    for seat in (joined, bo.resume(code), al.resume(code)):
        seat.act({"type": "session.say", "text": "Hi"}, idempotency_key="3")
    assert [message.name for message in joined.messages()] == ["Bo", "Al"]
    joined.leave()
    assert refusal(bo.join, code, "Bo", idempotency_key="2") == (422, "idempotency_key_reused")


def test_anybody_else_needs_a_long_key_for_a_seat(client):
    assert refusal(client.muse.create, "Al", idempotency_key="1") == (400, "invalid_request")
    first, second = (client.muse.create("Al", idempotency_key="k7" * 16) for _ in range(2))
    assert first.save() == second.save()


@pytest.mark.parametrize("user", ["", " a", "a ", "a\nb"])
def test_an_id_that_a_header_would_change_is_refused(user):
    with pytest.raises(ValueError, match="user's id"):
        Client.local(backend_key="k").as_user(user)
    with pytest.raises(ValueError, match="backend_key"):
        Client.local().as_user("a")


def test_a_session_its_receipts_and_its_deck_last_for_its_ttl():
    backend = Client.local(backend_key="k")
    deck = backend.upload_deck(json.dumps([{"hint": "Bird", "word": "Owl"}]).encode()).id
    al = backend.as_user("al").master_word
    asked = {"side": "guide", "deck": deck, "ttl": 90 * DAY, "idempotency_key": "1"}
    code = al.create("Al", **asked).code
    for name in ("Bo", "Cy"):
        backend.as_user(name).join(code, name)
    brief = backend.master_word.create("Di", deck=deck)
    backend.advance(90 * DAY - 1)
    assert refusal(brief.view) == (404, "session_not_found")
    assert al.create("Al", **asked).start().state.word == "Owl"
    backend.advance(90 * DAY + 1)
    assert refusal(backend.resume, code) == (404, "session_not_found")
    assert refusal(al.create, "Al", ttl=90 * DAY + 1) == (400, "invalid_request")


def test_bots_play_with_no_person_at_the_table():
    backend = Client.local(backend_key="k", bot_player="random")
    creator = backend.as_user("al").muse.create("Al")
    key = backend.muse.resume(creator.code)
    creator.leave()
    for _ in range(2):
        key.add_bot(pause=0)
    key.start()
    assert key.view().status == "finished"


def test_a_host_whom_the_key_removes_is_followed_by_a_player_who_is_online():
    backend = Client.local(backend_key="k")
    key, al, _, cy = table(backend)
    backend.advance(26)
    cy.view()
    assert key.kick(al.id).waiting_for == [cy.id]


def test_comings_and_goings_without_end_unseat_nobody():
    backend = Client.local(backend_key="k")
    al = backend.as_user("al").muse.create("Al")
    for number in range(USERS_KEPT + 2):
        backend.as_user(f"guest {number}").join(al.code, "Guest").leave()
    assert al.view().you.name == "Al"


@pytest.mark.anyio
@pytest.mark.parametrize("anyio_backend", ["asyncio"])
async def test_the_async_client_is_a_back_end_too(url):
    async with AsyncClient(url, backend_key=BACKEND_KEY) as backend:
        code = (await backend.as_user("é").muse.create("Al")).code
        assert (await backend.as_user("é").muse.resume(code)).name == "Al"
