"""A stand-in for a provider of language models, on loopback."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

SILENCE = object()


def reading_model(messages):
    """Makes the first move that the prompt lists, so it can play only if the prompt is whole."""
    form = re.search(r"^Your moves:\n- (\{.*\})", messages[-1]["content"], re.MULTILINE)[1]
    form = re.sub(r'<a string[^>]*such as (".*")>', r"\1", form)
    form = re.sub(r"<an integer from (\d+)[^>]*>", r"\1", re.sub("<a string.*?>", '"Big"', form))
    move = re.sub(r'\|"\w+"', "", form)
    return f'Not {{"type": "wrong"}}, nor {{this}}, but:\n```json\n{move}\n```'


def completion(finish_reason="stop", **message):
    choice = {"index": 0, "message": {"role": "assistant", **message}}
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}
    about = {"id": "1", "object": "chat.completion", "created": 1, "model": "tiny", "usage": usage}
    return 200, {**about, "choices": [{**choice, "finish_reason": finish_reason}]}


def tool_call(name, arguments):
    call = {"id": "c1", "type": "function", "function": {"name": name, "arguments": arguments}}
    return completion("tool_calls", content=None, tool_calls=[call])


class Request(NamedTuple):
    path: str
    key: str | None
    body: dict
    port: int


class Provider(ThreadingHTTPServer):
    """Gives the replies in `script`, and then those of `answer`, a function of a request's body.

    A reply is a status, a body and any headers; or `SILENCE`.
    """

    def __init__(self, answer=lambda body: completion(content=reading_model(body["messages"]))):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.answer, self.script, self.requests = answer, [], []
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01]).start()

    def __exit__(self, *error):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        provider, port = self.server, self.client_address[1]
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        provider.requests.append(Request(self.path, self.headers["Authorization"], body, port))
        reply = provider.script.pop(0) if provider.script else provider.answer(body)
        if reply is SILENCE:
            provider.closing.wait()
            self.close_connection = True
            return
        status, content, *headers = reply
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for header in (("Content-Type", "application/json"), *headers):
            self.send_header(*header)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *arguments): ...
