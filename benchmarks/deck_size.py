"""What a deck's size costs: a move with 10 and with 10,000 cards, and moves during an upload.

Run from the repository's root: python -m benchmarks.deck_size
"""

import statistics
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import click

from tests.decks.files import as_csv, as_xlsx
from tests.support.processes import RedisServer, Server
from tests.support.seats import ok, table

LARGE = 10_000
# Fewer than the small deck holds, so that it is never used up.
MOVES_AT_A_TABLE = 8


def words(count: int) -> list[list[str]]:
    rows = [[f"Hint {n % 30}", f"Word {n}", f"Words {n}|Term {n}"] for n in range(count)]
    return [["hint", "word", "aliases"], *rows]


def upload(server: Server, data: bytes) -> str:
    response = server.http.post("/v1/decks", params={"kind": "words"}, content=data)
    return str(ok(response, 201)["id"])


def milliseconds(call: Callable[[], Any]) -> float:
    start = time.perf_counter()
    call()
    return (time.perf_counter() - start) * 1000


def draws(server: Server, deck: str) -> list[float]:
    """Times of the move that draws a card, at a new table."""
    guide = table(server, "master_word", 3, deck=deck)[0]
    draw = partial(guide.act, "master_word.change_card")
    return [milliseconds(draw) for _ in range(MOVES_AT_A_TABLE)]


def report(label: str, times: Sequence[float]) -> None:
    p99 = statistics.quantiles(times, n=100, method="inclusive")[98]
    figures = f"median {statistics.median(times):.1f}, p99 {p99:.1f}, worst {max(times):.1f} ms"
    click.echo(f"  {label:<44}{figures} (n={len(times)})")


def measure(server: Server, tables: int, uploads: int) -> None:
    decks = {size: upload(server, as_csv(words(size))) for size in (10, LARGE)}
    times: dict[int, list[float]] = {size: [] for size in decks}
    # Interleaved, so that the machine's noise falls on both alike.
    for _ in range(tables):
        for size, deck in decks.items():
            times[size] += draws(server, deck)
    for size in decks:
        report(f"a move with {size:,} cards", times[size])

    for name, data in (("CSV", as_csv(words(LARGE))), (".xlsx", as_xlsx(words(LARGE)))):
        during: list[float] = []
        took = []
        with ThreadPoolExecutor(1) as uploader:
            for _ in range(uploads):
                seat = table(server, "master_word", 3, deck=decks[10])[1]
                sending = uploader.submit(milliseconds, partial(upload, server, data))
                while not sending.done():
                    during.append(milliseconds(partial(seat.act, "session.say", text="Hello")))
                took.append(sending.result())
        report(f"uploading {LARGE:,} cards as {name}", took)
        report("  another player's move meanwhile", during)
    seat = table(server, "master_word", 3, deck=decks[10])[1]
    say = partial(seat.act, "session.say", text="Hello")
    report("that move with no upload", [milliseconds(say) for _ in range(len(during))])


@click.command(help=__doc__)
@click.option("--tables", default=100, show_default=True, help="Tables for each deck size.")
@click.option("--uploads", default=5, show_default=True, type=click.IntRange(2))
def main(tables: int, uploads: int) -> None:
    with RedisServer() as redis:
        for store, flags in (("Redis", ["--redis", redis.url]), ("SQLite", [])):
            click.echo(store)
            with Server(*flags) as server:
                measure(server, tables, uploads)


if __name__ == "__main__":
    main()
