"""What fault tests share: a stream that is read in the background, and patient requests."""

import http.client
import json
import secrets
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from tests.support.processes import wait_for
from tests.support.seats import ok, refused


class Watcher:
    """One event stream, which never reconnects. Use it in a `with`."""

    def __init__(self, seat, last_id=None):
        self.views, self.messages, self.closed, self.last_id = [], [], None, None
        self._connection = http.client.HTTPConnection("127.0.0.1", seat.server.port, timeout=90)
        resume = {} if last_id is None else {"Last-Event-ID": last_id}
        self._connection.request("GET", f"{seat.path}/events", headers=seat.auth | resume)
        self._socket = self._connection.sock
        self._response = self._connection.getresponse()
        assert self._response.status == 200, self._response.read()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def ended(self):
        return not self._reader.is_alive()

    def reaches(self, view):
        """Wait for this version or a later one, and give the newest view."""
        wanted = view["version"]
        wait_for(lambda: self.views and self.views[-1]["version"] >= wanted, what="the stream")
        versions = [each["version"] for each in self.views]
        assert versions == sorted(set(versions)), "The stream went backwards."
        return self.views[-1]

    def __enter__(self):
        wait_for(lambda: self.views, what="the first view")
        return self

    def __exit__(self, *exception):
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._reader.join()
        self._connection.close()

    def _read(self):
        fields = {}
        with suppress(OSError, http.client.HTTPException):
            for line in self._response:
                name, _, value = line.decode().rstrip("\n").partition(": ")
                fields[name] = value
                if name == "data":
                    self._take(fields["event"], fields["id"], json.loads(value))

    def _take(self, event, event_id, data):
        self.last_id = event_id
        if event == "view":
            self.views.append(data)
        elif event == "message":
            self.messages.append(data["text"])
        elif event == "closed":
            self.closed = data["reason"]


def at_once(requests):
    with ThreadPoolExecutor(len(requests)) as threads:
        return list(threads.map(lambda request: request(), requests))


def unavailable(response):
    refused(response, 503, "store_unavailable")
    assert int(response.headers["retry-after"]) >= 1


def insist(seat, type, **fields):
    """Send an action as a client should: again after each 503, with the same key."""
    key = secrets.token_hex(8)

    def answered():
        response = seat.send(type, key=key, **fields)
        return response.status_code != 503 and ok(response)

    return wait_for(answered, 60, "the store to come back")


def to_second_round(guide, *seekers):
    """Play Master Word until Solutions open."""
    guide.act("master_word.begin")
    for seeker in seekers:
        seeker.act("master_word.clue", text="Mammal")
    guide.act("master_word.tokens", count=0)


def recorded(seat):
    return [
        each["action"]["type"].partition(".")[2] for each in ok(seat.get("/records/1"))["actions"]
    ]


def say(seat, text):
    """Chat is the one change that no rule would refuse a second time."""
    return seat.act("session.say", text=text)


def chat(seat):
    return [message["text"] for message in ok(seat.get("/messages"))["messages"]]


def becomes_ready(server):
    wait_for(lambda: server.http.get("/readyz").status_code == 200, 60, "/readyz")


def timeless(view):
    return view | {"now": None}
