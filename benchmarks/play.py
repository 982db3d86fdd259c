"""`Env` and `play()` beside TextArena's Taboo, and memory over many games."""

import os
import string
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean

from benchmarks.report import print_table, spread
from parlour_sdk.bots import Env, play, random_player

SEATS = 4
RIVAL = "Taboo, TextArena"
_GAMES = {"muse": "Muse", "master_word": "Master Word"}
_TURNS_EACH_ROUND = 40
_CLONES_EACH_MOVE = 100


def parlour(game: str, seed: int) -> int:
    """One game, from seating to its record. Gives the number of moves."""
    outcome = play(game, [random_player(SEATS * seed + n) for n in range(SEATS)], seed=seed)
    assert outcome.record and not any(player.errors for player in outcome.players)
    return len(outcome.attempts)


def stepped(game: str, seed: int) -> int:
    """One game in the loop that our manual gives, from seating to its rewards."""
    env, player, moves = Env(game, SEATS, seed=seed), random_player(seed), 0
    while env.current:
        env.step(player(env.view()))
        moves += 1
    assert env.rewards
    return moves


def taboo(seed: int) -> int:
    """One game, in the loop that TextArena's manual gives."""
    import textarena

    env, chance = textarena.make("Taboo-v0"), Random(seed)
    env.reset(num_players=SEATS, seed=seed)
    moves, done = 0, False
    while not done:
        env.get_observation()
        done, _ = env.step(f"[{''.join(chance.choices(string.ascii_lowercase, k=8))}]")
        moves += 1
    env.close()
    return moves


def speed(rounds: int, games: int, *, with_rival: bool) -> None:
    contenders: dict[str, Callable[[int], int]] = {RIVAL: taboo} if with_rival else {}
    for game, title in _GAMES.items():
        contenders[f"{title}, `Env`"] = partial(stepped, game)
        contenders[f"{title}, `play()`"] = partial(parlour, game)
    _, *counted = (_round(contenders, number, games) for number in range(rounds + 1))
    rows = []
    for name in contenders:
        costs = [each[name][0] / each[name][1] for each in counted]
        rivals = [each[RIVAL][0] / each[RIVAL][1] for each in counted] if with_rival else costs
        ratios = spread(cost / rival for cost, rival in zip(costs, rivals, strict=True))
        moves = sum(each[name][1] for each in counted) / (rounds * games)
        per_game = spread((1000 * each[name][0] / games for each in counted), 1)
        per_move = spread((1e6 * cost for cost in costs), 0)
        rows.append([name, per_move, ratios if with_rival else "", f"{moves:.0f}", per_game])
    print_table(["", "CPU for a move, µs", "against Taboo", "moves", "CPU for a game, ms"], rows)


def _round(
    contenders: dict[str, Callable[[int], int]], number: int, games: int
) -> dict[str, tuple[float, int]]:
    """Each contender's CPU seconds and moves. Turns are short, as the machine's speed drifts."""
    totals = dict.fromkeys(contenders, (0.0, 0))
    seeds = range(number * games, (number + 1) * games)
    for turn in range(_TURNS_EACH_ROUND):
        for name, game in contenders.items():
            started = time.process_time()
            moves = sum(map(game, seeds[turn::_TURNS_EACH_ROUND]))
            totals[name] = totals[name][0] + time.process_time() - started, totals[name][1] + moves
    return totals


def clones(games: int) -> None:
    rows = [
        [title, spread((1e6 * _clone_seconds(game, seed) for seed in range(games)), 1)]
        for game, title in _GAMES.items()
    ]
    print_table(["", "CPU for a clone, µs"], rows)


def _clone_seconds(game: str, seed: int) -> float:
    """The mean over every position of one game."""
    env, player, costs = Env(game, SEATS, seed=seed), random_player(seed), []
    while env.current:
        started = time.process_time()
        for _ in range(_CLONES_EACH_MOVE):
            env.clone()
        costs.append((time.process_time() - started) / _CLONES_EACH_MOVE)
        env.step(player(env.view()))
    return fmean(costs)


def memory(games: int) -> None:
    rows = []
    for seed in range(1, games + 1):
        parlour("muse" if seed % 2 else "master_word", seed)
        if seed in (games // 10, games // 2, games):
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            rows.append([f"{seed:,}", f"{pages * os.sysconf('SC_PAGE_SIZE') / 1e6:.1f}"])
    print_table(["after games", "resident MB"], rows)
