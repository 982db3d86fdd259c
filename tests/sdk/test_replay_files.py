"""`parlour replay` reads a record however it was saved."""

import json

import msgspec
import pytest
from click.testing import CliRunner

from parlour_sdk.bots import Env, play, random_player
from parlour_server.cli import main


@pytest.fixture(scope="module")
def record():
    players = {name: random_player(seed) for seed, name in enumerate(["Zoë 日本", "Bo", "Cy"])}
    return msgspec.to_builtins(play("master_word", players, seed=1).record)


def replay(content):
    return CliRunner().invoke(main, ["replay", "-"], input=content)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("is_arenas", [False, True])
def test_any_form_of_unicode_gives_the_same_history(record, encoding, is_arenas):
    saved = {"number": 0, "contest": {}, "record": record} if is_arenas else record
    done = replay((json.dumps(saved, ensure_ascii=False) + "\r\n").encode(encoding))
    assert done.exit_code == 0 and "Zoë 日本" in done.output


@pytest.mark.parametrize("shift", range(3))
def test_a_letter_may_straddle_the_part_that_shows_the_encoding(record, shift):
    padded = {"note": " " * shift + "日" * 100_000} | record
    done = replay(json.dumps(padded, ensure_ascii=False).encode())
    assert done.exit_code == 0 and "Zoë 日本" in done.output


def test_a_file_that_is_not_unicode_is_refused(record):
    done = replay(json.dumps(record, ensure_ascii=False).encode("cp1252", "replace"))
    assert done.exit_code == 1 and "save it as UTF-8" in done.output


def test_a_pointer_that_the_timer_went_by_is_not_told_as_a_move():
    env, player = Env("muse", 4, seed=1, options={"seconds": 30, "target": 1}), random_player(1)
    while env.view().position.phase != "guess":
        env.step(player(env.view()))
    env.step({"type": "muse.point", "card": env.view().position.table[1].id})
    env.advance(30)
    done = replay(msgspec.json.encode(env.record))
    assert done.exit_code == 0 and done.output.count("picture 2") == 1
    assert "The time ran out.\nThe team pointed at picture 2, " in done.output
