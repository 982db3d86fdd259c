"""Nobody gets a seat, the host's powers or a secret that the table did not mean to give."""

from contextlib import suppress

import pytest

from parlour_sdk import Client, ParlourError

OFFLINE_SECONDS = 26


@pytest.fixture
def client():
    return Client.local()


def gather(client, game="master_word", size=4, **options):
    """Al is the host. In Master Word, Bo is the Guide and the word is Tiger."""
    if game == "master_word":
        options |= {"first_card": 1, "seconds": None}
    al = client.create(game, "Al", options=options)
    guests = [client.join(al.code, name) for name in ("Bo", "Cy", "Di")[: size - 1]]
    if game == "master_word":
        guests[0].set_side("guide")
    return al, *guests


def refusal(call, *arguments, **keywords):
    with pytest.raises(ParlourError) as raised:
        call(*arguments, **keywords)
    return raised.value


def refused_move(seat):
    with suppress(ParlourError):
        seat.act({"type": "master_word.tokens", "count": 0}, step=None)


RETURNS = {
    "a view": lambda seat: seat.view(),
    "the history": lambda seat: seat.history(),
    "a move": lambda seat: seat.act({"type": "master_word.begin"}, step=None),
    "a refused move": refused_move,
    "a key of their own": lambda seat: seat.transfer(),
}


@pytest.mark.parametrize("request_", RETURNS)
def test_the_hosts_key_dies_when_its_member_returns(client, request_):
    al, guide, *_ = gather(client)
    al.start()
    client.advance(OFFLINE_SECONDS)
    key = al.transfer(guide.id).key
    RETURNS[request_](guide)
    client.advance(OFFLINE_SECONDS)
    assert refusal(client.reclaim, al.code, key).code == "transfer_not_found"
    assert guide.view().state["word"] == "Tiger"


def test_a_members_return_leaves_their_own_key_and_other_members_keys(client):
    al, bo, cy, _ = gather(client)
    own = bo.transfer().key
    client.advance(OFFLINE_SECONDS)
    al.transfer(bo.id)
    for_cy = al.transfer(cy.id).key
    bo.view()
    assert [client.reclaim(al.code, key).id for key in (own, for_cy)] == [bo.id, cy.id]


def test_the_guide_cannot_rename_until_the_game_is_over(client):
    al, guide, *_ = gather(client)
    guide.rename("Bob")
    al.start()
    assert not guide.view().offer("session.rename")
    assert refusal(guide.rename, "Tiger").code == "wrong_role"
    al.rename("Alf")
    al.abort()
    assert guide.rename("Bo").you.name == "Bo"


def test_the_muse_cannot_rename_while_silent(client):
    seats = gather(client, "muse", 2)
    muse_id = seats[0].start().state["muse"]
    muse = next(seat for seat in seats if seat.id == muse_id)
    card = muse.rename("Erato").offer("muse.choose_inspiration").choices("inspiration")[0]
    assert not muse.act({"type": "muse.choose_inspiration", "inspiration": card}).offer(
        "session.rename"
    )
    assert refusal(muse.rename, "pick number 3").code == "wrong_role"


@pytest.mark.parametrize("spectator", [False, True])
def test_a_muted_member_cannot_claim_host(client, spectator):
    al = client.muse.create("Al")
    stranger = client.muse.join(al.code, "Zed", spectator=spectator)
    stranger.claim_host()
    al.mute(stranger.id)
    al.lock()
    assert not stranger.view().offer("session.claim_host")
    assert refusal(stranger.claim_host).code == "muted"
    client.advance(120)
    assert al.view().you.host


def test_a_host_who_leaves_is_followed_by_a_player_who_is_online_and_not_muted(client):
    al, _, cy, di = gather(client)
    watcher = client.join(al.code, "Ed", spectator=True)
    al.mute(cy.id)
    client.advance(OFFLINE_SECONDS)
    for seat in (cy, di, watcher):
        seat.view()
    al.leave()
    assert di.view().you.host
    di.leave()
    assert [each.name for each in watcher.view().players if each.host] == ["Bo"]


@pytest.mark.parametrize("status", ["lobby", "playing", "finished"])
def test_a_watcher_can_claim_whenever_no_player_can(client, status):
    al, guide, cy = gather(client, size=3)
    watcher = client.join(al.code, "Ed", spectator=True)
    if status != "lobby":
        al.start()
    if status == "finished":
        guide.act({"type": "master_word.begin"})
        cy.act({"type": "master_word.clue", "text": "Tiger"})
    guide.leave()
    assert refusal(watcher.claim_host).code == "wrong_role"
    al.mute(cy.id)
    assert watcher.claim_host().status == status
    client.advance(60)
    assert watcher.view().you.host


def test_a_hosts_action_is_bound_to_the_lobby_or_game_of_its_view(client):
    al, guide, cy, di = gather(client)
    watcher = client.join(al.code, "Ed", spectator=True)
    views = [al.view()]

    def assert_earlier_views_are_stale(*actions):
        now = al.view()
        for action in actions:
            assert now.offer(action["type"]).needs_step
            for view in views:
                assert refusal(al.act, action, step=view.step).code == "stale_step"
        views.append(now)

    views.append(al.start())
    guide.act({"type": "master_word.begin"})
    al.act({"type": "session.abort"}, step=views[-1].step)  # An earlier step of its own game.
    assert_earlier_views_are_stale(
        {"type": "session.start"},
        {"type": "session.add_bot"},
        {"type": "session.set_game", "game": "muse"},
        {"type": "session.set_options", "options": {"seconds": 5}},
    )
    al.start()
    di.leave()
    assert_earlier_views_are_stale(
        {"type": "session.abort"},
        {"type": "session.add_bot"},
        {"type": "session.seat", "player": watcher.id},
    )
    views.pop()
    guide.act({"type": "master_word.begin"})
    cy.act({"type": "master_word.clue", "text": guide.view().state["word"]})
    assert_earlier_views_are_stale({"type": "session.rematch"})


def test_a_change_of_game_and_its_start_can_be_sent_from_one_view(client):
    al, _ = gather(client, size=2)
    step = al.view().step
    al.act({"type": "session.set_game", "game": "muse"}, step=step)
    assert al.act({"type": "session.start"}, step=step).status == "playing"


@pytest.mark.parametrize("control", "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u200f")
def test_no_direction_control_reaches_a_sentence(client, control):
    al, guide, cy, _ = gather(client)
    assert cy.rename(f"{control}שרה").you.name == f"{control}שרה"
    al.start()
    guide.act({"type": "master_word.begin"})
    cy.act({"type": "master_word.clue", "text": f"{control}Large"})
    texts = [entry.text for entry in al.history()] + [refusal(al.transfer, cy.id).detail]
    assert 'שרה placed the Clue "Large".' in texts and texts[-1].startswith("שרה is online")
    assert control not in "".join(texts)
