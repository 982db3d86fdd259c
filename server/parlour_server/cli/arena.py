"""`parlour arena`: many seeded games between named players."""

import os
import sys
from collections.abc import Callable
from typing import Any

import click
import msgspec

from parlour_server.cli.sdk import using_sdk
from parlour_server.decks.notes import printable

_MOST_GAMES, _LARGEST_SEED = 10**7, 10**12


def _options(ctx: click.Context, param: object, given: tuple[str, ...]) -> dict[str, object]:
    options: dict[str, object] = {}
    for name, equals, text in (each.partition("=") for each in given):
        if not equals or name == "seed":
            raise click.BadParameter("Give NAME=VALUE, such as target=3. The seed is --seed.")
        try:
            options[name] = msgspec.json.decode(text)
        except (ValueError, RecursionError):
            options[name] = text
    return options


def _roles(ctx: click.Context, param: object, given: tuple[str, ...]) -> dict[str, str]:
    roles = {role: player for role, _, player in (each.partition("=") for each in given)}
    if len(roles) < len(given) or not all(roles.values()):
        raise click.BadParameter("Give ROLE=PLAYER, such as guide=practice, once for each role.")
    return roles


def _number(
    flags: str, text: str, least: int, most: int | None, default: int | None = None
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    kind = click.IntRange(least, most)
    return click.option(*flags.split(), type=kind, default=default, help=text)


@click.command(context_settings={"show_default": True})
@click.argument("game")
@click.argument("players", nargs=-1, required=True)
@_number("-n --games", "Rounded up to whole deals.", 1, _MOST_GAMES, default=100)
@click.option(
    "--role",
    "roles",
    multiple=True,
    metavar="ROLE=PLAYER",
    callback=_roles,
    help="Fix who plays a role, and compare PLAYERS in the others.",
)
@click.option("--strict/--no-strict", default=True, help="Take away the ways to cheat.")
@_number("--seats", "Seats in each game. [default: 4, or as the game needs]", 1, 100)
@_number("--seed", "The first deal's seed.", 0, _LARGEST_SEED, default=0)
@click.option(
    "--option",
    "options",
    multiple=True,
    metavar="NAME=VALUE",
    callback=_options,
    help="An option of the game.",
)
@click.option(
    "--out",
    type=click.Path(dir_okay=False),
    help="A JSON Lines file. Games that are in it already are not played again.",
)
@click.option("--records", is_flag=True, help="Write each game's record too.")
@_number("--jobs", "Games at once. [default: one for each core]", 1, 256)
@_number("--allowance", "How many errors in a row a player may make.", 0, None, default=3)
@_number("--max-moves", "The most moves in one game.", 1, None, default=1000)
@click.option("--timeout", default=300.0, help="Seconds for each call of a player.")
@click.option(
    "--decks",
    type=click.Path(exists=True, file_okay=False),
    help="A folder of decks, as for parlour serve.",
)
def arena(games: int, jobs: int | None, out: str | None, records: bool, **settings: Any) -> None:
    """Play seeded games of GAME between PLAYERS, and compare them.

    Each takes a whole side, and all get the same cards. A player is practice, random,
    module:function, file.py:function, or MODEL@URL for a language model at an OpenAI-compatible
    URL. Settings may follow that: ",temperature=0", or ",key_env=VARIABLE" for its own key.
    """
    with using_sdk():
        from parlour_sdk.arena import Arena

        contest = Arena(**settings)
        try:
            contest.run(games, jobs=jobs or _cores(), out=out, records=records, progress=_progress)
        finally:
            for line in contest.standings.lines():
                click.echo(printable(line))


def _progress(played: int, games: int) -> None:
    if sys.stderr.isatty():
        click.echo(f"\rPlayed {played}/{games}", nl=played == games, err=True)
    elif played == games or played % max(games // 10, 1) == 0:
        click.echo(f"Played {played}/{games}", err=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
