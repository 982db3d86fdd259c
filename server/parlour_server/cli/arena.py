"""`parlour arena`: many seeded games between named players."""

import os
import signal
import sys
from contextlib import closing
from pathlib import Path

import click
import msgspec

from parlour_server.arena.games import Contest, play_games
from parlour_server.arena.results import Results
from parlour_server.cli.bots import using_sdk
from parlour_server.cli.terminal import printable

_USUAL_SEATS = 4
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


@click.command(context_settings={"show_default": True})
@click.argument("game")
@click.argument("players", nargs=-1, required=True)
@click.option(
    "-n", "--games", default=100, type=click.IntRange(1, _MOST_GAMES), help="How many games."
)
@click.option(
    "--seats",
    type=click.IntRange(1, 100),
    help="Seats in each game. [default: 4, or more if needed for the game or the players]",
)
@click.option(
    "--seed", default=0, type=click.IntRange(0, _LARGEST_SEED), help="The first game's seed."
)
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
    type=click.Path(dir_okay=False, path_type=Path),
    help="A JSON Lines file. Games that are in it already are not played again.",
)
@click.option("--records", is_flag=True, help="Write each game's record too.")
@click.option(
    "--jobs", type=click.IntRange(1, 256), help="Games at once. [default: one for each core]"
)
@click.option(
    "--allowance",
    default=3,
    type=click.IntRange(0),
    help="How many errors in a row a player may make.",
)
@click.option(
    "--max-moves", default=1000, type=click.IntRange(1), help="The most moves in one game."
)
@click.option("--timeout", default=300.0, help="Seconds for each call of a player.")
@click.option(
    "--decks",
    type=click.Path(exists=True, file_okay=False),
    help="A folder of decks, as for parlour serve.",
)
def arena(
    game: str,
    players: tuple[str, ...],
    games: int,
    seats: int | None,
    seed: int,
    options: dict[str, object],
    out: Path | None,
    records: bool,
    jobs: int | None,
    allowance: int,
    max_moves: int,
    timeout: float,
    decks: str | None,
) -> None:
    """Play seeded games of GAME between PLAYERS, and compare them.

    A player is practice, random, module:function, file.py:function, or MODEL@URL for a language
    model at an OpenAI-compatible URL, which settings such as ",temperature=0" may follow. They
    fill the seats in turn, and move up one for each game.
    """
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with using_sdk():
        from parlour_sdk.bots import load_player

        seats = _seats(game, len(players), seats)
        for name in players:
            load_player(name)
        limits = allowance, max_moves, timeout
        contest = Contest(game, list(players), seats, seed, options, *limits, decks)
        with closing(Results(contest, games, out)) as results:
            try:
                _play_missing(contest, results, jobs or _cores(), records)
            finally:
                for line in results.summary():
                    click.echo(printable(line))


def _seats(game: str, players: int, chosen: int | None) -> int:
    from parlour_sdk import Client

    games = {info.id: info for info in Client.local().games()}
    if game not in games:
        raise click.ClickException(f"There is no game {game}. Choose {' or '.join(games)}.")
    fewest, most = games[game].min_players, games[game].max_players
    seats = chosen or max(min(_USUAL_SEATS, most), fewest, players)
    if not max(fewest, players) <= seats <= most:
        detail = f"{games[game].name} has {fewest} to {most} seats, and each player needs one."
        raise click.ClickException(detail)
    return seats


def _play_missing(contest: Contest, results: Results, jobs: int, records: bool) -> None:
    missing = results.missing()
    if done := results.games - len(missing):
        click.echo(f"Played already: {done}.", err=True)
    lines = play_games(contest, missing, min(jobs, len(missing)), records)
    bar = click.progressbar(lines, len(missing), "Playing", show_pos=True, file=sys.stderr)
    with closing(lines), bar:
        for count, line in enumerate(bar, 1):
            results.add(line)
            # click draws its bar only on a terminal.
            if not sys.stderr.isatty() and count % max(len(missing) // 10, 1) == 0:
                click.echo(f"{count}/{len(missing)}", err=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
