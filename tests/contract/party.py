"""A game session that is played by its offers, through any way of sending requests."""

import re
from dataclasses import dataclass

from tests.contract import document
from tests.support.seats import NAMES, as_user

ROUTES = {
    operation["operationId"]: route.split()
    for route, operation in document.operations(document.load()).items()
}
# Following only these takes any game to its end.
_ONWARD = (
    *("session.start", "muse.choose_muse", "muse.pick", "muse.choose_inspiration", "muse.clue"),
    *("muse.guess", "master_word.begin", "master_word.solution", "master_word.clue"),
    *("master_word.tokens", "master_word.reject"),
)


class Http:
    """Calls an operation by its id, and gives the status and the JSON."""

    def __init__(self, client):
        self.client = client

    def __call__(self, operation_id, *, token=None, body=None, query=None, headers=None, **path):
        method, template = ROUTES[operation_id]
        response = self.client.request(
            method,
            template.format(**path),
            params=query,
            headers=(headers or {}) | ({"Authorization": f"Bearer {token}"} if token else {}),
            **{"content" if isinstance(body, bytes) else "json": body},
        )
        is_json = re.search(r"[/+]json", response.headers.get("content-type", ""))
        return response.status_code, response.json() if is_json and response.content else None


def accepted(answer):
    status, body = answer
    assert status < 300, body
    return body


@dataclass
class Member:
    id: str
    token: str
    stream_token: str


class Party:
    def __init__(self, call, code, members=()):
        self.call, self.code, self.members = call, code, {each.id: each for each in members}
        self.is_managed = False

    @classmethod
    def gather(cls, call, game, players, **options):
        """The host is p1. Sides are dealt: the host is the Guide, or teams alternate from red."""
        body = {"game": game, "name": NAMES[0], "options": options}
        seat = accepted(call("createSession", body=body))
        party = cls(call, seat["code"])
        party.admit(seat)
        for name in NAMES[1:players]:
            party.join(name)
        return party

    @classmethod
    def managed(cls, call):
        """A managed lobby of three, in which each user's id is their name."""
        body = {"game": "muse", "name": NAMES[0]}
        seat = accepted(call("createSession", body=body, headers=as_user(NAMES[0])))
        party = cls(call, seat["code"])
        party.is_managed = True
        party.admit(seat)
        for name in NAMES[1:3]:
            details = {"body": {"name": name}, "headers": as_user(name)}
            party.admit(accepted(call("joinSession", code=party.code, **details)))
        return party

    def admit(self, seat):
        member = Member(seat["view"]["you"]["id"], seat["token"], seat["stream_token"])
        self.members[member.id] = member
        return member.id

    def join(self, name, **fields):
        body = {"name": name, **fields}
        return self.admit(accepted(self.call("joinSession", code=self.code, body=body)))

    def ask(self, operation_id, who, **details):
        return self.call(operation_id, code=self.code, token=self.members[who].token, **details)

    def view(self, who=None):
        return accepted(self.ask("getView", who or next(iter(self.members))))

    def phase(self):
        return phase_of(self.view())

    def do(self, type, who=None, **fields):
        """Send an action as `who`, or as the first member to whom it is offered."""
        for member in [who] if who else self.members:
            for offer in self.view(member)["actions"]:
                if offer["type"] == type:
                    return self.take(member, offer, fields)
        raise AssertionError(f"{type} is not offered in {self.phase()}.")

    def take(self, who, offer, fields):
        return self.send(who, filled(offer) | fields)

    def send(self, who, action, **details):
        return self.noted(who, action, accepted(self.ask("act", who, body=action, **details)))

    def noted(self, who, action, view):
        if action["type"] in ("session.leave", "session.kick"):
            del self.members[action.get("player", who)]
        return view

    def play(self, until="over", moves=300):
        """Make the moves that the game waits for, until it is in this phase."""
        view = self.view()
        while phase_of(view) not in (until, "over") and moves:
            who = view["waiting_for"][0]
            if view["you"]["id"] != who:
                view = self.view(who)
            assert onward(view), view
            view = self.take(who, onward(view), {})
            moves -= 1
        return view


def phase_of(view):
    return view["state"]["phase"] if view["state"] else "lobby"


def onward(view):
    """The offer that takes the game on, if there is one."""
    offers = {offer["type"]: offer for offer in reversed(view["actions"])}
    return next((offers[type] for type in _ONWARD if type in offers), None)


def filled(offer):
    """The simplest action that an offer allows."""
    return {"type": offer["type"]} | {
        name: _simplest(offer["fields"][name]) for name in offer["required"]
    }


def _simplest(schema):
    if choices := schema.get("enum") or schema.get("examples"):
        return choices[0]
    return {"integer": schema.get("maximum"), "object": {}, "boolean": False}.get(
        schema.get("type"), "Hmm"
    )
