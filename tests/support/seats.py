"""Playing over plain HTTP, without the SDK."""

import json
from contextlib import contextmanager

from httpx_sse import connect_sse

from tests.support.processes import BACKEND_KEY

NAMES = ["Al", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu"]


class Seat:
    """A member of a game session. Views are plain dicts."""

    def __init__(self, server, seat):
        self.server, self.seat = server, seat
        self.code, self.token, self.stream_token = seat["code"], seat["token"], seat["stream_token"]
        self.id = seat["view"]["you"]["id"]
        self.path = f"/v1/sessions/{self.code}"
        self.auth = {"Authorization": f"Bearer {self.token}"}

    def via(self, server):
        """The same member, through another replica."""
        return Seat(server, self.seat)

    def get(self, suffix="", **params):
        return self.server.http.get(self.path + suffix, params=params, headers=self.auth)

    def view(self):
        return ok(self.get())

    def state(self):
        return self.view()["state"]

    def send(self, type, *, step=None, key=None, **fields):
        """Post an action and give the response, whatever it is."""
        return self.server.http.post(
            f"{self.path}/actions",
            json={"type": type, **fields},
            params={} if step is None else {"step": step},
            headers=self.auth | ({"Idempotency-Key": key} if key else {}),
        )

    def act(self, type, **fields):
        """Post an action that must be accepted, and give the view."""
        return ok(self.send(type, **fields))

    @contextmanager
    def stream(self, query="", presence=False, history=False, **headers):
        """An iterator of (event, data, id). `presence` and `happened` come only if asked for."""
        skipped = {"presence": not presence, "happened": not history}
        url, headers = f"{self.path}/events{query}", self.auth | headers
        with connect_sse(self.server.http, "GET", url, headers=headers) as source:
            assert source.response.status_code == 200, source.response.read()
            sent = (e for e in source.iter_sse() if e.data and not skipped.get(e.event))
            yield ((e.event, json.loads(e.data), e.id) for e in sent)


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refused(response, status, code=None):
    """Check that the response is this problem, and give it."""
    problem = ok(response, status)
    assert response.headers["content-type"] == "application/problem+json"
    assert code in (None, problem["code"]), problem
    return problem


def create(server, game, name="Al", **fields):
    body = {"game": game, "name": name, **fields}
    return Seat(server, ok(server.http.post("/v1/sessions", json=body), 201))


def as_user(user=None, key=BACKEND_KEY):
    """A back end's headers."""
    return {"Authorization": f"Bearer {key}"} | ({} if user is None else {"Parlour-User": user})


def managed(server, user="u-17"):
    body = {"game": "muse", "name": "Al"}
    return Seat(server, ok(server.http.post("/v1/sessions", json=body, headers=as_user(user)), 201))


def join(server, code, name, **fields):
    response = server.http.post(f"/v1/sessions/{code}/players", json={"name": name, **fields})
    return Seat(server, ok(response, 201))


def table(server, game, players, start=True, **options):
    """The host first. Sides are dealt: the host is the Guide, or teams alternate from red."""
    host = create(server, game, options=options)
    seats = [host, *(join(server, host.code, name) for name in NAMES[1:players])]
    if start:
        host.act("session.start")
    return seats
