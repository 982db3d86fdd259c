"""A scripted transport, for replies that today's server never gives."""

import itertools
import json

import httpx

from parlour_sdk import Client

TOKEN = "secret-seat-token"
_codes = itertools.count()


def view(**changes):
    you = {"id": "p1", "name": "Al", "role": None, "side": None, "host": True}
    you |= {"screen": False, "muted": False, "bot": False}
    return {
        "code": "CANNED",
        "game": "dominoes",
        "status": "lobby",
        "version": 1,
        "step": 0,
        "game_number": 0,
        "seeded": False,
        "now": "2026-01-01T20:00:00Z",
        "deadline": None,
        "you": you,
        "players": [you | {"vacant": False}],
        "spectators": [],
        "former_players": [],
        "standings": [],
        "cannot_start": None,
        "last_message_id": 0,
        "waiting_for": [],
        "host_claim": None,
        "options": {},
        "state": None,
        "actions": [],
        "fault": None,
        "cannot_chat": None,
        "locked": False,
        "managed": False,
        "bots_needed": [],
        "own_decks": {},
        "earlier_games": [],
        "expires_at": "2026-01-02T20:00:00Z",
        "waiting_for_seat": False,
    } | changes


def offer(action_type, **changes):
    plain = {"fields": {}, "required": [], "description": "", "needs_step": True}
    return {"type": action_type} | plain | changes


def ok(**changes):
    return httpx.Response(200, json=view(**changes))


def problem(status, code, **headers):
    body = {"type": "about:blank", "title": "No", "status": status, "code": code, "detail": "No."}
    return httpx.Response(
        status,
        json=body | {"field": None, "params": {}, "template": "No."},
        headers=headers,
    )


def stream(*events):
    """Each event is (name, id, data), or text that is sent as it is."""
    parts = (
        e if isinstance(e, str) else f"event: {e[0]}\nid: {e[1]}\ndata: {json.dumps(e[2])}\n\n"
        for e in events
    )
    return httpx.Response(200, text="".join(parts), headers={"content-type": "text/event-stream"})


class Script:
    """Gives its replies in order, raising those that are exceptions, and keeps the requests."""

    def __init__(self, *replies):
        self.replies = list(replies)
        self.requests = []
        self.transport = httpx.MockTransport(self._answer)

    def _answer(self, request):
        self.requests.append(request)
        reply = self.replies.pop(0)
        if isinstance(reply, Exception):
            raise reply
        return reply

    def client(self, url="http://parlour.invalid", **arguments):
        return Client(url, transport=self.transport, **arguments)

    def seat(self, **arguments):
        self.replies.insert(0, ok(code=f"CANNED{next(_codes)}"))
        seat = self.client(**arguments).resume("CANNED", TOKEN)
        self.requests.clear()
        return seat
