"""Playing an arena's games, in as many processes as it is given."""

import asyncio
import inspect
import itertools
import multiprocessing
import os
import random
import signal
import threading
from collections.abc import Generator, Sequence
from concurrent import futures
from functools import cache
from typing import Any

import click
import msgspec

# More than any table has seats, so that no two players of an arena share a seed.
_SEEDS_EACH_GAME = 100


class Contest(msgspec.Struct, frozen=True):
    """All that decides an arena's games. Each line of its results has it, for resuming."""

    game: str
    players: list[str]
    seats: int
    seed: int
    options: dict[str, object]
    allowance: int
    max_moves: int
    timeout: float
    decks: str | None

    def seating(self, number: int) -> list[str]:
        """Each game moves everybody up one seat, so that all get each role equally often."""
        seated = list(itertools.islice(itertools.cycle(self.players), self.seats))
        return seated[number % self.seats :] + seated[: number % self.seats]


def play_games(
    contest: Contest, numbers: Sequence[int], jobs: int, records: bool
) -> Generator[bytes, None, None]:
    """A line of JSON for each game, as soon as it ends."""
    if jobs <= 1:
        yield from (_play(contest, number, records) for number in numbers)
        return
    pool = futures.ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
    waiting = iter(numbers)
    running: set[futures.Future[bytes]] = set()
    try:
        while True:
            more = itertools.islice(waiting, 3 * jobs - len(running))
            running |= {pool.submit(_play, contest, number, records) for number in more}
            if not running:
                return
            done, running = futures.wait(running, return_when=futures.FIRST_COMPLETED)
            yield from (game.result() for game in done)
    except futures.BrokenExecutor:
        detail = "A process died in the middle of a game. With --jobs 1 you can see why."
        raise click.ClickException(detail) from None
    finally:
        for worker in multiprocessing.active_children():
            worker.kill()
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end with it, however it ends."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


def _play(contest: Contest, number: int, records: bool) -> bytes:
    from parlour_sdk.bots import load_player, play, play_async

    seed, names = contest.seed + number, contest.seating(number)
    random.seed(seed)  # Seed the global generator too, for players that use it.
    players = [load_player(name, seed * _SEEDS_EACH_GAME + n) for n, name in enumerate(names)]
    is_async = any(map(inspect.iscoroutinefunction, players))
    settings: dict[str, Any] = {
        "seed": seed,
        "options": contest.options,
        "allowance": contest.allowance,
        "max_moves": contest.max_moves,
        "timeout": contest.timeout,
        "client": _client(contest.decks, is_async) if contest.decks else None,
    }
    if is_async:
        outcome = asyncio.run(play_async(contest.game, players, **settings))
    else:
        outcome = play(contest.game, players, **settings)
    line = {"number": number, **outcome.row()}
    line |= {f"{seat.id}_name": name for seat, name in zip(outcome.players, names, strict=True)}
    details = {"contest": contest, "log": outcome.attempts, "chat": outcome.chat}
    return msgspec.json.encode(line | details | ({"record": outcome.record} if records else {}))


@cache
def _client(decks: str, is_async: bool) -> object:
    from parlour_sdk import AsyncClient, Client

    return (AsyncClient if is_async else Client).local(decks=decks)
