"""Tables in a known position."""

import json

import httpx

_other_process = httpx.Client(timeout=30)


def elsewhere(seat, **action):
    """Act or look for a seat as another process would, unknown to the SDK."""
    if local := getattr(seat._connection.io, "server", None):
        method, path = ("POST", "/actions") if action else ("GET", "")
        body = json.dumps(action).encode()
        answer = local.answer(method, f"/v1/sessions/{seat.code}{path}", seat.token, {}, body)
        assert answer.status == 200, answer.content
        return json.loads(answer.content)
    url = f"{seat._connection.url}/v1/sessions/{seat.code}"
    headers = {"Authorization": f"Bearer {seat.token}"}
    if action:
        return _other_process.post(
            f"{url}/actions", json=action, headers=headers
        ).raise_for_status()
    return _other_process.get(url, headers=headers).raise_for_status().json()


def master_word(client, seekers, *, begin=True, **options):
    """The Guide of Animal / Tiger, then the Seekers."""
    guide = client.master_word.create("Al", side="guide", first_card=1, **options)
    seats = [client.master_word.join(guide.code, f"Seeker {n}") for n in range(seekers)]
    guide.start()
    if begin:
        guide.begin()
    return guide, *seats


def muse_guessing(client):
    """Two artists who have yet to guess, and the ids of the six cards."""
    host = client.muse.create("Al", age=10)
    artists = [client.muse.join(host.code, name, age=40) for name in ("Bo", "Cy")]
    host.choose_inspiration(host.start().state.hand.inspirations[0].id)
    return artists, [card.id for card in host.clue(performed=True).state.table]
