"""Presence and transfers through the SDK. Whatever needs time to pass uses the local clock."""

import asyncio

import pytest

from parlour_sdk import Client, Conflict, NotFound, SeatGone


def seekers_turn(client):
    guide = client.master_word.create("Al", side="guide", first_card=1, seconds=None)
    bo, cy = (client.master_word.join(guide.code, name) for name in ("Bo", "Cy"))
    guide.start()
    guide.begin()
    return guide, bo, cy


@pytest.mark.parametrize("poll", [False, True])
def test_a_seat_moves_and_its_old_watcher_is_told_why(client, poll):
    _, old, _ = seekers_turn(client)
    old.clue("Mammal")
    transfer = old.transfer()
    assert transfer.key not in repr(transfer)
    views = old.watch(poll=poll)
    next(views)
    new = client.master_word.reclaim(old.code, transfer.key)
    assert (new.id, new.name) == (old.id, "Bo")
    assert [card.player for card in new.clue("Flies").state.rows[0].cards] == [old.id] * 2
    with pytest.raises(SeatGone) as gone:
        next(views)
    assert gone.value.reason == "transferred"


def test_the_same_awaited(async_client):
    async def main():
        async with async_client() as client:
            old = await client.muse.create("Al")
            new = await client.muse.reclaim(old.code, (await old.transfer()).key)
            assert new.last_view.you.host
            assert (await new.presence()).online == [old.id]

    asyncio.run(main())


def test_the_host_moves_a_player_once_they_are_offline():
    client = Client.local()
    guide, bo, cy = seekers_turn(client)
    before = guide.view()
    with pytest.raises(Conflict, match="player_online"):
        guide.transfer(bo.id)
    client.advance(20)
    cy.view()
    client.advance(10)
    assert guide.presence().online == [guide.id, cy.id]
    after = guide.view()
    assert (after.version, after.expires_at) == (before.version, before.expires_at)
    back = client.master_word.reclaim(guide.code, guide.transfer(bo.id).key)
    assert back.last_view.your_turn
    client.reclaim(guide.code, back.transfer().key)  # One's own move is nobody else's business.
    granted, used = cy.history()[-2:]
    assert (granted.type, granted.player, granted.member) == (
        "session.transfer_granted",
        "p1",
        "p2",
    )
    assert (used.type, used.player) == ("session.transferred", bo.id)
    assert guide.presence().online == [guide.id, bo.id, cy.id]


def test_a_key_expires():
    client = Client.local()
    guide, bo, _ = seekers_turn(client)
    keys = guide.transfer().key, bo.transfer().key
    client.advance(599)
    client.reclaim(guide.code, keys[0])
    client.advance(1)
    with pytest.raises(NotFound, match="transfer_not_found"):
        client.reclaim(guide.code, keys[1])


def test_a_removed_host_keeps_no_key_to_another_seat():
    client = Client.local()
    al, bo, cy = seekers_turn(client)
    client.advance(30)
    key = al.transfer(cy.id).key
    al.pass_host(bo.id)
    bo.kick(al.id)
    with pytest.raises(NotFound):
        client.reclaim(al.code, key)


def test_a_watcher_hears_who_comes(client):
    al = client.muse.create("Al")
    changes = al.watch_presence()
    assert next(changes).online == [al.id]
    bo = client.muse.join(al.code, "Bo")
    assert next(changes).online == [al.id, bo.id]
    changes.close()


def test_a_local_watcher_stays_online_while_the_clock_moves():
    client = Client.local()
    al, bo, cy = seekers_turn(client)
    changes = bo.watch_presence()
    assert next(changes).online == [al.id, bo.id, cy.id]
    client.advance(3600)
    assert next(changes).online == [bo.id]
    assert al.presence().online == [al.id, bo.id]
    changes.close()
    client.advance(30)
    assert al.presence().online == [al.id]
