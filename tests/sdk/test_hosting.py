"""Names, screens, and what a host can do about a nuisance."""

import re
from datetime import timedelta

import pytest

from parlour_sdk import ApiError, Client
from tests.sdk.tables import master_word


def refusal(call, *arguments, **keywords):
    with pytest.raises(ApiError) as caught:
        call(*arguments, **keywords)
    return caught.value


def test_a_member_changes_their_name(client):
    al = client.muse.create("Al")
    bo = client.muse.join(al.code, "Bo")
    assert refusal(bo.rename, "AL").code == "name_taken"
    assert refusal(bo.rename, "Two\nlines").code == "invalid_text"
    bo.rename("BO")
    al.start()
    bo.rename("Bobbie")
    assert [player.name for player in al.view().players] == ["Al", bo.name] == ["Al", "Bobbie"]


def test_a_screen_is_never_seated_and_never_host(client):
    al = client.muse.create("Al")
    tv, bo = client.muse.join(al.code, "TV", screen=True), client.muse.join(al.code, "Bo")
    assert tv.last_view.you.screen and tv.last_view.you.role == "spectator"
    for attempt in (al.seat, al.pass_host, lambda player: al.set_side("red", player=player)):
        refusal(attempt, tv.id)
    al.start()
    bo.leave()
    assert refusal(tv.claim_host).code == "wrong_role"
    assert not al.view().offer("session.seat")
    al.lock()
    al.leave()
    assert not tv.view().you.host
    assert client.muse.join(al.code, "Cy", spectator=True).last_view.you.host


def test_a_locked_table_refuses_newcomers(client):
    al = client.muse.create("Al")
    bo = client.muse.join(al.code, "Bo")
    assert refusal(bo.lock).code == "not_host"
    assert al.lock().locked
    lobby = client.lobby(al.code)
    assert lobby.locked and not lobby.seat_free
    for spectator in (False, True):
        error = refusal(client.muse.join, al.code, "Cy", spectator=spectator)
        assert (error.status, error.code) == (409, "locked")
    al.lock(False)
    client.muse.join(al.code, "Cy")


def test_a_view_says_who_has_silenced_its_member(client):
    guide, bo, cy = master_word(client, 2)
    assert guide.mute(bo.id).cannot_chat.code == "wrong_role"
    view = bo.view()
    assert view.you.muted and not view.offer("session.say") and not view.offer("session.rename")
    assert view.cannot_chat.detail == refusal(bo.say, "Hey").detail
    assert view.cannot_chat.code == refusal(bo.rename, "Hey").code == "muted"
    assert cy.view().cannot_chat is None
    bo.clue("Still playing")
    guide.mute(bo.id, False)
    assert bo.say("Sorry").cannot_chat is None


def test_a_kick_can_take_the_members_messages_with_it(client):
    al = client.muse.create("Al")
    bo, cy = (client.muse.join(al.code, name) for name in ("Bo", "Cy"))
    for seat in (bo, cy, al, *[bo] * 5):
        seat.say("Hello")
    al.kick(cy.id)
    al.kick(bo.id, remove_messages=True)
    assert [message.name for message in al.messages()] == ["Cy", "Al"]


def test_a_session_outlives_its_deadline():
    client, day = Client.local(), timedelta(days=1)
    guide, bo, _ = master_word(client, 2, seconds=3 * 86_400, grace_seconds=0)
    view = bo.view()
    assert view.expires_at == view.deadline + day
    client.advance(3.5 * 86_400)
    view = guide.view()
    assert view.state.phase == "guide" and view.expires_at == view.now + day
    client.advance(86_400)
    assert refusal(guide.view).code == "session_not_found"


def test_every_offer_is_described(client):
    guide, bo, _ = master_word(client, 2)
    assert all(offer.description for seat in (guide, bo) for offer in seat.view().actions)
    assert bo.last_view.offer("master_word.pass").description == "A Seeker places a blank."


def test_an_errors_params_hold_the_numbers_and_names_of_its_detail(client):
    guide, bo, cy = master_word(client, 2)
    for seeker in (bo, cy, bo, cy):
        seeker.clue("{most}")
    al = client.master_word.create("Al")
    too_few = {"game": "Master Word", "least": 3, "most": 6, "players": 1}
    assert al.last_view.cannot_start.params == too_few
    for error, params in [
        (refusal(al.start), too_few),
        (refusal(al.set_side, "red"), {"choices": ["guide", "seekers", "spectator"]}),
        (refusal(al.set_options, first_card=301), {"size": 300}),
        (refusal(al.set_options, seconds=0), {"least": 1}),
        (refusal(al.set_options, difficulty="x"), {"choices": ["easy", "hard", "medium", None]}),
        (refusal(al.rename, "x" * 41), {"most": 40}),
        (refusal(al.record, 1), {"most": 100}),
        (refusal(guide.tokens, 5), {"most": 4}),
        (refusal(guide.tokens, 1, step=0), {"step": guide.view().step}),
    ]:
        assert error.params.items() >= params.items() and not re.search(r"[{}]", error.detail)
