"""Tables of the SDK's bots, which move on what their streams show and write everything down."""

import asyncio
import json
import random
import ssl
from contextlib import aclosing, suppress
from typing import NamedTuple

import httpx
import jsonpatch
from msgspec.structs import replace

from parlour_sdk import AsyncClient, View
from parlour_sdk.bots import random_player
from parlour_sdk.errors import Conflict, Forbidden, RuleViolation
from tests.faults.ledger import Ledger
from tests.support.seats import NAMES

PATIENCE = 180
MOST_GAMES = 90
# Another player, or the timer, came first.
OVERTAKEN = (Conflict, Forbidden, RuleViolation)


class Kind(NamedTuple):
    game: str
    players: int
    options: dict
    # Whenever one of these actions is offered, the bots consider no other.
    preferred: tuple = ()


_DUET = Kind("muse", 2, {"target": 1, "misses": 1})
_HASTY = tuple(f"master_word.{verb}" for verb in ("begin", "tokens", "solution"))
SHORT_GAMES = [
    *[_DUET] * 6,
    Kind("muse", 4, {"target": 1}),
    *[Kind("master_word", 3, {"seconds": None}, _HASTY)] * 2,
    Kind("master_word", 3, {"seconds": 1, "grace_seconds": 0}, _HASTY),
]
FULL_GAMES = [
    Kind("muse", 2, {}),
    Kind("master_word", 4, {}),
    Kind("muse", 4, {}),
    Kind("muse", 6, {"teams": 3}),
    Kind("master_word", 3, {"seconds": 5, "grace_seconds": 1}),
]
# Making one for each client would take longer than the games.
_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class _Balancer(httpx.AsyncHTTPTransport):
    """Sends each try to any replica, and notes what comes back before the SDK tidies it."""

    def __init__(self, ports, ledger, chance):
        super().__init__(verify=_TLS)
        self._ports, self._ledger, self._chance = ports, ledger, chance

    async def handle_async_request(self, request):
        request.url = request.url.copy_with(port=self._chance.choice(self._ports))
        response = await super().handle_async_request(request)
        self._ledger.statuses.append(response.status_code)
        if response.headers.get("content-type", "").startswith("text/event-stream"):
            response.stream = _Tap(response.stream, self._ledger)
        return response


class _Tap(httpx.AsyncByteStream):
    def __init__(self, stream, ledger):
        self._stream, self._ledger, self._member, self._view = stream, ledger, None, None

    async def __aiter__(self):
        rest = b""
        async for chunk in self._stream:
            *events, rest = (rest + chunk).split(b"\n\n")
            for event in events:
                self._note(*event.partition(b"\ndata: ")[::2])
            yield chunk

    async def aclose(self):
        await self._stream.aclose()

    def _note(self, head, data):
        if b"event: view" in head or b"event: patch" in head:
            sent = json.loads(data)
            view = self._view = (
                sent if isinstance(sent, dict) else jsonpatch.apply_patch(self._view, sent)
            )
            self._member = view["you"]["id"]
            self._ledger.streamed_versions[self._member].append(view["version"])
            self._ledger.streamed_view[self._member] = view
        elif b"event: message" in head:
            self._ledger.streamed_chat[self._member].append(json.loads(data))
        elif b"event: happened" in head:
            self._ledger.streamed_history[self._member].append(json.loads(data))


class Table:
    """Plays one game after another, until `last_orders` is set."""

    def __init__(self, number, kind, ports, last_orders, patient=True):
        self.ledger, self.seats, self._bots = Ledger(), [], []
        self.game, self._players, self._options, self._preferred = kind
        self._chance, self._last_orders = random.Random(number), last_orders
        self._is_last = {}
        patience = dict.fromkeys(("timeout", "retry_for", "silence") if patient else (), PATIENCE)
        balancer = _Balancer(ports, self.ledger, self._chance)
        self._client = AsyncClient("http://127.0.0.1", transport=balancer, **patience)

    @property
    def in_play(self):
        return self.seats[0].last_view.status == "playing"

    async def start(self):
        host = await self._client.create(self.game, NAMES[0], options=self._options)
        guests = [await self._client.join(host.code, name) for name in NAMES[1 : self._players]]
        self.seats = [host, *guests]
        await host.start()

    async def play(self):
        """Ends once every bot's stream has shown it the end of the last game."""
        ends = [asyncio.Future() for _ in self.seats]
        self._bots = list(map(asyncio.create_task, map(self._play, self.seats, ends)))
        # A bot goes on reading after the end, so it returns only by failing.
        done, _ = await asyncio.wait(
            [asyncio.gather(*ends), *self._bots], return_when=asyncio.FIRST_COMPLETED
        )
        await done.pop()

    async def audit(self, get):
        """`get(seat, path)` reads from the server, past the SDK."""
        ledger, host = self.ledger, self.seats[0]
        ledger.final_views = {seat.id: await get(seat, "") for seat in self.seats}
        ledger.chat = (await get(host, "/messages"))["messages"]
        ledger.history = (await get(host, "/history"))["entries"]
        for number in range(1, ledger.final_views[host.id]["game_number"] + 1):
            ledger.records[number] = await get(host, f"/records/{number}")

    async def close(self):
        for bot in self._bots:
            bot.cancel()
        await asyncio.gather(*self._bots, return_exceptions=True)
        await self._client.close()

    async def _play(self, seat, end):
        player = random_player(self._chance.getrandbits(32))
        async with aclosing(seat.follow()) as events:
            async for view in events:
                if not isinstance(view, View):
                    continue
                if view.status == "finished":
                    enough = self._last_orders.is_set() or view.game_number >= MOST_GAMES
                    if self._is_last.setdefault(view.game_number, enough):
                        if not end.done():
                            end.set_result(None)
                    elif view.you.host:
                        await seat.rematch()
                        await seat.start()
                elif view.status == "playing" and view.your_turn:
                    offers = [offer for offer in view.actions if offer.type in self._preferred]
                    action = player(replace(view, actions=offers or view.actions))
                    await self._move(seat, view, action)

    async def _move(self, seat, view, action):
        # The rules would refuse most moves a second time. Nothing but its receipt stops a message.
        if view.offer("session.say") and self._chance.random() < 0.1:
            text = f"Message {len(self.ledger.said[seat.id])}"
            with suppress(*OVERTAKEN):
                await seat.say(text)
                self.ledger.said[seat.id].append(text)
        with suppress(*OVERTAKEN):
            await seat.act(action, step=view.step)
            self.ledger.moves[view.game_number, seat.id].append(action)
