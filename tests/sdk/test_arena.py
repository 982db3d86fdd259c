"""`parlour arena`."""

import codecs
import json
import random
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pandas
import pytest
from click.testing import CliRunner

from parlour_sdk.arena import Arena
from parlour_sdk.arena._statistics import paired_difference, rate
from parlour_sdk.bots import _loading
from parlour_server.cli import main
from tests.support.processes import wait_for

PLAYERS = """
import os, random
from parlour_sdk import ContentFiltered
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

def filtered(view):
    if view.you.side == "red" and random.random() < 0.02:
        raise ContentFiltered("Flagged")
    return plain(view)

def nothing():
    return 7
"""
COMMAND = [sys.executable, "-m", "parlour_server", "arena"]


@pytest.fixture(autouse=True)
def own_players(tmp_path, monkeypatch):
    (tmp_path / "my_players.py").write_text(PLAYERS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setenv("PARLOUR_BOT_MODEL", "off")
    yield
    sys.modules.pop("my_players", None)
    _loading._maker.cache_clear()


def arena(words, succeeds=True):
    result = CliRunner().invoke(main, ["arena", "--jobs", "1", *words.split()])
    assert (result.exit_code == 0) == succeeds and not isinstance(result.exception, Exception)
    return result.output


def lines(name="out.jsonl"):
    rows = map(json.loads, Path(name).read_text("utf-8-sig").split("\n")[:-1])
    return sorted(rows, key=lambda row: row["number"])


def rows(output):
    return [" ".join(line.split()) for line in output.splitlines()]


def test_every_kind_of_player_gets_the_same_words_and_the_summary_agrees_with_the_file():
    names = ["my_players:plain", "my_players.py:made", "my_players:Fresh", "my_players:awaited"]
    output = arena(f"master_word {' '.join(names)} -n 10 --seed 5 --out out.jsonl --records")
    frame = pandas.read_json("out.jsonl", lines=True)
    assert list(frame.seed) == [5] * 4 + [6] * 4 + [7] * 4 and frame.errors.sum() == 0
    assert list(frame.p1_name) == list(frame.p4_name) == names * 3
    assert len({(row["deal"], row["record"]["dealt"][0]["number"]) for row in lines()}) == 3
    assert "Counted: 12 games, in 3 deals." in output and "12/12" in output
    assert f"{names[0]} games won 0 of 3 0.0% 0.0% to 56.2%" in rows(output)


def test_both_teams_get_the_same_pictures():
    arena("muse random my_players:plain -n 2 --out out.jsonl --records --option target=3")
    first, second = lines()
    assert (first["p1_name"], first["p2_name"]) == (second["p2_name"], second["p1_name"])
    assert first["record"]["dealt"][:24] == second["record"]["dealt"][:24]


@pytest.mark.parametrize(
    ("flags", "numbers"),
    [
        ("", range(1, 10)),
        ("--option difficulty=hard", range(7, 10)),
        ("--option first_card=8", range(1, 10)),
    ],
)
def test_no_word_comes_again_until_the_deck_is_used_up(flags, numbers):
    Path("decks").mkdir()
    Path("decks/own.csv").write_text("hint,word\n" + "".join(f"Pet,Cat{n}\n" for n in "abcdefghi"))
    size = len(numbers)
    deck = f"--decks decks --option deck=own {flags}"
    arena(f"master_word random -n {2 * size} --out out.jsonl --records {deck}")
    dealt = [row["record"]["dealt"][0]["number"] for row in lines()]
    assert sorted(dealt[:size]) == sorted(dealt[size:]) == list(numbers)


def test_replay_takes_the_file_of_records():
    def replay(name):
        return CliRunner().invoke(main, ["replay", name])

    arena("master_word random my_players:broken -n 6 --out out.jsonl --records")
    replayed = replay("out.jsonl")
    assert replayed.exit_code == 0 and replayed.output.count("matches the record") == 3
    Path("one.json").write_text(json.dumps(lines()[0]["record"]))
    assert replay("one.json").exit_code == 0
    Path("false.jsonl").write_text(
        Path("out.jsonl").read_text().replace('"won":false', '"won":true')
    )
    assert replay("false.jsonl").exit_code == 1
    Path("cut.jsonl").write_bytes(Path("out.jsonl").read_bytes()[:-50])
    assert "Line 6 is not" in replay("cut.jsonl").output
    arena("master_word random -n 1 --out bare.jsonl")
    assert "--records" in replay("bare.jsonl").output


def test_invalid_moves_and_forfeits_are_counted_and_one_is_shown():
    output = arena("muse my_players:broken random -n 4 --option target=2 --allowance 1")
    assert "my_players:broken 8 of 8 4" in rows(output)
    assert "player of its wins, by forfeit" in rows(output) and "random 4" in rows(output)
    assert "forfeit 4" in output and "OSError: No \\x1b[2J luck (my_players.py, line" in output


def test_a_filtered_game_is_set_aside_with_its_deal_and_stays_so():
    def run():
        return Arena("muse", ["my_players:filtered", "random"]).run(20, out="out.jsonl")

    standings = run()
    filtered = [row for row in lines() if row["ending"] == "content_filtered"]
    assert 0 < len(filtered) == standings.set_aside["a provider's content filter"] < 10
    assert standings.rate("random").out_of == 20 - 2 * len(filtered)
    assert standings.rate("my_players:filtered").out_of == 20 - 2 * len(filtered)
    assert f"content filter {len(filtered)}." in str(standings) == str(run())


def test_a_partners_forfeit_is_not_the_players_loss():
    output = arena("master_word random --role guide=my_players:broken -n 2")
    assert "a partner's forfeit 2" in output and "games won" not in output
    assert "my_players:broken as guide 8 of 8 2" in rows(output)


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(50, 100, (0.4038, 0.5962)), (1, 10, (0.0179, 0.4042))]
)
def test_the_interval_is_wilsons_and_games_that_repeat_a_deals_result_do_not_narrow_it(
    wins, games, interval
):
    for each in (1, 2):
        deals = Counter({(each, each): wins, (0, each): games - wins})
        assert rate(deals)[1:3] == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize("deals", [10, 100])
