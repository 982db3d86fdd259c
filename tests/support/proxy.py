"""A TCP proxy on loopback that loses requests and replies, and lets connections go silent."""

import socket
import threading
from contextlib import suppress
from dataclasses import dataclass, field

# Of all that is sent to Redis, only a commit holds this.
COMMIT = b'{"format":'


@dataclass(eq=False)
class _Link:
    client: socket.socket
    server: socket.socket
    sent: list[bytes] = field(default_factory=list)
    silent: bool = False
    doomed: bool = False


class Proxy:
    """Passes connections on to `target`, a port that a test may change. Use it in a `with`.

    Set `lose_requests` or `lose_replies` to cut the connections of that many of the next requests
    that contain `marker`: before the server gets them, or once it has answered.
    """

    def __init__(self, target, marker=b""):
        self.target, self.marker = target, marker
        self.lose_requests = self.lose_replies = 0
        self.requests, self.lost_requests, self.lost_replies = [], [], []
        self._links = set()
        self._lock = threading.Lock()
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def go_silent(self, containing=b""):
        """Open connections that have sent this carry nothing more. Gives how many they are."""
        links = [link for link in self._links.copy() if containing in b"".join(link.sent)]
        for link in links:
            link.silent = True
        return len(links)

    def cut(self):
        for link in self._links.copy():
            _shut(link.client, link.server)

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *exception):
        _shut(self._listener)
        self._listener.close()
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._serve, args=[client], daemon=True).start()

    def _serve(self, client):
        with (
            client,
            suppress(OSError),
            socket.create_connection(("127.0.0.1", self.target)) as server,
        ):
            link = _Link(client, server)
            self._links.add(link)
            back = (link, server, client, self._reply_passes)
            replies = threading.Thread(target=_carry, args=back, daemon=True)
            replies.start()
            _carry(link, client, server, self._request_passes)
            replies.join()
            self._links.remove(link)

    def _request_passes(self, link, data):
        link.sent.append(data)
        self.requests.append(data)
        with self._lock:
            if self.marker in data and not link.doomed:
                if self.lose_requests:
                    self.lose_requests -= 1
                    self.lost_requests.append(data)
                    return False
                if self.lose_replies:
                    self.lose_replies -= 1
                    link.doomed = True
        return True

    def _reply_passes(self, link, data):
        if link.doomed:
            self.lost_replies.append(data)
        return not link.doomed


def _carry(link, source, sink, passes):
    with suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while (data := source.recv(65536)) and passes(link, data):
            if not link.silent:
                sink.sendall(data)
    _shut(source, sink)


def _shut(*sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
