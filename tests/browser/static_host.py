import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.browser.players import LAN_HOST


@contextmanager
def static_host(folder):
    """Serves a folder from an origin of its own, which it gives."""
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://{LAN_HOST}:{host.server_port}"
        host.shutdown()
