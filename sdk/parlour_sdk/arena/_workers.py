"""Playing an arena's games in several processes."""

import itertools
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent import futures

from parlour_sdk.errors import ParlourError


def in_processes(games: Iterator[Callable[[], bytes]], jobs: int) -> Generator[bytes, None, None]:
    """Each game's line, as soon as it ends. With one job, they are played in this process."""
    if jobs <= 1:
        yield from (game() for game in games)
        return
    not_ours = set(multiprocessing.active_children())
    pool = futures.ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
    running: set[futures.Future[bytes]] = set()
    try:
        while True:
            running.update(map(pool.submit, itertools.islice(games, 3 * jobs - len(running))))
            if not running:
                return
            done, running = futures.wait(running, return_when=futures.FIRST_COMPLETED)
            yield from (game.result() for game in done)
    except futures.BrokenExecutor:
        detail = "A process died in the middle of a game. With --jobs 1 you can see why."
        raise ParlourError(detail) from None
    finally:
        for worker in set(multiprocessing.active_children()) - not_ours:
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
