"""A TCP proxy on loopback that loses replies and lets connections go silent."""

import socket
import threading
from contextlib import suppress


class Proxy:
    """`lose_replies` is how many of the next replies are cut off, after the server has acted."""

    def __init__(self, port):
        self.lose_replies = 0
        self.requests = []
        self._target = ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = []
        self._silent = set()
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def go_silent(self):
        """Connections that are open now stay open, and carry nothing more."""
        self._silent.update(self._sockets)

    def cut(self):
        _shut(*self._sockets)

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *exception):
        _shut(self._listener, *self._sockets)
        for each in (self._listener, *self._sockets):
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, far = self._listener.accept()[0], socket.create_connection(self._target)
                self._sockets += [near, far]
                for ends in ((near, far, False), (far, near, True)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink, is_reply):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                if is_reply and self.lose_replies:
                    self.lose_replies -= 1
                    break
                if not is_reply:
                    self.requests.append(data)
                if source not in self._silent:
                    sink.sendall(data)
        _shut(source, sink)


def _shut(*sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
