"""`parlour arena`."""

import codecs
import json
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pandas
import pytest
from click.testing import CliRunner

from parlour_server.arena.results import wilson_interval
from parlour_server.cli import main
from tests.support.processes import wait_for

PLAYERS = """
import os, random
from parlour_sdk.bots import random_player

def plain(view):
    return random_player(random.randrange(100))(view)

def made(seed):
    return random_player(seed)

class Fresh:
    def __call__(self, view):
        return plain(view)

async def awaited(view):
    return plain(view)

def broken(view):
    raise OSError("No \\x1b[2J luck")

def dying(view):
    os._exit(1)

def nothing():
    return 7
"""
COMMAND = [sys.executable, "-m", "parlour_server", "arena"]


@pytest.fixture(autouse=True)
def own_players(tmp_path, monkeypatch):
    (tmp_path / "my_players.py").write_text(PLAYERS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


def arena(words, succeeds=True):
    result = CliRunner().invoke(main, ["arena", "--jobs", "1", *words.split()])
    assert (result.exit_code == 0) == succeeds and not isinstance(result.exception, Exception)
    return result.output


def lines(name="out.jsonl"):
    rows = map(json.loads, Path(name).read_text("utf-8-sig").split("\n")[:-1])
    return sorted(rows, key=lambda row: row["number"])


def cells(output, player, role):
    return next(row for row in map(str.split, output.splitlines()) if row[:2] == [player, role])[2:]


def test_roles_rotate_and_the_summary_agrees_with_the_file():
    names = ["my_players:plain", "my_players.py:made", "my_players:Fresh", "my_players:awaited"]
    output = arena(f"master_word {' '.join(names)} -n 12 --seed 5 --out out.jsonl --records")
    frame = pandas.read_json("out.jsonl", lines=True)
    assert list(frame.seed) == list(range(5, 17)) and set(frame.p1_role) == {"guide"}
    assert Counter(frame.p1_name) == dict.fromkeys(names, 3) and frame.errors.sum() == 0
    assert cells(output, names[0], "all")[:2] == ["12", f"{frame.result_won.mean():.1%}"]
    assert "12/12" in output
    Path("record.json").write_text(json.dumps(lines()[0]["record"]))
    assert CliRunner().invoke(main, ["replay", "record.json"]).exit_code == 0


def test_invalid_moves_and_forfeits_are_counted_and_one_is_shown():
    output = arena("muse my_players:broken random -n 4 --option target=2 --allowance 1")
    assert (
        " ".join(cells(output, "my_players:broken", "all")) == "4 0.0% 0.0% to 49.0% 100.0% of 8 4"
    )
    assert "forfeit 4" in output and "OSError: No \\x1b[2J luck (my_players.py, line" in output


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(50, 100, (0.4038, 0.5962)), (1, 10, (0.0179, 0.4042))]
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert wilson_interval(wins, games) == pytest.approx(interval, abs=1e-4)


def test_a_killed_run_is_resumed_and_gives_what_one_process_would():
    words = "master_word my_players:plain random --out out.jsonl"
    command = [*COMMAND, *words.split(), "--jobs", "2", "-n", "100000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        wait_for(
            lambda: Path("out.jsonl").exists() and Path("out.jsonl").read_text().count("\n") > 5
        )
        process.send_signal(signal.SIGKILL)
        process.communicate(timeout=60)  # The workers hold the pipe, so they have ended too.
    games = max(
        json.loads(line)["number"] for line in Path("out.jsonl").read_text().split("\n")[:-1]
    )
    resumed = arena(f"{words} -n {games + 5}")
    whole = arena(f"{words.replace('out.jsonl', 'whole.jsonl')} -n {games + 5}")
    assert lines() == lines("whole.jsonl")
    assert (
        "Played already" in resumed and resumed.split("Games of")[1] == whole.split("Games of")[1]
    )


@pytest.mark.parametrize(
    "saved",
    [
        lambda content: content[:-200],
        lambda content: content + b'{"num',
        lambda content: content.rstrip(),
        lambda content: codecs.BOM_UTF8 + content.replace(b"\n", b"\r\n"),
        lambda content: content.split(b"\n", 1)[1],
    ],
)
def test_a_file_that_was_cut_off_or_edited_is_resumed(saved):
    arena("master_word random -n 3 --out whole.jsonl")
    arena("master_word random -n 2 --out out.jsonl")
    Path("out.jsonl").write_bytes(saved(Path("out.jsonl").read_bytes()))
    arena("master_word random -n 3 --out out.jsonl")
    assert lines() == lines("whole.jsonl")


def test_another_contests_file_and_a_strangers_are_left_alone():
    arena("master_word random -n 1 --out out.jsonl")
    Path("notes.txt").write_text("Buy milk")
    before = Path("out.jsonl").read_bytes()
    assert "with seed 0, not 1" in arena("master_word random --seed 1 --out out.jsonl", False)
    assert "Line 1 of notes.txt" in arena("master_word random --out notes.txt", False)
    assert (Path("out.jsonl").read_bytes(), Path("notes.txt").read_text()) == (before, "Buy milk")


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("chess random", "There is no game chess"),
        ("muse randm", "no player called randm"),
        ("muse nowhere:f", "No module named 'nowhere'"),
        ("muse my_players:absent", "has no function absent"),
        ("muse my_players:nothing", "neither takes a view"),
        ("muse tiny@http://", "must look like"),
        ("muse tiny@http://127.0.0.1/v1,hot", "come settings such as"),
        ("master_word random --seats 9", "3 to 6 seats"),
        ("muse random --option taget=3", "taget"),
        ("muse random --option target", "NAME=VALUE"),
        ("muse random --out no/such/folder.jsonl", "No such file"),
        ("muse my_players:dying --jobs 2", "A process died"),
    ],
)
def test_a_mistake_is_explained(words, complaint):
    assert complaint in arena(words, succeeds=False)
