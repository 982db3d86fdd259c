import secrets
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from functools import partial

from tests.support.playing import at_once, next_view, offered, tiger
from tests.support.processes import Server, wait_for
from tests.support.seats import Seat, create, join, ok, refused, table


def transfer(seat, key=None, token=None, **body):
    headers = {"Authorization": f"Bearer {token or seat.token}"}
    headers |= {"Idempotency-Key": key} if key else {}
    return seat.server.http.post(f"{seat.path}/transfers", json=body, headers=headers)


def key_for(seat, **body):
    return ok(transfer(seat, **body), 201)["key"]


def reclaim(server, code, key, retry_key=None):
    headers = {"Idempotency-Key": retry_key} if retry_key else {}
    return server.http.post(f"/v1/sessions/{code}/reclaim", json={"key": key}, headers=headers)


def test_the_guide_carries_on_elsewhere_with_word_chat_and_host_at_a_locked_table(replicas):
    one, other = replicas
    old, bo, _ = tiger(one, 3)
    bo.act("session.say", text="Hello")
    before = old.act("session.lock", locked=True)
    given = ok(transfer(old), 201)
    life = datetime.fromisoformat(given["expires_at"]) - datetime.fromisoformat(before["now"])
    assert timedelta(minutes=10) <= life < timedelta(minutes=11)
    assert old.state()["word"] == "Tiger", "asking ends nothing"
    bo.act("session.claim_host")

    as_typed = f" {given['key'][:4]}-{given['key'][4:]} ".lower()
    new = Seat(other, ok(reclaim(other, old.code, as_typed), 201))
    view = new.view()
    for field in ("you", "players", "state", "step", "deadline", "host_claim"):
        assert view[field] == before[field]
    assert offered(view) == offered(before)
    assert [each["text"] for each in ok(new.get("/messages"))["messages"]] == ["Hello"]
    assert refused(old.get(), 401)["params"] == {"reason": "transferred"}
    refused(old.send("session.abort"), 401)
    refused(one.http.get(f"{old.path}/events", params={"token": old.stream_token}), 401)
    refused(reclaim(one, old.code, given["key"]), 404, "transfer_not_found")


def test_the_old_devices_stream_and_long_poll_end_on_another_replica(replicas):
    one, other = replicas
    _, bo = table(one, "muse", 2)
    key, streams = key_for(bo), one.open_streams()
    with bo.stream() as events, ThreadPoolExecutor(1) as pool:
        poll = pool.submit(bo.get, after=next_view(events)["version"], wait=30)
        wait_for(lambda: one.open_streams() >= streams + 2)
        ok(reclaim(other, bo.code, key), 201)
        rest = [(name, data) for name, data, _ in events if name in ("view", "closed")]
        assert rest == [("closed", {"reason": "transferred"})]
        refused(poll.result(), 401)


def test_of_devices_that_race_with_one_key_one_wins(replicas):
    al = create(replicas[0], "muse")
    key = key_for(al)
    replies = at_once(partial(reclaim, server, al.code, key) for server in replicas * 3)
    assert sorted(reply.status_code for reply in replies) == [201, *[404] * 5]


def test_repeated_requests_give_the_same_key_and_the_same_tokens(replicas):
    one, other = replicas
    al, retry_key = create(one, "muse"), secrets.token_hex(16)
    given = ok(transfer(al, key="once"), 201)
    assert ok(transfer(al.via(other), key="once"), 201) == given
    refused(transfer(al, key="once", player="p1"), 422, "idempotency_key_reused")
    tries = at_once(partial(reclaim, each, al.code, given["key"], retry_key) for each in replicas)
    first, second = (Seat(one, ok(each, 201)) for each in tries)
    assert (first.token, first.stream_token) == (second.token, second.stream_token)
    assert first.view()["you"]["id"] == al.id


def test_a_replaced_device_gets_no_view_by_repeating_its_join_or_its_reclaim(any_server):
    server, joining, reclaiming = any_server, secrets.token_hex(16), secrets.token_hex(16)
    al = create(server, "muse")
    enter = partial(server.http.post, f"{al.path}/players", json={"name": "Bo"})
    first = Seat(server, ok(enter(headers={"Idempotency-Key": joining}), 201))
    key = key_for(first)
    second = Seat(server, ok(reclaim(server, al.code, key, reclaiming), 201))
    ok(reclaim(server, al.code, key_for(second)), 201)
    taken = refused(enter(headers={"Idempotency-Key": joining}), 409, "name_taken")
    assert taken["params"] == {"player": first.id}
    refused(reclaim(server, al.code, key, reclaiming), 404, "transfer_not_found")


def test_who_may_ask_and_for_whom(replicas):
    one, other = replicas
    al = create(one, "muse")
    bo = join(other, al.code, "Bo")
    refused(transfer(bo, player=al.id), 403, "not_host")
    refused(transfer(bo, token=bo.stream_token), 403, "read_only_token")
    refused(transfer(al, player="p9"), 422, "no_such_member")
    assert refused(transfer(al, player=bo.id), 409, "player_online")["params"] == {"name": "Bo"}
    ok(transfer(bo, player=bo.id), 201)
    ok(other.http.post(f"{bo.path}/transfers", headers=bo.auth), 201)


def test_a_key_dies_with_a_newer_one_and_with_its_member(any_server):
    al, bo = table(any_server, "muse", 2)
    older, newer = key_for(bo), key_for(bo)
    refused(reclaim(any_server, al.code, older), 404, "transfer_not_found")
    refused(reclaim(any_server, create(any_server, "muse").code, newer), 404, "transfer_not_found")
    al.act("session.kick", player=bo.id)
    refused(reclaim(any_server, al.code, newer), 404, "transfer_not_found")


def test_an_address_that_guesses_keys_is_stopped_and_can_still_play():
    with Server(rate_limits=True) as server:
        al = create(server, "muse")
        key = key_for(al)
        statuses = [reclaim(server, al.code, f"WRONG{n}").status_code for n in range(31)]
        assert statuses == [*[404] * 30, 429]
        refused(reclaim(server, al.code, key), 429, "rate_limited")
        join(server, al.code, "Bo")
        assert key not in server.log
