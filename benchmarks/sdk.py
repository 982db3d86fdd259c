"""What a call costs the program that uses the SDK, beside bare httpx sending the same move."""

import asyncio
import secrets
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from inspect import isawaitable
from typing import Any

from benchmarks.report import print_table, spread
from benchmarks.scripts import SEATS
from benchmarks.servers import parlour
from benchmarks.tables import API_KEY, UNLIMITED
from parlour_sdk import AsyncClient, Client
from parlour_sdk.bots import random_player, run_async
from tests.support.playing import TIGER
from tests.support.seats import NAMES


async def measure(rounds: int, calls: int) -> None:
    with ExitStack() as stack:
        (server,) = parlour(stack).servers
        client = stack.enter_context(Client(server.url, api_key=API_KEY))
        seeker = _seeker_in_round_four(client)
        path, auth = f"/v1/sessions/{seeker.code}", {"Authorization": f"Bearer {seeker.token}"}

        def by_hand() -> object:
            headers = {**auth, **UNLIMITED, "Idempotency-Key": secrets.token_urlsafe(32)}
            move = {"type": "session.say", "text": "Hello"}
            reply = server.http.post(f"{path}/actions", json=move, headers=headers)
            return reply.raise_for_status().json()

        async with AsyncClient(server.url, api_key=API_KEY) as async_client:
            awaited = await async_client.master_word.resume(seeker.code, seeker.token)
            kinds: dict[str, Callable[[], Any]] = {
                "an action, with httpx alone": by_hand,
                "an action, `Client`": lambda: seeker.say("Hello"),
                "an action, `AsyncClient`": lambda: awaited.say("Hello"),
                "`view()`, `Client`": seeker.view,
                "`view()`, `AsyncClient`": awaited.view,
            }
            timings = defaultdict(list)
            for _ in range(rounds):
                for title, call in kinds.items():
                    timings[title].append(await _time(call, calls))
    rows = [[title, *map(spread, zip(*each, strict=True))] for title, each in timings.items()]
    print_table(["one call", "caller's CPU, ms", "until it returns, ms"], rows)


async def many_tables(rounds: int, tables: int) -> None:
    """Bots play at all the tables at once, each seat with its own long poll.

    Making the clients is not counted, though it would favour the single one.
    """
    with ExitStack() as stack:
        (server,) = parlour(stack).servers
        costs: dict[int, list[float]] = {1: [], tables: []}
        for number in range(rounds):
            for count, each in sorted(costs.items(), reverse=bool(number % 2)):
                clients = [AsyncClient(server.url, api_key=API_KEY) for _ in range(count)]
                cpu = time.process_time()
                await asyncio.gather(*(_bots_play(clients[n % count], n) for n in range(tables)))
                each.append(1000 * (time.process_time() - cpu) / tables)
                for client in clients:
                    await client.close()
    ratios = [one / many for one, many in zip(costs[1], costs[tables], strict=True)]
    rows = [[count, spread(each, 0)] for count, each in costs.items()]
    print_table(
        [f"`AsyncClient`s for {tables} tables", "caller's CPU for a game, ms"],
        [*rows, ["one, against one for each table", spread(ratios)]],
    )


async def _bots_play(client: AsyncClient, seed: int) -> None:
    host = await client.create("master_word", NAMES[0], options={"seed": seed})
    seats = [host, *[await client.join(host.code, name) for name in NAMES[1:SEATS]]]
    await host.start()
    await asyncio.gather(*(run_async(seat, random_player(seed)) for seat in seats))


def _seeker_in_round_four(client: Client) -> Any:
    guide = client.master_word.create(NAMES[0], side="guide", first_card=1, seconds=None)
    seekers = [client.master_word.join(guide.code, name) for name in NAMES[1:SEATS]]
    guide.start()
    guide.begin()
    for clues, tokens in TIGER[:3]:
        for seeker, clue in zip(seekers, clues, strict=True):
            seeker.clue(clue)
        guide.tokens(tokens)
    return seekers[0]


async def _time(call: Callable[[], Any], calls: int) -> tuple[float, float]:
    cpu, clock = time.process_time(), time.perf_counter()
    for _ in range(calls):
        if isawaitable(result := call()):
            await result
    return 1000 * (time.process_time() - cpu) / calls, 1000 * (time.perf_counter() - clock) / calls
