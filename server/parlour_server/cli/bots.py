"""`parlour bots`: fill a table, so that one person can try a frontend."""

import asyncio
import itertools
import re
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from parlour_sdk import Action, AsyncClient, AsyncSeat, View

# Bots are recognised by name, so those of another `parlour bots` also count as bots.
_BOT_NAME = re.compile(r"Bot \d+")
_LEAVING_SECONDS = 3


@contextmanager
def using_sdk() -> Iterator[None]:
    """Say how to install the SDK if it is missing, and show its errors without a traceback."""
    try:
        from parlour_sdk import ParlourError
    except ModuleNotFoundError:
        raise click.ClickException(
            "This command needs the Python SDK, parlour-sdk. "
            "Install it from Parlour's repository with: pip install ./sdk"
        ) from None
    try:
        yield
    except (ParlourError, ValueError) as error:
        raise click.ClickException("".join(filter(str.isprintable, str(error)))) from None


@click.command()
@click.argument("code")
@click.option(
    "--count",
    type=click.IntRange(min=1),
    help="How many bots. [default: as many as the game lacks]",
)
@click.option(
    "--url",
    envvar="PARLOUR_URL",
    default="http://127.0.0.1:8000",
    show_default=True,
    help="The server's address.",
)
@click.option(
    "--pause",
    type=click.FloatRange(0, 60),
    default=1.0,
    show_default=True,
    help="Seconds that a bot waits before each move.",
)
def bots(code: str, count: int | None, url: str, pause: float) -> None:
    """Seat practice bots in the game session CODE.

    They play every game that the host starts, and leave on Ctrl-C or when no person is left.
    """
    if "/" in code:
        raise click.ClickException(
            "Give the code alone, which is the end of the link. The server's address goes in --url."
        )
    with using_sdk(), suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_fill(code, count, url, pause))


async def _fill(code: str, count: int | None, url: str, pause: float) -> None:
    from parlour_sdk import AsyncClient

    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows has no such handlers.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    async with AsyncClient(url) as client:
        seats: list[AsyncSeat] = []
        work: list[asyncio.Task[None]] = []
        try:
            for name in await _names(client, code, count):
                seats.append(await client.join(code, name))
                click.echo(f"{name} has joined.")
            click.echo("The bots play when the host starts a game. Press Ctrl-C to remove them.")
            work = [asyncio.create_task(_play(seat, pause)) for seat in seats]
            work += [asyncio.create_task(_never_host(seat)) for seat in seats]
            await asyncio.gather(*work)
        finally:
            for running in work:
                running.cancel()
            leaving = asyncio.gather(*(seat.leave() for seat in seats), return_exceptions=True)
            with suppress(TimeoutError):
                await asyncio.wait_for(leaving, _LEAVING_SECONDS)
    click.echo("The bots have left.")


async def _names(client: "AsyncClient", code: str, count: int | None) -> list[str]:
    lobby = await client.lobby(code)
    if lobby.status != "lobby":
        raise click.ClickException(
            "Bots join in the lobby. Abort the game or call a rematch first."
        )
    game = next(game for game in await client.games() if game.id == lobby.game)
    free = game.max_players - len(lobby.players)
    count = count or max(1, game.min_players - len(lobby.players))
    if count > free:
        raise click.ClickException(f"The table has room for {free} more, not {count}.")
    taken = {member.name.casefold() for member in (*lobby.players, *lobby.spectators)}
    names = (f"Bot {number}" for number in itertools.count(1))
    return list(itertools.islice((name for name in names if name.casefold() not in taken), count))


async def _play(seat: "AsyncSeat", pause: float) -> None:
    from parlour_sdk import SeatGone
    from parlour_sdk.bots import practice_player, run_async

    bot_ids: set[str] = set()
    practice = practice_player(bots=bot_ids)

    def player(view: "View") -> "Action | None":
        bot_ids.update(member.id for member in view.players if _BOT_NAME.fullmatch(member.name))
        return practice(view)

    with suppress(SeatGone):
        await run_async(seat, player, pause=pause, forever=True, out_of_turn=True)


async def _never_host(seat: "AsyncSeat") -> None:
    """A bot that becomes host passes that on to a person, or leaves if there is none."""
    from parlour_sdk import Forbidden, RuleViolation, SeatGone, Unauthorized

    with suppress(SeatGone, Unauthorized):
        while True:
            view = await seat.wait_until(lambda view: view.you.host)
            present = (*(player for player in view.players if not player.vacant), *view.spectators)
            people = [member.id for member in present if not _BOT_NAME.fullmatch(member.name)]
            with suppress(Forbidden, RuleViolation):  # The table changed meanwhile.
                await (seat.pass_host(people[0]) if people else seat.leave())
