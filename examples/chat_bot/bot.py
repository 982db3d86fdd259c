"""Muse and Master Word in a chat room, from webhooks alone. See README.md beside this file."""

import hmac
import json
import os
import re
import sqlite3
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import httpx
from standardwebhooks import Webhook, WebhookVerificationError

from parlour_sdk import ApiError, Client, NotFound, Unauthorized
from parlour_sdk.agents import describe

parlour = Client(os.environ["PARLOUR_URL"], backend_key=os.environ["PARLOUR_BACKEND_KEY"])
webhook = Webhook(os.environ["PARLOUR_WEBHOOK_SECRET"])
CHAT_AUTH = f"Bearer {os.environ['CHAT_TOKEN']}"
chat = httpx.Client(base_url=os.environ["CHAT_URL"], headers={"Authorization": CHAT_AUTH})
SESSION_COMMANDS = ("start", "add_bot", "set_side", "leave", "abort", "rematch")


def query(sql: str, *values: str) -> str | None:
    with closing(sqlite3.connect("rooms.sqlite3", timeout=30, isolation_level=None)) as db:
        row = db.execute(sql, values).fetchone()
    return str(row[0]) if row else None


def code_of(room: str) -> str | None:
    """A room's last /new counts."""
    return query("SELECT code FROM rooms WHERE room = ? ORDER BY rowid DESC", room)


def say(key: str, room: str, text: str, to: str | None = None) -> None:
    """Only the user `to` sees it, if there is one. The chat service shows each key once."""
    chat.post(
        "/messages", json={"key": key, "room": room, "text": text, "to": to}
    ).raise_for_status()


def on_message(id: str, room: str, user: str, name: str, text: str) -> None:
    """The message's id is the idempotency key, so one that comes twice counts once."""
    command, _, rest = text.removeprefix("/").partition(" ")
    person, code = parlour.as_user(user), code_of(room)
    fields: dict[str, Any] = dict(re.findall(r"(\w+)=(.*?)(?=\s+\w+=|$)", rest))
    for field in fields.keys() - {"text"}:
        with suppress(ValueError):  # A number, true or null.
            fields[field] = json.loads(fields[field])
    try:
        if command == "new":
            seat = person.create(rest.partition(" ")[0], name, options=fields, idempotency_key=id)
            query("INSERT OR IGNORE INTO rooms VALUES (?, ?)", room, seat.code)
        elif code is None:
            say(id, room, "Begin with /new muse or /new master_word.", user)
        elif command == "join":
            person.join(code, name, idempotency_key=id)
        else:
            seat = person.resume(code)
            prefix = "session" if command in SESSION_COMMANDS else seat.last_view.game
            seat.act({**fields, "type": f"{prefix}.{command}"}, idempotency_key=id)
    except ApiError as error:
        if error.status == 429 or error.status >= 500:
            raise  # The chat service will send the message again.
        say(id, room, error.detail, user)


def on_change(key: str, change: dict[str, Any]) -> bool:
    """Tell the room what happened, and show each awaited player their own view."""
    code = change["code"]
    if not (room := query("SELECT room FROM rooms WHERE code = ?", code)):
        return bool(change["step"])  # In a lobby, /new has yet to store it: Parlour tries again.
    if code != code_of(room):
        return True
    for entry in change["entries"]:
        say(f"{code}:{entry['id']}", room, entry["text"])
    for user in filter(None, map(change["users"].get, change["waiting_for"])):
        with suppress(NotFound, Unauthorized):  # The session has ended since, or they have left.
            view = parlour.as_user(user).resume(code).last_view
            lines = [describe(view).partition("Your moves:")[0]]
            for offer in view.actions:
                prefix, _, command = offer.type.partition(".")
                if prefix == view.game or command in SESSION_COMMANDS:
                    fields = (f"{name}={hint(schema)}" for name, schema in offer.fields.items())
                    lines.append(" ".join([f"/{command}", *fields]))
            say(f"{key}:{user}", room, "\n".join(lines), user)
    return True


def hint(schema: dict[str, Any]) -> str:
    return "|".join(map(str, schema.get("enum", [f"<{schema.get('type', 'value')}>"])))


class Handler(BaseHTTPRequestHandler):
    """An exception closes the connection, and both callers then try again."""

    def do_POST(self) -> None:
        body, status = self.rfile.read(int(self.headers["Content-Length"])), 401
        if self.path == "/parlour":
            with suppress(WebhookVerificationError):
                change = webhook.verify(body, dict(self.headers))["data"]
                status = 204 if on_change(self.headers["webhook-id"], change) else 503
        elif hmac.compare_digest(
            self.headers.get("Authorization", "").encode(), CHAT_AUTH.encode()
        ):
            message, status = json.loads(body), 204
            if message["text"].startswith("/"):
                on_message(**message)
        self.send_response(status)
        self.end_headers()


if __name__ == "__main__":
    query("CREATE TABLE IF NOT EXISTS rooms (room TEXT, code TEXT UNIQUE)")
    ThreadingHTTPServer.request_queue_size = 512
    ThreadingHTTPServer(("127.0.0.1", int(os.environ.get("PORT", 9000))), Handler).serve_forever()
