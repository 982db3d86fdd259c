"""What patches save: the bytes that one phone gets, and the cost of a change at a crowded table."""

import asyncio
import json
import re
from contextlib import ExitStack
from statistics import mean
from typing import Any

from benchmarks.report import print_table, spread
from benchmarks.servers import Deployment, cpu_seconds, parlour
from benchmarks.tables import UNLIMITED
from benchmarks.wire import Connection, Http, http_request

_CHAT_LINES = 70
_LINE = "I think it might be the one with the boat"
_VIEW_OR_PATCH = re.compile(rb"event: (?:view|patch)\nid: (\d+)")


class _Reader(Connection):
    """Counts a stream's bytes, headers and framing included, and knows its last view's id."""

    received = of_views = place = 0

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        *events, self.buffer = (self.buffer + data).split(b"\n\n")
        for event in events:
            if found := _VIEW_OR_PATCH.search(event):
                self.of_views += len(event) - found.start() + 2
                self.place = max(self.place, int(found[1]))
        self.listener(data)


class _Party:
    """A game of Muse in which every guess is right, so that it lasts as long as it can."""

    def __init__(self, deployment: Deployment, *, patch: bool) -> None:
        self.deployment, self._query = deployment, "?patch=true" if patch else ""
        self.readers: list[_Reader] = []
        self.cpu = 0.0
        self._heard = asyncio.Event()

    async def gather(self, players: int, spectators: int, **options: object) -> None:
        self._http = await Http().open(self.deployment.ports[0])
        request = {"game": "muse", "name": "Player 0", "options": {"seed": 1, **options}}
        seats = [await self._http.post("/v1/sessions", request, UNLIMITED)]
        self._path = f"/v1/sessions/{seats[0]['code']}"
        for number in range(1, players + spectators):
            guest = {"name": f"Player {number}", "spectator": number >= players}
            seats.append(await self._http.post(f"{self._path}/players", guest, UNLIMITED))
        self._auth = {
            seat["view"]["you"]["id"]: {"Authorization": f"Bearer {seat['token']}", **UNLIMITED}
            for seat in seats
        }
        self.view = seats[-1]["view"]

    async def connect(self, stack: ExitStack) -> None:
        for auth in self._auth.values():
            reader = await _Reader(lambda _: self._heard.set()).open(self.deployment.ports[0])
            # With no replay of the chat and history, so that the first view has its version as id.
            headers = {**auth, "Last-Event-ID": str(self.view["version"])}
            reader.transport.write(
                http_request("GET", f"{self._path}/events{self._query}", headers)
            )
            self.readers.append(reader)
            stack.callback(reader.close)
        await self._delivered()

    async def send(self, member: str, kind: str, **fields: object) -> None:
        """`cpu` counts from the request until every stream has had the change."""
        before, action = cpu_seconds(*self.deployment.servers), {"type": kind, **fields}
        self.view = await self._http.post(f"{self._path}/actions", action, self._auth[member])
        await self._delivered()
        self.cpu += cpu_seconds(*self.deployment.servers) - before

    async def say(self) -> None:
        talker = next(each for each in self.view["players"] if each["role"] != "muse")
        await self.send(talker["id"], "session.say", text=_LINE)

    async def play_turn(self) -> None:
        await self._follow_offer()
        picked = await self._follow_offer()
        await self._follow_offer()
        await self._follow_offer(card=picked["masterpiece"])

    async def _follow_offer(self, **chosen: object) -> dict[str, Any]:
        mover = self.view["waiting_for"][0]
        view = json.loads(await self._http.send(http_request("GET", self._path, self._auth[mover])))
        offer = view["actions"][0]
        fields = {
            name: schema.get("enum", schema.get("examples", ["Hum"]))[0]
            for name, schema in offer["fields"].items()
        }
        await self.send(mover, offer["type"], **fields | chosen)
        return fields

    async def _delivered(self) -> None:
        async with asyncio.timeout(30):
            while any(reader.place < self.view["version"] for reader in self.readers):
                self._heard.clear()
                await self._heard.wait()


async def one_phone() -> None:
    """Six players, nine turns. The stream is open from the lobby to the end."""
    rows = []
    with ExitStack() as stack:
        deployment = parlour(stack)
        for lines in (0, _CHAT_LINES):
            sizes = []
            for patch in (False, True):
                party = _Party(deployment, patch=patch)
                await party.gather(6, 0)
                await party.connect(stack)
                await party.send("p1", "session.start")
                for turn in range(9):
                    for _ in range(turn, lines, 9):
                        await party.say()
                    await party.play_turn()
                for each in zip(*((r.of_views, r.received) for r in party.readers), strict=True):
                    sizes.append(f"{mean(each) / 1000:.0f} (at most {max(each) / 1000:.0f})")
            rows.append([lines, *sizes])
    print_table(["chat lines", "views, kB", "whole stream", "patches, kB", "whole stream"], rows)


async def crowd(rounds: int) -> None:
    """12 players and 88 spectators. A table with views and one with patches take turns."""
    rows = []
    for first_turn in (10, 75):
        runs = [await _crowded_turns(first_turn) for _ in range(rounds)]
        for title, *figures in zip(("views", "patches"), *runs, strict=True):
            rows.append([first_turn, title, *(spread(f, 1) for f in zip(*figures, strict=True))])
    print_table(["turn", "streams", "a move, ms", "kB", "a chat line, ms", "kB"], rows)


async def _crowded_turns(first_turn: int) -> list[list[float]]:
    with ExitStack() as stack:
        parties = [_Party(parlour(stack), patch=patch) for patch in (False, True)]
        for party in parties:
            await party.gather(12, 88, target=40)
            await party.send("p1", "session.start")
            for _ in range(first_turn - 1):
                await party.play_turn()
            await party.connect(stack)
        figures: list[list[float]] = [[] for _ in parties]
        for work, times, changes in ((_Party.play_turn, 4, 16), (_Party.say, 20, 20)):
            for party in parties:
                party.cpu = 0
                for reader in party.readers:
                    reader.received = 0
            for _ in range(times):
                for party in parties:
                    await work(party)
            for own, party in zip(figures, parties, strict=True):
                sent = sum(reader.received for reader in party.readers)
                own += 1000 * party.cpu / changes, sent / 1000 / changes
        return figures
