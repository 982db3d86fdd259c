"""Four bots play Muse while a shared screen follows. Usage: python muse_async.py [URL]"""

import asyncio
import sys

from parlour_sdk import AsyncClient, AsyncMuseSeat
from parlour_sdk.bots import practice_player, run_async


async def show(screen: AsyncMuseSeat) -> None:
    shown = 0
    async for view in screen.watch():
        if view.state is None:
            continue
        for turn in view.state.turns[shown:]:
            print(f"{turn.inspiration.text} {turn.clue.text!r}: card to {turn.claimed_by}")
        shown = len(view.state.turns)
        if view.state.result:
            print(f"The winner is {view.state.result.winner}")
            return


async def main(url: str) -> None:
    async with AsyncClient(url) as client:
        screen = await client.muse.create("TV", spectator=True, target=3)
        seats = [await client.muse.join(screen.code, name) for name in ("Al", "Bo", "Cy", "Di")]
        await screen.start()
        await asyncio.gather(show(screen), *(run_async(seat, practice_player()) for seat in seats))


asyncio.run(main(sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"))