@pytest.mark.parametrize(("first", "second"), [(0.5, 0.5), (0.9, 0.2), (0.98, 0.9)])
def test_the_interval_of_a_difference_holds_the_truth_95_times_in_100(deals, first, second):
    chance = random.Random(1)

    def holds():
        drawn = ((chance.random() < first) - (chance.random() < second) for _ in range(deals))
        estimate = paired_difference(Counter(drawn))
        return estimate.low <= first - second <= estimate.high

    assert sum(holds() for _ in range(1000)) >= 930


def test_a_killed_run_is_resumed_and_gives_what_one_process_would():
    words = "master_word my_players:plain random practice --out out.jsonl"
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
    assert "Played 0/" not in resumed and resumed.split("Games of")[1] == whole.split("Games of")[1]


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


@pytest.mark.parametrize("changed", ["my_players.py", "helpers/numbers.py"])
@pytest.mark.parametrize("words", ["my_players:plain", "random --role guide=my_players.py:plain"])
def test_a_file_is_not_resumed_once_a_players_source_has_changed(changed, words):
    Path("helpers").mkdir()
    Path("helpers/numbers.py").write_text("LUCK = 1")
    Path("my_players.py").write_text(
        f"{PLAYERS}\ndef later():\n    from helpers.numbers import LUCK"
    )
    arena(f"master_word {words} -n 1 --out out.jsonl")
    Path("unrelated.py").write_text("")
    arena(f"master_word {words} -n 2 --out out.jsonl")
    Path(changed).write_text(Path(changed).read_text() + "\nLUCK = 2")
    refusal = arena(f"master_word {words} -n 3 --out out.jsonl", False)
    assert "before a change to the player my_players" in refusal and len(lines()) == 2


def test_two_files_of_one_name_are_not_taken_for_each_other():
    Path("new").mkdir()
    Path("new/my_players.py").write_text(PLAYERS)
    assert "another name" in arena("muse my_players.py:plain new/my_players.py:plain", False)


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
        ("master_word random --option deck=none", "deck"),
        ("master_word random --option difficulty=7", "difficulty"),
        ("muse random", "Name 1 more, such as practice, or give --seats 2."),
        ("muse random practice --option teams=3", "has 3 sides"),
        ("muse random --seats 2 --role rival=random", "Its roles are: artist, muse."),
        ("master_word random --role guide=random --role seeker=random", "Every role is fixed"),
        ("master_word random --role guide", "ROLE=PLAYER"),
        ("master_word random --role guide=randm", "no player called randm"),
        ("muse random --option target", "NAME=VALUE"),
        ("muse random random --out no/such/folder.jsonl", "No such file"),
        ("muse my_players:dying random --jobs 2", "A process died"),
    ],
)
def test_a_mistake_is_explained(words, complaint):
    assert complaint in arena(words, succeeds=False)
