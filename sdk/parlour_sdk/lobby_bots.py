"""Filling a lobby with bots that join as people do. `parlour bots` is the command for it."""

import asyncio
import itertools
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from parlour_sdk._client import AsyncClient
from parlour_sdk._seats.any_game import AsyncSeat
from parlour_sdk.bots._calling import awaiting
from parlour_sdk.bots._loading import load_player
from parlour_sdk.bots._play import ALLOWANCE
from parlour_sdk.bots._practice import practice_player
from parlour_sdk.bots._runner import run_async
from parlour_sdk.errors import Forbidden, RuleViolation, SeatGone, Unauthorized
from parlour_sdk.models import View

# Bots are recognised by name, so those of another `parlour bots` also count as bots.
_BOT_NAME = re.compile(r"Bot \d+")
_LEAVING_SECONDS = 3


async def fill_table(
    client: AsyncClient,
    code: str,
    *,
    count: int | None = None,
    player: str = "practice",
    pause: float = 1.0,
    joined: Callable[[str], object] = lambda name: None,
) -> None:
    """Seat `count` bots, or as many as the game lacks, and play every game that the host starts.

    They leave when this is cancelled, or when no person is left. `player` is a name for
    `load_player`, and `joined` is called with each bot's name.
    """
    load_player(player)  # A wrong name must not seat anybody.
    seats: list[AsyncSeat] = []
    work: list[asyncio.Task[None]] = []
    try:
        for name in await _names(client, code, count):
            seats.append(await client.join(code, name))
            joined(name)
        work = [asyncio.create_task(_play(seat, player, pause)) for seat in seats]
        work += [asyncio.create_task(_never_host(seat)) for seat in seats]
        await asyncio.gather(*work)
    finally:
        for running in work:
            running.cancel()
        leaving = asyncio.gather(*(seat.leave() for seat in seats), return_exceptions=True)
        with suppress(TimeoutError):
            await asyncio.wait_for(leaving, _LEAVING_SECONDS)


async def _names(client: AsyncClient, code: str, count: int | None) -> list[str]:
    lobby = await client.lobby(code)
    if lobby.status != "lobby":
        raise ValueError("Bots join in the lobby. Abort the game or call a rematch first.")
    game = next(game for game in await client.games() if game.id == lobby.game)
    free = game.max_players - len(lobby.players)
    count = count or max(1, game.min_players - len(lobby.players))
    if count > free:
        raise ValueError(f"The table has room for {free} more, not {count}.")
    taken = {member.name.casefold() for member in (*lobby.players, *lobby.spectators)}
    names = (f"Bot {number}" for number in itertools.count(1))
    return list(itertools.islice((name for name in names if name.casefold() not in taken), count))


async def _play(seat: AsyncSeat, name: str, pause: float) -> None:
    bot_ids: set[str] = set()
    # Only the practice bot knows to leave decisions to people, and what to do out of turn.
    is_practice = name == "practice"
    player = practice_player(bots=bot_ids) if is_practice else load_player(name)
    ask = awaiting(None)  # A slow player must not hold up the other seats.

    async def move(view: View) -> Any:
        bot_ids.update(member.id for member in view.players if _BOT_NAME.fullmatch(member.name))
        return await ask(player, view)

    with suppress(SeatGone):
        await run_async(
            seat, move, pause=pause, forever=True, allowance=ALLOWANCE, out_of_turn=is_practice
        )


async def _never_host(seat: AsyncSeat) -> None:
    """A bot that becomes host passes that on to a person, or leaves if there is none."""
    with suppress(SeatGone, Unauthorized):
        while True:
            view = await seat.wait_until(lambda view: view.you.host)
            present = (*(player for player in view.players if not player.vacant), *view.spectators)
            people = [member.id for member in present if not _BOT_NAME.fullmatch(member.name)]
            with suppress(Forbidden, RuleViolation):  # The table changed meanwhile.
                await (seat.pass_host(people[0]) if people else seat.leave())
