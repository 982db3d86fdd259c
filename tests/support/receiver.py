"""A back end's end of the webhooks. It takes only what the `standardwebhooks` library accepts."""

import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from standardwebhooks import Webhook

from tests.support.processes import BACKEND_KEY, wait_for
from tests.support.seats import NAMES, Seat, as_user, ok

SECRET = "whsec_dGhlIHNlY3JldCBvZiB0aGUgdGVzdHMsIGFuZCBubyBvdGhlcg=="


class Post(NamedTuple):
    at: float
    path: str
    headers: dict
    data: dict


class LoopbackServer(ThreadingHTTPServer):
    """Serves in a thread, for the length of a `with`."""

    request_queue_size = 512

    def __init__(self, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def body(self):
        return self.rfile.read(int(self.headers["Content-Length"]))

    def reply(self, status):
        with suppress(OSError):  # The caller may have been killed.
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.send_header("Content-Length", "0")
            self.end_headers()

    def log_message(self, *arguments):
        pass


class _Hook(Handler):
    def do_POST(self):
        headers = {name.lower(): value for name, value in self.headers.items()}
        message = Webhook(SECRET).verify(self.body(), headers)
        assert message["type"] == "session.changed" and message["timestamp"]
        self.server.tries.append(
            post := Post(time.monotonic(), self.path, headers, message["data"])
        )
        if (status := self.server.answer(post)) == 204:
            self.server.taken.append(post)
        self.reply(status)


class Receiver(LoopbackServer):
    """`answer` gives the status for each post, and may take its time."""

    def __init__(self, answer=lambda post: 204):
        super().__init__(_Hook)
        self.answer, self.tries, self.taken = answer, [], []
        self.flags = ["--backend-key", BACKEND_KEY, "--webhook-secret", SECRET]
        self.flags += ["--webhook-url", f"{self.url}/hook"]

    def entries(self, code):
        """In the order of their arrival, without the messages that came twice."""
        messages = {post.headers["webhook-id"]: post.data for post in list(self.taken)}
        return [e for data in messages.values() if data["code"] == code for e in data["entries"]]

    def gets(self, code, entries):
        wait_for(lambda: len(self.entries(code)) >= len(entries), 40, "the entries")
        assert self.entries(code) == entries


def managed_table(server, game="master_word", players=1, **fields):
    """Its users are u-Al, u-Bo and so on."""
    body = {"game": game, "name": "Al", **fields}
    seats = [ok(server.http.post("/v1/sessions", json=body, headers=as_user("u-Al")), 201)]
    for name in NAMES[1:players]:
        path = f"/v1/sessions/{seats[0]['code']}/players"
        reply = server.http.post(path, json={"name": name}, headers=as_user(f"u-{name}"))
        seats.append(ok(reply, 201))
    return [Seat(server, seat) for seat in seats]
