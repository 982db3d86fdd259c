"""Plays scripted games on the server's own engine, and writes their views to openapi/samples."""

import json
import shutil
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from unittest.mock import patch

from parlour_server.clock import ManualClock
from parlour_server.local import server as local
from parlour_server.sessions.play import transitions

FOLDER = Path(__file__).parents[1] / "openapi" / "samples"
START = datetime(2030, 1, 1, 20, tzinfo=UTC)
NAMES = ["Al", "Bo", "Cy", "Di", "Ed", "Flo"]

Json = dict[str, Any]
Samples = Iterator[tuple[str, Json]]


class Server(local.LocalServer):
    url = "http://127.0.0.1:8000"


class Table:
    """Players, the first of whom is host, and one spectator."""

    def __init__(self, game: str, players: int, **options: object) -> None:
        with patch.object(local, "ManualClock", lambda _: ManualClock(START)):
            self._server = Server()
        self._game = game
        body = {"game": game, "name": NAMES[0], "options": options}
        # The join code follows from the key.
        host = self._call("POST", "/v1/sessions", "", body, key=game * 8)
        self._path = f"/v1/sessions/{host['code']}"
        guests = [*({"name": name} for name in NAMES[1:players]), {"name": "Jo", "spectator": True}]
        seats = [host, *(self._call("POST", f"{self._path}/players", "", each) for each in guests)]
        self._tokens = {seat["view"]["you"]["id"]: seat["token"] for seat in seats}

    def _call(self, method: str, path: str, token: str, body: object, key: str = "") -> Json:
        headers = {"Idempotency-Key": key} if key else {}
        answer = self._server.answer(method, path, token, headers, json.dumps(body).encode())
        assert answer.status < 300, answer.content
        return dict(json.loads(answer.content))

    def view(self, member: str = "p1") -> Json:
        return self._call("GET", self._path, self._tokens[member], None)

    def act(self, member: str, type: str, **fields: object) -> Json:
        self._server.advance(5)
        action = {"type": type, **fields}
        return self._call("POST", f"{self._path}/actions", self._tokens[member], action)

    def samples(self, variant: str = "") -> Samples:
        """The view of the first member in each role, by its file's name."""
        seen = set()
        for view in map(self.view, self._tokens):
            you, phase = view["you"], view["state"]["phase"] if view["state"] else "lobby"
            role = you["role"] or ("host" if you["host"] else "player")
            if role not in seen:
                seen.add(role)
                yield f"{self._game}/{phase}{variant}.{role}.json", view


def muse_move(table: Table) -> None:
    """Whoever is to move takes the first choice on offer."""
    player = table.view()["waiting_for"][0]
    offers = [each for each in table.view(player)["actions"] if each["type"].startswith("muse.")]
    offer = next(each for each in offers if each["type"] != "muse.point")
    choices = {name: each["enum"][0] for name, each in offer["fields"].items() if "enum" in each}
    table.act(
        player, offer["type"], **({"performed": True} if offer["type"] == "muse.clue" else choices)
    )


def muse(players: int, variant: str, **options: object) -> Samples:
    table = Table("muse", players, **options)
    if not variant:
        yield from table.samples()
    table.act("p1", "session.start")
    # A later turn's views replace an earlier one's, and so they have scores and a last turn.
    while (view := table.view())["status"] == "playing":
        if view["state"]["phase"] == "guess":
            table.act(view["waiting_for"][-1], "muse.point", card=view["state"]["table"][1]["id"])
        yield from table.samples(variant)
        muse_move(table)
    yield from table.samples(variant)


def master_word() -> Samples:
    table = Table("master_word", 4, first_card=1, confirm_defeat=True)
    seekers = ["p2", "p3", "p4"]
    yield from table.samples()
    table.act("p1", "session.start")
    yield from table.samples()
    table.act("p1", "master_word.begin")
    for seeker, text in zip(seekers, ["Mammal", "Flies", "Has fur"], strict=True):
        table.act(seeker, "master_word.clue", text=text)
    table.act("p1", "master_word.tokens", count=2)
    table.act("p4", "master_word.clue", text="Hunts")
    yield from table.samples()
    table.act("p2", "master_word.solution", text="Wolf")
    table.act("p3", "master_word.pass")
    yield from table.samples()
    table.act("p1", "master_word.tokens", count=1)
    table.act("p2", "master_word.solution", text="Lion")
    view = table.act("p3", "master_word.solution", text="Tigger")
    yield from table.samples()
    table.act("p1", "master_word.accept", card=view["state"]["rows"][-1]["cards"][-1]["id"])
    yield from table.samples()


def make() -> dict[str, str]:
    """Each file's text, by its path in FOLDER. It is the same every time."""
    # The `seed` option would do this too, but then every view would warn that it is set.
    with patch.object(transitions, "secrets") as secrets:
        secrets.token_hex.return_value = "5" * 64
        views = dict([*muse(6, "", teams=3, target=2), *muse(3, "-coop"), *master_word()])
    return {
        name: json.dumps(view, indent=2, ensure_ascii=False) + "\n" for name, view in views.items()
    }


if __name__ == "__main__":
    files = make()
    shutil.rmtree(FOLDER, ignore_errors=True)
    for name, text in files.items():
        (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
        (FOLDER / name).write_text(text, "utf-8")
