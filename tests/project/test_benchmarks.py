"""The benchmark still runs. It fails by itself if a move is refused or a view does not come."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.processes import missing_program

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


def test_a_small_run_plays_whole_games_on_parlour_and_on_boardgame_io():
    if sys.platform != "linux" or not (ROOT / "benchmarks/boardgame_io/node_modules").exists():
        missing_program("the benchmark needs Linux, and the packages of scripts/install-tools")
    small = ["--only", "parlour", "--only", "rival", "--rounds", "1", "--tables", "2"]
    small += ["--players", "8"]
    command = [sys.executable, "-m", "benchmarks", "moves", "redis", "sdk", "capacity", *small]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    for row in ("CPU, against boardgame.io on Redis", "muse", "8", "an action, `AsyncClient`"):
        assert re.search(rf"^\| {row} \| \d", done.stdout, re.MULTILINE), done.stdout


def test_a_small_run_of_webhooks_delivers_every_move():
    short = "webhooks._PACE_SECONDS = webhooks._SETTLE_SECONDS = webhooks._IDLE_SECONDS = 0.02"
    script = f"import asyncio; from benchmarks import webhooks; {short}"
    command = [sys.executable, "-c", f"{script}; asyncio.run(webhooks.measure(2, 5))"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert re.search(r"\| 2 \| 48 \| \d.*\| 5 \| \d", done.stdout, re.S), done.stderr


def test_a_small_run_of_play_gives_its_speed_and_its_memory():
    small = ["--only", "parlour", "--rounds", "1", "--tables", "1"]
    command = [sys.executable, "-m", "benchmarks", "play", *small]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert re.search(r"Muse, `Env` \| \d.*a clone.*\| 200 \| \d", done.stdout, re.S), done.stderr
