"""Every figure of docs/performance.md. It starts its own servers, and needs Linux."""

import resource

import click
import uvloop

from benchmarks import capacity, memory, moves, neighbours, overload, play, sdk, webhooks
from benchmarks.streams import crowd, one_phone

PARTS = (
    "moves",
    "capacity",
    "streams",
    "stalled",
    "patches",
    "redis",
    "sdk",
    "play",
    "overload",
    "neighbours",
    "webhooks",
)
CONTENDERS = moves.contenders()


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option(
    "--only",
    multiple=True,
    type=click.Choice([*CONTENDERS]),
    help="Contenders in moves. TextArena plays only if rival is one.",
)
@click.option("--rounds", default=5, type=click.IntRange(1), help="Some parts do at most 3.")
@click.option("--tables", default=50, type=click.IntRange(1))
@click.option("--rate", default=500, type=click.IntRange(1), help="Moves a second, in all.")
@click.option("--streams", default=10_000, type=click.IntRange(4), help="Idle streams.")
@click.option(
    "--idle", multiple=True, type=click.Choice([*memory.IDLE_CASES]), help="Cases in streams."
)
@click.option("--players", default=24_000, type=click.IntRange(4), help="The most in capacity.")
def main(
    parts: tuple[str, ...],
    only: tuple[str, ...],
    rounds: int,
    tables: int,
    rate: int,
    streams: int,
    idle: tuple[str, ...],
    players: int,
) -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    parts = parts or PARTS
    if "moves" in parts:
        chosen = {name: each for name, each in CONTENDERS.items() if name in only or not only}
        uvloop.run(moves.measure(chosen, rounds, tables, rate))
    if "capacity" in parts:
        uvloop.run(capacity.measure(players))
    if "streams" in parts:
        uvloop.run(memory.streams(idle or memory.IDLE_CASES, min(rounds, 3), streams))
    if "stalled" in parts:
        uvloop.run(memory.stalled())
    if "patches" in parts:
        uvloop.run(one_phone())
        uvloop.run(crowd(rounds))
    if "redis" in parts:
        uvloop.run(memory.games(tables))
    if "sdk" in parts:
        uvloop.run(sdk.measure(rounds, calls=10 * tables))
        uvloop.run(sdk.many_tables(rounds, min(tables, 48)))
    if "overload" in parts:
        uvloop.run(overload.measure(rounds))
    if "neighbours" in parts:
        uvloop.run(neighbours.measure(min(rounds, 3)))
    if "webhooks" in parts:
        uvloop.run(webhooks.measure(tables=4 * tables, idle=200 * tables))
    if "play" in parts:
        play.speed(rounds, games=4 * tables, with_rival=not only or "rival" in only)
        play.clones(games=rounds)
        play.memory(games=200 * tables)


main()
